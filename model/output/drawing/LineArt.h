#pragma once

#include "Canvas.h"
#include "model/scenario/Scenario.h"

namespace fyrd {

// Whatever is drawn along a line.

/// Returns false if \a look has no art of its own for a course. If \a board is valid, a river or a road runs on to its
/// edge.
bool paintCourse(const Canvas &canvas, const Terrain &course, TerrainLook look, const QRectF &board);
void paintCrossings(const Canvas &canvas, const Terrain &river);
/// The arrow's head is at the last point. A \a doubtful arrow is hollow.
void paintBroadArrow(const Canvas &canvas, const QPolygonF &line, const QColor &colour, bool doubtful = false);

} // namespace fyrd
