#pragma once

#include "model/games/brytenwalda/Lists.h"
#include "model/games/brytenwalda/battle/Battlefield.h"

namespace fyrd::brytenwalda {

/// Past this many units a battle is refused.
inline constexpr int maxUnitsInBattle = 400;

/// Makes a scenario ready to be played from its beginning, whatever a counted battle has recorded in it.
Result<Battlefield> surveyBattlefield(const GameSystem &game, const Lists &lists, const Scenario &scenario);

} // namespace fyrd::brytenwalda
