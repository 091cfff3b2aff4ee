#pragma once

#include "Typesetter.h"
#include "model/table/Table.h"

namespace fyrd {

// Tables from which the board can be set with a tape measure. Each is empty if it would have no rows.

/// Terrain and markers, each with a sample of how the map draws it.
Galley typesetTerrainPlacements(const Typesetter &setter, const Table &table, LengthUnit unit);
Galley typesetUnitPlacements(const Typesetter &setter, const Table &table, const Force &force, LengthUnit unit);

} // namespace fyrd
