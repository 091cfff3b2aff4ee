#pragma once

#include "Typesetter.h"
#include "model/output/handout/Roster.h"

namespace fyrd {

/// Each unit's profile, talents, heroes and cost, with a box to tick for each model lost. It is a table, or cards if a
/// table would be cramped.
Galley typesetRoster(const Typesetter &setter, const Roster &roster);
/// The same as a card for each unit, to cut out.
Galley typesetCards(const Typesetter &setter, const Roster &roster);

/// The roster's heading and its note, with a bar of its command's colour.
Galley typesetRosterHeading(const Typesetter &setter, const Roster &roster);

} // namespace fyrd
