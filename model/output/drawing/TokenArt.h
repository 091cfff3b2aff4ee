#pragma once

#include "Canvas.h"
#include "model/table/Table.h"

namespace fyrd {

/// Ranks of bases with a facing mark. The attacker's are dark with a chevron, the defender's pale with a round shield.
void paintUnit(const Canvas &canvas, const Table::Body &body);
/// Draws the facing mark too.
void paintUnitOutline(const Canvas &canvas, const Table::Body &body);
/// A marker that is only text has no token.
void paintMarker(const Canvas &canvas, const Marker &marker, MarkerLook look);
/// The star that marks a hero, or an objective.
void paintStar(const Canvas &canvas, QPointF centre, double radius, bool filled);

} // namespace fyrd
