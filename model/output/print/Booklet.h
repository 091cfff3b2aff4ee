#pragma once

#include "Layouts.h"
#include "model/table/Table.h"

namespace fyrd {

/// The story, the set-up sheet, the rosters, the odds, and the rules that this table needs.
Result<Printout> planBooklet(const Table &table, const PrintOptions &options);

} // namespace fyrd
