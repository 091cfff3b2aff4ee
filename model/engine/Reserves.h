#pragma once

#include "BattleTerms.h"

#include <functional>

namespace fyrd {

/// When a reserve is tried, with its goal looked up.
struct ArrivalTime {
    int turn = 1;
    bool waitsOnGoal = false;
    int goal = nobody; ///< A reserve whose goal is gone waits for ever.

    static ArrivalTime of(const Scenario &scenario, const Arrival &arrival);

    /// Whether the goal that the reserve waits on is yet to be met. It then doesn't keep its side from being beaten.
    bool isHeldBack(const TermsState &state) const { return waitsOnGoal && !state.isMet(goal); }
    bool isDue(const TermsState &state) const
    {
        return state.turn >= turn && !isHeldBack(state) && (!waitsOnGoal || state.turn > state.goals[goal].firstTurn);
    }
};

/// Picks \a count of \a units by lot, as players would: each rolls a die, the highest are picked, and those that tie
/// for the last places roll again.
QList<int> drawLots(const QList<int> &units, qsizetype count, const std::function<int(int unit)> &rollFor);

} // namespace fyrd
