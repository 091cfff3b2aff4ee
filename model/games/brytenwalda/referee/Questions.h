#pragma once

#include "Script.h"

namespace fyrd::brytenwalda {

/// What the engine asks, in words.
Question questionOf(const RefereedBattle &battle, const BattleState &state, const PendingQuestion &pending);

} // namespace fyrd::brytenwalda
