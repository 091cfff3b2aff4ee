#pragma once

#include "Typesetter.h"
#include "model/output/handout/UnitOdds.h"

namespace fyrd {

/// For each procedure and each side, the odds of every unit against every enemy, as bars. Empty without two forces.
Galley typesetMatchUps(const Typesetter &setter, const UnitOdds &matchUps);

} // namespace fyrd
