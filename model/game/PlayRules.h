#pragma once

#include "Troop.h"
#include "model/odds/Input.h"

namespace fyrd {

/// A state that a unit can be in during a battle.
struct Condition {
    static constexpr auto shaken = "shaken"; ///< The id of the condition that a UnitSnapshot calls so.

    QString id;
    QString name;
    QString article;
    bool lapses = false; ///< The condition lasts to the end of the turn of the unit's next activation.
    bool routs = false; ///< A side is beaten once all its units are in this condition, or dead.
};

struct Order {
    QString id; ///< Also the id of the order's article, whose title names the order.
    QString starts; ///< The condition that the order puts the unit in, if any.
    QString ends; ///< The condition that the order takes the unit out of, if any.
};

/// What a counted battle can record of a unit, beyond its losses.
class PlayRules {
public:
    virtual ~PlayRules() = default;

    /// The ids of all the game's orders, whichever troops may be given them.
    virtual QStringList allOrders() const = 0;
    /// An unknown \a id is its own name.
    virtual QString nameOfOrder(const QString &id) const = 0;
    /// The stats that an effect adds to, where those are the game's own and not Combat, Defence and the like.
    virtual QList<Choice> ownStats() const { return {}; }
    virtual QList<Order> orders(const Troop &troop) const = 0;
    virtual QList<Condition> conditions(const Troop &troop) const = 0;
};

/// A die for each side, of which the higher wins.
struct RollOff {
    int attacker = 0;
    int defender = 0;

    /// Calls \a rollDie with each role in turn, again and again until the two dice differ.
    template<typename RollDie>
    static RollOff with(RollDie rollDie)
    {
        RollOff dice;
        while (dice.attacker == dice.defender)
            dice = {rollDie(Role::Attacker), rollDie(Role::Defender)};
        return dice;
    }
    Role winner() const { return attacker > defender ? Role::Attacker : Role::Defender; }
};

} // namespace fyrd
