#pragma once

#include "model/counting/RoutineRules.h"
#include "model/counting/Umpire.h"

namespace fyrd::solo {

// What all four games do on the map. Bearings are degrees clockwise from north.

inline constexpr double inch = centimetresPer(LengthUnit::Inch);
/// Units that are this near are in contact.
inline constexpr double touching = 0.5 * inch;

using Body = Table::Body;

QPointF stepOn(double bearing, double length);
/// The nearest point that is an inch or more from every edge.
QPointF keptOn(const Board &board, QPointF point);
double gapBetween(const Body &one, const Body &other);
/// Null if there are no \a bodies.
const Body *nearestTo(QPointF point, const QList<Body> &bodies);
/// Infinite if there are no \a bodies.
double distanceFrom(QPointF point, const QList<Body> &bodies);
/// The first piece that has that \a look, or null.
const Table::Piece *pieceLike(const Umpire &umpire, TerrainLook look);
/// Moves a unit without turning it. It ends as near there as it can stand.
void shift(Umpire &umpire, const ItemId &id, double bearing, double length);
QString inInches(double length);

Routine endOfMove(const QString &article);

} // namespace fyrd::solo
