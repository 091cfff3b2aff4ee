#pragma once

#include "RefereedBattle.h"

namespace fyrd::brytenwalda {

// See CommonTableState.h.

UnitState unitStateOf(const RefereedBattle &battle, const BattleState &state, int unit);
void readUnit(const RefereedBattle &battle, const Unit &unit, int index, BattleState &state);

// These two undo each other.
Scenario tableOf(const RefereedBattle &battle, const BattleState &state, int beingPlaced = nobody);
BattleState stateOf(const RefereedBattle &battle, const Scenario &table);

} // namespace fyrd::brytenwalda
