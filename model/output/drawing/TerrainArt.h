#pragma once

#include "Canvas.h"
#include "model/scenario/Footprint.h"
#include "model/table/Table.h"

namespace fyrd {

/// A course that ends on the border of \a board is drawn as running off it.
void paintTerrain(const Canvas &canvas, const Terrain &piece, TerrainLook look, const QRectF &board = {});

/// Draws the ground in one flat colour, for when the details would take too long.
void paintPlainTerrain(const Canvas &canvas, const Footprint &ground, const TerrainKind &kind);

} // namespace fyrd
