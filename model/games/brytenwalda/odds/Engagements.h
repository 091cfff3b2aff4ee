#pragma once

#include "model/games/brytenwalda/Lists.h"
#include "model/table/ReachRules.h"

namespace fyrd::brytenwalda {

/// Either end may be a unit or a spot. Units see one another if any line between their centres or corners is clear.
Sight sightBetween(const Lists &lists, const Table &table, QPointF from, QPointF to);

/// The charge and the shot; or the melee, if the two are already in contact.
QList<Engagement> engagementsBetween(const Lists &lists, const Table &table, const Table::Body &from,
                                     const Table::Body &to, LengthUnit unit);

/// A charge over open ground, fought to the finish, and a shot.
QList<Engagement> matchUpsBetween(const Lists &lists, const Table::Body &from, const Table::Body &to);

} // namespace fyrd::brytenwalda
