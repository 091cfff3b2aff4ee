#pragma once

#include "model/output/handout/SetupNotes.h"
#include "model/output/print/Flow.h"
#include "model/output/print/Layouts.h"

namespace fyrd {

/// One page from which the table can be set. Map and type shrink to make it one, but nothing is cut to fit.
Flow flowSetupSheet(const Table &table, const SetupNotes &notes, const PrintOptions &options);

} // namespace fyrd
