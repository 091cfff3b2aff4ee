#pragma once

#include "Outlook.h"
#include "model/game/Calibration.h"

namespace fyrd::skirmish {

/// What the chance of winning is judged by. Each is to the attacker's good, and of the order of 1.
using Omens = std::array<double, 6>;

Omens omensOf(Staff &staff, const BattleState &state);
/// The log-odds that each omen adds. The figures come from `fyrd_tune`.
inline constexpr Omens omenWeights{5.27, 1.36, 0.915, 1.07, 1.77, -0.0247};

/// The attacker's chance of winning from \a state between two steady commanders, a draw counting half.
double winningChance(Staff &staff, const BattleState &state, const Calibration &calibration = {});

} // namespace fyrd::skirmish
