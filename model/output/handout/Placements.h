#pragma once

#include "Matter.h"
#include "model/table/Table.h"

namespace fyrd {

// Grids from which the board can be set with a tape measure.

/// Terrain, markers and zones, each with a sample.
Grid terrainPlacements(const Table &table, LengthUnit unit);
/// The units of one command; or of the whole force, if it has no commands.
Grid unitPlacements(const Table &table, const Force &force, int command, LengthUnit unit);

} // namespace fyrd
