#pragma once

#include "RefereedSkirmish.h"

namespace fyrd::skirmish {

/// Why a commander might take \a action, whose \a plan is made. The \a state is the one that his side knows.
QString reasonFor(const RefereedSkirmish &battle, const BattleState &state, const Action &action, const Plan &plan);

} // namespace fyrd::skirmish
