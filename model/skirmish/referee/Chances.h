#pragma once

#include "RefereedSkirmish.h"

namespace fyrd::skirmish {

// The exact odds, as a player is told them.

/// Adds the odds of \a action, which needn't be legal; or else why there are none.
void addOdds(Plan &plan, const Battlefield &field, const BattleState &state, const Action &action);
/// How the nearest few attacks would go that could be made on \a unit, as things stand.
QList<Plan::Threat> threatsTo(const RefereedSkirmish &battle, const BattleState &state, int unit);
ThreatenedGround threatenedGroundOf(const Battlefield &field, const BattleState &state, Role side);

} // namespace fyrd::skirmish
