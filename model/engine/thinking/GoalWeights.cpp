#include "GoalWeights.h"

#include <algorithm>

namespace fyrd {

namespace {

/// The goal's points, for all the turns from \a turn on in which it is scored.
double pointsToCome(const CommonField &field, const BattleGoal &goal, int turn)
{
    const int turns
        = goal.kind == Goal::Kind::Hold ? std::min(goal.closes, field.horizon) - std::max(goal.opens, turn) + 1 : 1;
    return goal.wins ? 0 : double(goal.points) * std::max(1, turns);
}

/// A goal that names a secret reserve is as secret as the reserve.
bool isKnown(const BattleGoal &goal, const Armies &armies)
{
    return goal.targetUnit == nobody || !armies[goal.targetUnit].isUnknown;
}

} // namespace

bool isPending(const CommonField &field, const TermsState &state, const Armies &armies, int index)
{
    const BattleGoal &goal = field.goals[index];
    const auto isInPlay = [&](int token) { return state.tokens[token].status != Token::Status::Removed; };
    if (!isKnown(goal, armies) || (goal.targetToken != nobody && !isInPlay(goal.targetToken))
        || std::ranges::count(goal.needs, nobody) > 0)
        return false;
    if (goal.hasPlace() && !goal.site && goal.targetToken == nobody && goal.countedTokens.empty())
        return false;

    switch (goal.kind) {
    case Goal::Kind::Hold:
        return goal.opens <= std::min(goal.closes, field.lastTurn + 1)
               && (goal.closes >= state.turn || goal.closes >= field.lastTurn);
    case Goal::Kind::Carry:
        return std::ranges::any_of(goal.countedTokens, isInPlay)
               && (goal.hasEdge() || goal.site || goal.targetToken != nobody);
    case Goal::Kind::Destroy:
        if (goal.hasQuarry() && (goal.targetUnit == nobody || armies[goal.targetUnit].leftBy))
            return false;
        break;
    default: break;
    }
    return goal.eachUnit || !state.isMet(index);
}

double richestGoalOf(const CommonField &field, const Armies &armies)
{
    double most = 1;
    for (const BattleGoal &goal : field.goals)
        most = std::max(most, isKnown(goal, armies) ? pointsToCome(field, goal, 1) : 0);
    return most;
}

GoalWeights weightsOf(const CommonField &field, const TermsState &state, const Armies &armies)
{
    constexpr double shareOfWaiting = 0.8;
    constexpr double shareIfLocked = 0.4;
    constexpr int longestChain = 3;

    const double richest = richestGoalOf(field, armies);
    GoalWeights weights;
    SmallList<bool, 6> pending;
    bool isLinked = false;
    for (int index = 0; index < state.goals.size(); ++index) {
        const BattleGoal &goal = field.goals[index];
        pending << isPending(field, state, armies, index);
        weights << (!pending.back() ? 0 : goal.wins ? 2 : pointsToCome(field, goal, state.turn) / richest);
        isLinked = isLinked || !goal.needs.empty() || !goal.parts.empty();
    }

    const auto lend = [&](int from, int to, double share) {
        if (to != nobody && pending[to] && !state.isMet(to) && field.goals[to].role == field.goals[from].role)
            weights[to] = std::max(weights[to], share * weights[from]);
    };
    for (int pass = 0; isLinked && pass < longestChain; ++pass) {
        for (int index = 0; index < weights.size(); ++index) {
            const BattleGoal &goal = field.goals[index];
            const auto wanting = double(
                goal.partsNeeded() - std::ranges::count_if(goal.parts, [&](int part) { return state.isMet(part); }));
            for (const int need : goal.needs)
                lend(index, need, shareOfWaiting);
            for (const int part : goal.parts)
                lend(index, part, 1 / std::max(1.0, wanting));
        }
    }
    for (int index = 0; isLinked && index < weights.size(); ++index)
        weights[index] *= isUnlocked(field.goals[index], state) ? 1 : shareIfLocked;
    return weights;
}

bool wantsToken(const BattleGoal &goal, int token)
{
    return (goal.kind == Goal::Kind::Hold && goal.targetToken == token && token != nobody)
           || std::ranges::count(goal.countedTokens, token) > 0;
}

bool isWanted(const BattleTerms &terms, const GoalWeights &weights, int token, std::optional<Role> side)
{
    for (int index = 0; index < weights.size(); ++index) {
        if (const BattleGoal &goal = terms.goals[index];
            weights[index] > 0 && wantsToken(goal, token) && side.value_or(goal.role) == goal.role)
            return true;
    }
    return false;
}

double bountyShareOf(const CommonField &field, const TermsState &state, const Armies &armies,
                     const GoalWeights &weights, int unit)
{
    const UnitFacts &self = armies[unit];
    const int token = state.tokenOf(unit);
    double most = 0;
    for (int index = 0; index < weights.size(); ++index) {
        const BattleGoal &goal = field.goals[index];
        if (weights[index] == 0)
            continue;

        const bool counts = goal.countsUnit[unit] && self.models >= goal.leastModels;
        double part = 0;
        if (goal.targetUnit == unit)
            part = 0.6;
        else if (token != nobody && wantsToken(goal, token))
            part = 0.5;
        else if (isWork(goal))
            part = counts && !self.isEngaged && occupies(field, state, armies, unit, goal) ? 1 : 0;
        else if (goal.kind == Goal::Kind::Hold)
            part = (counts || goal.contest != BattleGoal::Contest::None) && occupies(field, state, armies, unit, goal)
                       ? (goal.wins ? 0.25 : 0.4)
                       : 0;
        else if (goal.kind == Goal::Kind::Exit && counts && !self.isEngaged)
            part = goal.eachUnit
                       ? 0.3
                       : 0.5 * std::min(1.0, double(self.models) / std::max(1, goal.models - modelsGone(goal, armies)));
        most = std::max(most, part * weights[index]);
    }
    return most;
}

} // namespace fyrd
