#pragma once

#include "Script.h"

namespace fyrd::brytenwalda {

BattleStanding standingOf(const RefereedBattle &battle, const ScriptResult &now);

} // namespace fyrd::brytenwalda
