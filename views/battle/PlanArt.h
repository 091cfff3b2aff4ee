#pragma once

#include "model/game/Referee.h"
#include "model/output/drawing/Canvas.h"
#include "model/table/Table.h"

namespace fyrd {

/// Paints where a unit would stand. The front edge, with which \a outline begins, is drawn heavier.
void paintGhost(const Canvas &canvas, const QPolygonF &outline, Role side);
/// Where to write the length of \a arrow: beside it, and clear of every unit if there is room nearby. \a dot is the
/// size of a pixel on the table.
QPointF calloutPlace(const Table &table, const QLineF &arrow, double dot);
/// Paints the plan's arrows, the ghost of its unit, and the distance.
void paintPlan(const Canvas &canvas, const Table &table, const Plan &plan, Role side, LengthUnit unit);
/// Shades the ground that an enemy reaches, and says what the shades mean.
void paintThreats(const Canvas &canvas, const ThreatenedGround &ground, const QRectF &board);

} // namespace fyrd
