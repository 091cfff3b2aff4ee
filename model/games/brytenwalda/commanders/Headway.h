#pragma once

#include "Context.h"

namespace fyrd::brytenwalda {

/// Adds to each side's features how it stands towards its goals.
void noteGoals(ByRole<Features<OfSide>> &sides, const Context &context);

} // namespace fyrd::brytenwalda
