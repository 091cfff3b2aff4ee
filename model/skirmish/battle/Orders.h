#pragma once

#include "Play.h"

namespace fyrd::skirmish {

/// One activation: the roll to act, and whatever the unit then does. The action must be legal.
void playAction(Play &play, const Action &action);

} // namespace fyrd::skirmish
