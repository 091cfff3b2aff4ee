#pragma once

#include "Script.h"

namespace fyrd::brytenwalda {

/// What \a unit might do to \a target, whoever's go it is and however far apart they are: the shot first, if it has
/// one. Empty unless they are enemies on the table.
QList<Plan> plansIf(const RefereedBattle &battle, const BattleState &state, int unit, int target);

/// Gives a \a plan that is refused the odds that its charge or shot would have, and what it would take to make it.
void addWhatIf(Plan &plan, const RefereedBattle &battle, const BattleState &state, const Action &attack);

} // namespace fyrd::brytenwalda
