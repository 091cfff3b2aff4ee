#pragma once

#include "Measuring.h"

namespace fyrd::solo {

bool isHerd(const Body &body);
/// Each herd wanders, or runs from the men who have come too near it.
void moveHerds(Umpire &umpire);

} // namespace fyrd::solo
