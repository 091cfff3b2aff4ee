#pragma once

#include "Script.h"

namespace fyrd::brytenwalda {

BattleStanding standingOf(const Venue &venue, const Progress &now);

} // namespace fyrd::brytenwalda
