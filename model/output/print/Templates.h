#pragma once

#include "model/output/print/Layouts.h"

namespace fyrd {

/// The table's cut-outs at 1:1, on few sheets. One that is too large for a sheet comes in overlapping parts.
Result<Printout> planTemplates(const Table &table, const PrintOptions &options);

} // namespace fyrd
