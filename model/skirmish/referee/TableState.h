#pragma once

#include "RefereedSkirmish.h"
#include "model/game/PlayRules.h"

namespace fyrd::skirmish {

// See CommonTableState.h.

/// The conditions that a unit can be in. The ids are stored in files.
enum class ConditionKind { Shaken, CloseOrder, Wall };
inline constexpr EnumIds<ConditionKind, 3> conditionIds{{Condition::shaken, "close-order", "shieldwall"}};

/// The conditions that units with this \a profile can be in.
QList<Condition> conditionsOf(const Rules &rules, const Profile &profile);

UnitState unitStateOf(const RefereedSkirmish &battle, const BattleState &state, int unit);
void readUnit(const RefereedSkirmish &battle, const Unit &unit, int index, BattleState &state);

// These two undo each other.
Scenario tableOf(const RefereedSkirmish &battle, const BattleState &state, int beingPlaced = nobody);
BattleState stateOf(const RefereedSkirmish &battle, const Scenario &table);

} // namespace fyrd::skirmish
