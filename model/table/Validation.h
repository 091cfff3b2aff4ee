#pragma once

#include "model/game/GameSystem.h"
#include "model/scenario/ScenarioFile.h"

namespace fyrd {

// Whether the ids in a file mean something to its game. A troop's needn't: the check finds an unknown one.

Result<> validate(const GameSystem &game, const Scenario &scenario);
Result<> validate(const GameSystem &game, const Warband &warband);

} // namespace fyrd
