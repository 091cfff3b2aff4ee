#pragma once

#include "model/print/Typesetter.h"
#include "model/systems/Table.h"

namespace fyrd {

/// For each procedure and each side, the odds of every unit against every enemy, as bars. Empty without two forces.
Galley setMatchUps(const Typesetter &setter, const Table &table);

} // namespace fyrd
