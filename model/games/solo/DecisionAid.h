#pragma once

#include "model/odds/PlayAid.h"

namespace fyrd::solo {

/// Picks among choices that the player lists and weights.
PlayAid decisionAid();

} // namespace fyrd::solo
