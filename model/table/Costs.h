#pragma once

#include "model/game/GameSystem.h"

namespace fyrd {

int costOf(const GameSystem &game, const Hero &hero);
/// Includes the unit's heroes.
int costOf(const GameSystem &game, const Scenario &scenario, const Unit &unit);
int costOf(const GameSystem &game, const Scenario &scenario, const Force &force);

/// How a side of a battle is faring.
struct Score {
    qint64 cost = 0;
    qint64 lost = 0; ///< Heroes are lost only with their unit.
    bool routed = false; ///< Every unit is dead or fleeing.

    /// Whether the losses have reached the agreed \a percent of the cost. A percentage of 0 agrees on nothing.
    constexpr bool hasLost(int percent) const { return percent > 0 && lost > 0 && lost * 100 >= cost * percent; }
};

/// The end of any battle in which a side is routed, or else has lost the agreed \a percent.
constexpr std::optional<Conclusion> defeatOf(const ByRole<Score> &scores, int percent)
{
    const auto rout = defeatOf({scores.attacker.routed, scores.defender.routed}, EndReason::Rout);
    return rout ? rout
                : defeatOf({scores.attacker.hasLost(percent), scores.defender.hasLost(percent)}, EndReason::Losses);
}

} // namespace fyrd
