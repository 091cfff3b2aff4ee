#pragma once

#include "Outlook.h"
#include "model/game/Calibration.h"

namespace fyrd::skirmish {

/// What the chance of winning is judged by. Each is to the attacker's good, and of the order of 1.
using Omens = std::array<double, 6>;

Omens omensOf(Staff &staff, const BattleState &state);
/// The log-odds that each omen adds. The figures come from `fyrd_tune`.
inline constexpr Omens omenWeights{4.92, 1.79, 1.09, 0.977, 1.13, 0.0678};

/// The attacker's chance of winning from \a state between two steady commanders, a draw counting half.
double winningChance(Staff &staff, const BattleState &state, const Calibration &calibration = {});

} // namespace fyrd::skirmish
