#pragma once

#include "model/games/brytenwalda/Lists.h"
#include "model/games/brytenwalda/battle/Battlefield.h"

namespace fyrd::brytenwalda {

/// A battle that sets no last turn stops after twenty if it is simulated. People end their own.
enum class PlayedBy { Simulation, People };

/// Makes a scenario ready to be played from its beginning, whatever a counted battle has recorded in it.
Result<Battlefield> surveyBattlefield(const GameSystem &game, const Lists &lists, const Scenario &scenario,
                                      PlayedBy playedBy, const TrialPrices &prices = {});

} // namespace fyrd::brytenwalda
