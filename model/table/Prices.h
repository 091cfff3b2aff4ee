#pragma once

#include "model/game/GameSystem.h"
#include "model/scenario/Scenario.h"
#include "model/scenario/ScenarioFile.h"

namespace fyrd {

/// What each troop and kind of hero in the scenario costs today.
Prices pricesIn(const GameSystem &game, const Scenario &scenario);

/// A sentence for each troop or kind of hero whose price is no longer the one that the file was saved with.
QStringList repricings(const GameSystem &game, const Scenario &scenario);
QStringList repricings(const GameSystem &game, const Warband &warband);

} // namespace fyrd
