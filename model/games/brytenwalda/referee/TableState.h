#pragma once

#include "RefereedBattle.h"

namespace fyrd::brytenwalda {

// The engine's state is a quick working copy of a battle's table. These two functions undo each other.

/// \a beingPlaced is a unit that the state has on the table, but whose place is still being chosen.
Scenario tableOf(const RefereedBattle &battle, const BattleState &state, int beingPlaced = nobody);
/// \a table must have the battlefield's units, but may come from any file: what makes no sense in it is passed over.
BattleState stateOf(const RefereedBattle &battle, const Scenario &table);

} // namespace fyrd::brytenwalda
