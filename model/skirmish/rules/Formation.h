#pragma once

#include "model/engine/Effects.h"
#include "model/table/Wounds.h"

#include <vector>

namespace fyrd::skirmish {

/// What never changes of the units that have one troop and one size.
struct Profile {
    /// An attack may give both sides' losses as one number, which leaves room for no more.
    static constexpr int mostWounds = 999;

    /// A length that may be one of the troop's stats.
    struct Length {
        int stat = -1;
        double scale = 0; ///< The centimetres for each point of the stat; or the length itself, if it is no stat.
    };

    int kind = 0; ///< The profile's place among the battle's.
    Troop troop;
    int models = 0;
    int wounds = 0; ///< Those of a whole unit.
    std::vector<int> stats; ///< In the order of the troop's figures.
    QList<QList<int>> changes; ///< What each of the scenario's effects adds to each stat.

    // The game's rules fill in the rest.
    Length move;
    Length range;
    bool ignoresDifficult = false;
    bool mayCloseUp = false;
    bool mayFormWall = false;
    bool mayEvade = false;

    static Profile of(const Troop &troop, int models)
    {
        return {.troop = troop,
                .models = models,
                .wounds = troop.woundsOf(models),
                .stats = {troop.figures.begin(), troop.figures.end()}};
    }

    /// \a effects has a bit for each effect that is in force.
    int statUnder(quint32 effects, int stat) const
    {
        int value = stats[stat];
        for (int effect = 0; effects != 0; ++effect, effects >>= 1)
            value += (effects & 1) != 0 ? changes[effect][stat] : 0;
        return value;
    }
    /// In centimetres.
    double lengthUnder(quint32 effects, Length length) const
    {
        return std::clamp(length.scale * (length.stat < 0 ? 1 : statUnder(effects, length.stat)), 0.0,
                          2 * Board::maxSide);
    }
};

enum class Stance { Loose, CloseOrder, Wall };

/// A unit as it stands on the table. One with no models is not on it, though it keeps its wounds while it is away.
struct Formation {
    const Profile *profile = nullptr; ///< Null only for a secret reserve, in the state as its enemy knows it.
    Role side = Role::Attacker;
    int command = 0; ///< The place of the unit's command among its side's.
    Box box;
    int models = 0;
    int front = 0;
    int wounds = 0;
    Stance stance = Stance::Loose;
    bool shaken = false;
    bool moved = false; ///< The unit has moved or charged in this turn.
    bool leads = false; ///< The side's leader is with the unit.
    ActiveEffects effects;

    bool isOnTable() const { return models > 0; }
    bool isFree() const { return isOnTable() && !shaken; }
    bool isEnemyOf(const Formation &other) const { return side != other.side && isOnTable(); }
    QPointF centre() const { return box.centre(); }
    double move() const { return profile->lengthUnder(effects.inForce, profile->move); }
    /// 0 for a unit that can't shoot.
    double range() const { return std::min(profile->lengthUnder(effects.inForce, profile->range), effects.sight); }

    void arrive(int count) { models = count; }
    void applyEffects(const ActiveEffects &active) { effects = active; }
    /// The unit grows or shrinks about its centre.
    void setWounds(int left)
    {
        wounds = std::clamp(left, 0, profile->wounds);
        models = modelsWith(wounds, profile->wounds, profile->models);
        const QSizeF base = profile->troop.base;
        const int ranks = (models + front - 1) / front;
        if (models > 0)
            box = Box(centre(), box.ahead(), {std::min(models, front) * base.width(), ranks * base.height()});
    }

    bool operator==(const Formation &) const = default;
};

} // namespace fyrd::skirmish
