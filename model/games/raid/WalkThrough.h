#pragma once

#include "model/odds/PlayAid.h"

namespace fyrd::raid {

/// Rolls a whole raid, in its six steps.
PlayAid walkThrough();

} // namespace fyrd::raid
