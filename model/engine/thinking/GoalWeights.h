#pragma once

#include "model/engine/play/CommonField.h"

namespace fyrd {

// How a thinking commander sees the goals. He tries to thwart the enemy's as well as to meet his own.

using GoalWeights = SmallList<double, 6>;

/// What it would be worth to meet each goal from now on: from 0 to 1, or 2 for one that wins outright. A goal that
/// others wait for has some of their weight.
GoalWeights weightsOf(const CommonField &field, const TermsState &state, const Armies &armies);
/// The points of the richest goal, which has a weight of 1.
double richestGoalOf(const CommonField &field, const Armies &armies);
/// Whether \a goal could still be met, or met again, as far as \a state knows.
bool isPending(const CommonField &field, const TermsState &state, const Armies &armies, int goal);
/// Whether a unit meets \a goal by spending its time at the place.
inline bool isWork(const BattleGoal &goal)
{
    return goal.kind == Goal::Kind::Task || goal.turnsSettled > 0;
}
/// Whether \a goal is served by having \a token in hand.
bool wantsToken(const BattleGoal &goal, int token);
/// Whether any goal that has some weight is served by \a token; with a \a side, any of that side's.
bool isWanted(const BattleTerms &terms, const GoalWeights &weights, int token, std::optional<Role> side = {});

/// How much of the usual bounty there is on \a unit, for what it is to any goal.
double bountyShareOf(const CommonField &field, const TermsState &state, const Armies &armies,
                     const GoalWeights &weights, int unit);

} // namespace fyrd
