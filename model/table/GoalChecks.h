#pragma once

#include "Findings.h"
#include "Table.h"

namespace fyrd {

/// Finds the goals that name what is gone, can't be met, or count for nothing.
void checkGoals(const Table &table, Findings &findings);

} // namespace fyrd
