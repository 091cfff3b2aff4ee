#pragma once

#include "Script.h"

namespace fyrd::brytenwalda {

/// The battle as a move would leave it, before any dice.
BattleState afterMove(const Battlefield &field, BattleState state, const Action &move);

/// The enemies that could charge or shoot \a unit as things stand, the nearest first. Each is one's next attack, in
/// this turn or the next.
QList<Action> attacksOn(const Battlefield &field, const BattleState &state, int unit);
/// How the nearest few of those attacks would go.
QList<Plan::Threat> threatsTo(const RefereedBattle &battle, const BattleState &state, int unit);

ThreatenedGround threatenedGroundOf(const Battlefield &field, const BattleState &state, Role side);

} // namespace fyrd::brytenwalda
