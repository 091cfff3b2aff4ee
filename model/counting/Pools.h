#pragma once

#include "model/game/Troop.h"

namespace fyrd {

// A unit's pool is the sum of its models'.

int mostPointsOf(const Unit &unit, const Troop::Pool &pool);
int pointsOf(const Unit &unit, const Troop::Pool &pool);
/// 0 if \a troop has no such pool.
int pointsOf(const Unit &unit, const Troop &troop, const QString &id);
/// Keeps the points between 0 and the most that the unit can have.
void addPoints(Unit &unit, const Troop &troop, const QString &id, int points);
/// "Might 2 · Fate 1". A pool that only counts up is left out while it is empty.
QString describePools(const Unit &unit, const Troop &troop);

} // namespace fyrd
