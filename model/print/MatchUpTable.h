#pragma once

#include "Typesetter.h"
#include "model/table/Table.h"

namespace fyrd {

/// For each procedure and each side, the odds of every unit against every enemy, as bars. Empty without two forces.
Galley typesetMatchUps(const Typesetter &setter, const Table &table);

} // namespace fyrd
