#pragma once

#include "Printout.h"

namespace fyrd {

/// For one run of a printer. Each begins on a new sheet, even if both sides are printed on.
Result<Printout> boundTogether(const QList<Printout> &copies);

} // namespace fyrd
