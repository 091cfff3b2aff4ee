#pragma once

#include "Script.h"

namespace fyrd::brytenwalda {

/// Why a commander might give \a action, in a sentence that is true of the position. \a state is the battle as his side
/// knows it.
QString reasonFor(const RefereedBattle &battle, const BattleState &state, const Action &action, const Plan &plan);
/// The same for where \a unit has just been deployed.
QString reasonForPlace(const RefereedBattle &battle, const BattleState &state, int unit);

} // namespace fyrd::brytenwalda
