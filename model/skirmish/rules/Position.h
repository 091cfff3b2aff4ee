#pragma once

#include "Formation.h"
#include "Style.h"
#include "model/engine/ground/Ground.h"
#include "model/engine/ground/Nearest.h"
#include "model/engine/play/CommonField.h"

#include <span>

namespace fyrd::skirmish {

/// The table at one moment. A rule that takes a position and a unit expects the unit to be one of these very units.
struct Position {
    const Ground &ground;
    const Style &style;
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
    /// The units that act as one with \a unit, which comes first: those of its wall, each within the gap of another.
    Few<int> wallOf(const Formation &unit) const;
    /// A unit that has formed up is no wall until another has beside it.
    bool isInWall(const Formation &unit) const { return unit.stance == Stance::Wall && wallOf(unit).size() > 1; }
};

bool standsOnHill(const Ground &ground, const Formation &unit, QPointF centre);
bool standsInDifficult(const Ground &ground, QPointF centre);
/// Whether \a target has cover at \a place, from an enemy whose centre is at \a from.
bool hasCover(const Position &position, const Formation &target, const Box &place, QPointF from);
bool sees(const Position &position, const Box &from, const Box &to);

} // namespace fyrd::skirmish
