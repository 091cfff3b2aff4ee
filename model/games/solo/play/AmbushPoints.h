#pragma once

#include "HiddenEnemy.h"

namespace fyrd::solo {

// The markers of an ambush point, before and after it is cleared.
inline constexpr QLatin1String ambushPointKind{"ambush-point"};
inline constexpr QLatin1String clearedPointKind{"cleared-point"};

/// Notes where every unit stands, so that the next move can tell what it has passed through.
void notePlaces(Scenario &table);
/// Clears the points that the column has passed through or occupied, and tests those that it has come up to.
void clearPoints(Umpire &umpire, HiddenEnemy &enemy);
/// Rolls for each point and each stretch of edge that threatens the column.
void rollForThreats(Umpire &umpire, HiddenEnemy &enemy);
/// Undoes the clearing of the points that an enemy has passed through.
void spoilPoints(Umpire &umpire);

} // namespace fyrd::solo
