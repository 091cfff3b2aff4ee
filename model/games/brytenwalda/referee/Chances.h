#pragma once

#include "RefereedBattle.h"
#include "model/games/brytenwalda/battle/Action.h"
#include "model/games/brytenwalda/rules/Charging.h"

namespace fyrd::brytenwalda {

/// Gives \a plan the exact odds of a legal \a action, if that is a charge, a shot or a round of melee.
void addOdds(Plan &plan, const Battlefield &field, const BattleState &state, const Action &action);

/// How the charge would go for \a target if it made that \a reaction, in a sentence.
QString oddsOfReaction(const Battlefield &field, const BattleState &state, int charger, int target, Reaction reaction);

/// The chance that a charge wins if its target stands, or that a shot fells someone.
double chanceOfHarm(const Battlefield &field, const BattleState &state, const Action &attack);

} // namespace fyrd::brytenwalda
