#pragma once

#include "Script.h"

namespace fyrd::brytenwalda {

/// What the engine asks, in words.
Question questionOf(const Venue &venue, const BattleState &state, const Asking &asking);

} // namespace fyrd::brytenwalda
