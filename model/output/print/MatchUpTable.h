#pragma once

#include "Typesetter.h"
#include "model/output/handout/UnitOdds.h"

namespace fyrd {

/// Sets every unit's odds against every enemy as bars, by procedure and side. Empty without two forces.
Galley typesetMatchUps(const Typesetter &setter, const UnitOdds &matchUps);

} // namespace fyrd
