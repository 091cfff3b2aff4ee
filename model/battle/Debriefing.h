#pragma once

#include "FinishedBattles.h"
#include "model/base/Progress.h"
#include "model/battle/report/Debrief.h"

namespace fyrd {

/// Judges every order of a refereed battle, on every core. It fails with an empty message if it is stopped. An \a
/// effort below 1 is quicker, and noisier.
Result<Debrief> debriefOf(const Systems &systems, const Journal &journal, const Progress &progress = {},
                          double effort = 1);

} // namespace fyrd
