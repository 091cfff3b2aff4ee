#pragma once

#include "Canvas.h"
#include "model/systems/Table.h"

namespace fyrd {

/// A course that ends on the border of \a board is drawn as running off it.
void paintTerrain(const Canvas &canvas, const Terrain &piece, TerrainLook look, const QRectF &board = {});

} // namespace fyrd
