#pragma once

#include "Troop.h"

namespace fyrd {

/// A state that a unit can be in during a battle.
struct Condition {
    QString id;
    QString name;
    QString article;
    bool lapses = false; ///< It holds for the unit's next activation, to the end of that turn.
    bool routs = false; ///< A side whose units are all like this, or dead, is beaten.
};

struct Order {
    QString id; ///< Also its article's, whose title is its name.
    QString starts; ///< The condition that it puts the unit in, if any.
    QString ends; ///< The condition that it takes the unit out of, if any.
};

/// What the battle tracker can record of a unit, beyond its losses.
class PlayRules {
public:
    virtual ~PlayRules() = default;

    /// Of all the game's orders, whoever may be given them.
    virtual QStringList allOrders() const = 0;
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
