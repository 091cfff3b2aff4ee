#pragma once

#include "RefereedBattle.h"
#include "model/games/brytenwalda/battle/Action.h"

namespace fyrd::brytenwalda {

/// Gives \a plan the exact odds of a legal \a action, if that is a charge, a shot or a round of melee.
void addOdds(Plan &plan, const Battlefield &field, const BattleState &state, const Action &action);

} // namespace fyrd::brytenwalda
