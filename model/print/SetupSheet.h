#pragma once

#include "model/print/Flow.h"
#include "model/print/Layouts.h"

namespace fyrd {

/// One page from which the table can be set. Map and type shrink to make it one; only a crowded table runs on.
Flow flowSetupSheet(const Table &table, const PrintOptions &options);

/// The title, and for a handout whose it is.
QString runningTitleOf(const Table &table, Reader reader);

} // namespace fyrd
