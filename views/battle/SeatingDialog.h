#pragma once

#include "model/battle/LiveBattle.h"
#include "model/game/GameSystem.h"

namespace fyrd {

/// Asks who plays each side of \a scenario, and who rolls. If the battle is yet to begin, it also asks at what share
/// of losses it ends, and puts that in \a breakingShare. Empty if the user cancels.
std::optional<Seating> askForSeating(QWidget *parent, const GameSystem &game, const Scenario &scenario, Seating seating,
                                     int *breakingShare = nullptr);
/// Returns the seating that was last chosen, with a new seed.
Seating usualSeating();

} // namespace fyrd
