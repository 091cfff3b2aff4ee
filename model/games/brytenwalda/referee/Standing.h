#pragma once

#include "Script.h"

namespace fyrd::brytenwalda {

BattleStanding standingOf(const Venue &venue, const ScriptResult &now);

} // namespace fyrd::brytenwalda
