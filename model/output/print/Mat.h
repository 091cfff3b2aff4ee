#pragma once

#include "model/output/print/Layouts.h"

namespace fyrd {

/// The whole table at 1:1, after an index page. Both players will see it, so it shows no secret marker.
Result<Printout> planMat(Table table, const PrintOptions &options);

} // namespace fyrd
