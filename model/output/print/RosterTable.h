#pragma once

#include "Typesetter.h"
#include "model/output/handout/Roster.h"

namespace fyrd {

/// Each unit's profile, talents, heroes and cost, with a box to tick for each model lost.
Galley typesetRoster(const Typesetter &setter, const Roster &roster);

/// The roster's heading and its note, with a bar of its command's colour.
Galley typesetRosterHeading(const Typesetter &setter, const Roster &roster);

} // namespace fyrd
