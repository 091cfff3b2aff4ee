#pragma once

#include "model/game/GameSystem.h"

namespace fyrd {

int costOf(const GameSystem &game, const Hero &hero);
/// With its heroes.
int costOf(const GameSystem &game, const Scenario &scenario, const Unit &unit);
int costOf(const GameSystem &game, const Scenario &scenario, const Force &force);

/// Whether \a lost has reached the agreed \a percent of a force's \a cost. A percentage of 0 agrees on nothing.
constexpr bool hasLostShare(qint64 lost, qint64 cost, int percent)
{
    return percent > 0 && lost > 0 && lost * 100 >= cost * percent;
}

} // namespace fyrd
