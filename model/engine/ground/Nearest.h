#pragma once

#include "model/table/Box.h"

#include <span>

namespace fyrd {

/// The nearest enemy of \a unit among \a units, within \a reach, that is \a wanted; or null. A tie goes to the first.
template<typename Formation, typename Wanted>
const Formation *nearestEnemyAmong(std::span<const Formation> units, const Formation &unit, double reach, Wanted wanted)
{
    const Formation *nearest = nullptr;
    for (const Formation &other : units) {
        if (!other.isEnemyOf(unit) || !unit.box.mayBeWithin(other.box, reach))
            continue;
        const double gap = unit.box.gapTo(other.box);
        if (gap <= reach + (nearest ? -tolerance : tolerance) && wanted(other)) {
            nearest = &other;
            reach = gap;
        }
    }
    return nearest;
}

} // namespace fyrd
