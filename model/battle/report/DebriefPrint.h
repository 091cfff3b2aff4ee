#pragma once

#include "Debrief.h"
#include "model/output/print/Flow.h"

namespace fyrd {

/// Adds the chances, the luck, the turning point, and each side's costliest orders with their maps. \a battle must have
/// every event, and \a shown is the opening as the reader may know it.
void addDebrief(Flow &flow, const GameSystem &game, const ToldBattle &battle, const Scenario &shown,
                const Debrief &debrief);

} // namespace fyrd
