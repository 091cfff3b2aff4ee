#pragma once

#include "Ground.h"
#include "Round.h"
#include "model/engine/Site.h"
#include "model/engine/ground/Nearest.h"

namespace fyrd::brytenwalda {

/// A unit as it stands on the table. One with no models is not on it.
struct Formation : Combatant {
    Role side = Role::Attacker;
    int command = 0; ///< The place of the unit's command among its side's.
    Box box;
    bool engaged = false;
    bool fleeing = false;
    bool pinned = false;
    bool movedLately = false; ///< The unit moved in this turn or the last.
    bool bringsOrders = false; ///< The unit came from reserve, and has not yet been activated near its leader.
    bool pathfinders = false;
    bool underStandard = false; ///< The unit's warband has a battle standard.

    /// Makes the formation of a scenario's unit, with its state in the battle, but doesn't mark it as engaged.
    static Formation of(const Table::Body &body, const Profile &profile);

    /// Takes the unit's conditions from \a state.
    void readState(const UnitState &state);
    /// Adds the unit's conditions to \a state, which must have its order already.
    void writeState(UnitState &state, int pinnedUntil) const;

    bool isOnTable() const { return models > 0; }
    bool isFree() const { return isOnTable() && !engaged && !fleeing; }
    bool isEnemyOf(const Formation &other) const { return side != other.side && isOnTable(); }
    QPointF centre() const { return box.centre(); }
    /// The size of the rectangle that the unit's models would make with this \a frontage.
    QSizeF sizeWith(int frontage) const;
    /// Comes from reserve with so many models.
    void arrive(int count)
    {
        models = count;
        bringsOrders = true;
    }
    /// Removes models. The middle of the front edge stays where it is.
    void lose(int count);

    bool operator==(const Formation &) const = default;
};

/// The width and depth of one model's base, in centimetres.
constexpr QSizeF baseOf(bool mounted)
{
    return {1.5, mounted ? 3 : 1.5};
}

/// The table at one moment. A rule that takes a position and a unit expects the unit to be one of these very units.
struct Position {
    const Ground &ground;
    std::span<const Formation> units;

    int indexOf(const Formation &unit) const { return int(&unit - units.data()); }
    template<typename Wanted>
    const Formation *nearestEnemy(const Formation &unit, double reach, Wanted wanted) const
    {
        return nearestEnemyAmong(units, unit, reach, wanted);
    }
    const Formation *nearestEnemy(const Formation &unit) const
    {
        return nearestEnemy(unit, never, [](const Formation &) { return true; });
    }
};

/// What the ground gives \a unit against an enemy whose centre is at \a enemy.
Vantage vantageOf(const Ground &ground, const Formation &unit, QPointF enemy);

/// What the ground gave two units as they met. It lasts until they part.
struct SettledGround {
    Vantage charger;
    Vantage target;

    static SettledGround between(const Ground &ground, const Formation &charger, const Formation &target);
    /// Empty if the notes don't say.
    static std::optional<SettledGround> notedIn(const Battle::Melee &melee);
    void noteIn(Battle::Melee &melee) const;

    bool operator==(const SettledGround &) const = default;
};

} // namespace fyrd::brytenwalda
