#pragma once

#include "CommonField.h"

namespace fyrd {

/// The legal places for \a unit in its \a room. The one nearest to the middle of the first zone comes first.
std::vector<Box> placesIn(const CommonField &field, const Armies &armies, int unit, const DeploymentRoom &room);
/// The legal places that are nearest to the unit's zones, for a unit that has no room in them.
std::vector<Box> placesNear(const CommonField &field, const Armies &armies, int unit, const DeploymentRoom &room);

} // namespace fyrd
