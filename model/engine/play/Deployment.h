#pragma once

#include "Play.h"

namespace fyrd::brytenwalda {

/// Has the commanders place every unit that the scenario leaves undeployed. A unit with no room in its zone takes the
/// nearest legal place, and one with no room on the whole board is lost.
void deployArmies(Play &play);
/// Runs at the start of a turn. A unit with no room tries again in the next.
void bringOnReserves(Play &play);

} // namespace fyrd::brytenwalda
