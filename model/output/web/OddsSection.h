#pragma once

#include "PageFrame.h"
#include "model/output/handout/Handout.h"

namespace fyrd {

/// Adds the odds between two units that the reader picks, and the grids at full strength, which need no script.
void addOdds(PageFrame &page, const Handout &handout, const Progress &progress);

} // namespace fyrd
