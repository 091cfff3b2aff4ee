#pragma once

#include "model/dice/Roller.h"
#include "model/game/Cupboard.h"
#include "model/game/GameSystem.h"

namespace fyrd::brytenwalda {

Result<Scenario> generateScenario(const GameSystem &game, const Scenario &blank, quint32 seed);

// The stages of generateScenario().

/// The least that a legal warband of a faction costs.
int cheapestWarband(const GameSystem &game, const QString &faction);
/// Gives \a force a legal list that comes close to its budget, from what the club has beyond the figures \a inUse.
void muster(const GameSystem &game, Force &force, Stock inUse, Roller &dice);
/// Adds the objective, the features and the markers. The result is usually legal, but not always.
void layLandscape(const GameSystem &game, Scenario &scenario, Roller &dice);

} // namespace fyrd::brytenwalda
