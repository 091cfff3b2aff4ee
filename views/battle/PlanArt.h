#pragma once

#include "model/drawing/Canvas.h"
#include "model/game/Referee.h"

namespace fyrd {

/// Where a unit would stand, with its front edge, which \a outline begins with, drawn heavier.
void paintGhost(const Canvas &canvas, const QPolygonF &outline, Role side);
/// Its arrows, the ghost of its unit, and the distance.
void paintPlan(const Canvas &canvas, const Plan &plan, Role side, LengthUnit unit);
/// The odds of \a plans, or why they can't be carried out, in HTML.
QString describePlans(const QList<Plan> &plans);

} // namespace fyrd
