#pragma once

#include "Context.h"

namespace fyrd::brytenwalda {

/// The attacker's, as the network judges them, without the table's calibration.
Liking logOddsOf(const Context &context);
double chanceAt(const Liking &logOdds);

/// The attacker's chance of winning from \a state between two steady commanders, a draw counting half.
double winningChance(Staff &staff, const BattleState &state);

} // namespace fyrd::brytenwalda
