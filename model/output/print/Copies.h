#pragma once

#include "Printout.h"

namespace fyrd {

/// Joins copies into one print job. Each begins on a new sheet, even if both sides are printed on.
Result<Printout> boundTogether(const QList<Printout> &copies);

} // namespace fyrd
