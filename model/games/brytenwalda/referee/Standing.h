#pragma once

#include "Script.h"

namespace fyrd::brytenwalda {

// How a refereed battle looks from outside the engine.

Scenario tableOf(const Venue &venue, const Progress &now);
BattleStanding standingOf(const Venue &venue, const Progress &now);

} // namespace fyrd::brytenwalda
