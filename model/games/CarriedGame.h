#pragma once

#include "Systems.h"

namespace fyrd {

// The choice between the game that a scenario carries and the club's own copy of it.

/// Whether the scenario carries a game, and could be played under the house rules' copy instead.
bool fitsOwnCopy(const Systems &systems, const Scenario &scenario);
/// The files and entries that saving the scenario under the house rules' copy would lose. It must fit that copy.
QStringList lackingInOwnCopy(const Systems &systems, const Scenario &scenario);
/// Says why the scenario keeps its carried game although it fits the house rules' copy. Otherwise returns nothing.
QString noteOnCarriedGame(const Systems &systems, const Scenario &scenario);
Scenario underOwnCopy(Scenario scenario);

} // namespace fyrd
