#include "model/engine/GoalRules.h"

#include <algorithm>

namespace fyrd {

namespace {

bool isDue(const BattleTerms &terms, const TermsState &state, const BattleGoal &goal, ScoringTime time)
{
    if (time == ScoringTime::Activation || goal.closes < goal.opens)
        return false;
    // What is scored in the last turn is also scored in a turn that the die adds.
    const bool isOver = state.turn > goal.closes && goal.closes < terms.lastTurn;
    if (time == ScoringTime::CalledOff)
        return !isOver && goal.opens <= terms.lastTurn;
    return goal.isForLastTurn ? time == ScoringTime::EndOfLastTurn : state.turn >= goal.opens && !isOver;
}

int timesDestroyed(const BattleGoal &goal, const Armies &armies)
{
    if (goal.hasQuarry())
        return goal.targetUnit != nobody && armies[goal.targetUnit].isDestroyed();

    if (!goal.eachUnit)
        return hasLost(armies, opposite(goal.role), goal.share);
    return int(std::ranges::count_if(
        armies, [&](const UnitFacts &unit) { return unit.side != goal.role && unit.isDestroyed(); }));
}

int unitsGone(const BattleGoal &goal, const Armies &armies)
{
    int gone = 0;
    for (int unit = 0; unit < armies.size(); ++unit)
        gone += goal.countsUnit[unit] && armies[unit].leftBy == goal.edge;
    return gone;
}

/// How often goal number \a index has been met, all told. What follows from the table is worked out afresh, so a
/// unit that the players bring back to life takes its points with it.
int timesMet(const BattleTerms &terms, const TermsState &state, int index, const Armies &armies, ScoringTime time)
{
    const BattleGoal &goal = terms.goals[index];
    const GoalRecord &record = state.goals[index];
    if (!isUnlocked(goal, state))
        return record.times;

    switch (goal.kind) {
    case Goal::Kind::Hold: {
        // A turn can end twice, if the players overrule the end of the battle.
        const bool isScored = record.times > 0 && (record.latestTurn == state.turn || goal.opens == goal.closes);
        return record.times
               + (!isScored && isDue(terms, state, goal, time) ? timesHeld(terms, state, goal, armies) : 0);
    }
    case Goal::Kind::Destroy: return timesDestroyed(goal, armies);
    case Goal::Kind::Exit: return goal.eachUnit ? unitsGone(goal, armies) : modelsGone(goal, armies) >= goal.models;
    case Goal::Kind::Some:
        return !goal.parts.empty()
               && std::ranges::count_if(goal.parts, [&](int part) { return state.isMet(part); }) >= goal.partsNeeded();
    case Goal::Kind::Carry:
    case Goal::Kind::Task: break;
    }
    return record.times;
}

} // namespace

bool isUnlocked(const BattleGoal &goal, const TermsState &state)
{
    return std::ranges::all_of(goal.needs, [&](int need) { return state.isMet(need); });
}

bool isAt(const BattleTerms &terms, const TermsState &state, const BattleGoal &goal, int unit, const Box &place)
{
    if (goal.site)
        return goal.site->holds(place);
    if (goal.targetToken != nobody) {
        const Token &token = state.tokens[goal.targetToken];
        return token.isOnGround() ? place.distanceTo(token.place) <= terms.lengths.touch + tolerance
                                  : token.carrier == unit;
    }
    if (goal.kind == Goal::Kind::Hold)
        return std::ranges::any_of(goal.countedTokens, [&](int token) { return state.tokens[token].carrier == unit; });
    return goal.hasEdge() && touchesEdge(terms.board, place, goal.edge, terms.lengths.touch);
}

int timesHeld(const BattleTerms &terms, const TermsState &state, const BattleGoal &goal, const Armies &armies)
{
    const auto isThere = [&](int unit) { return occupies(terms, state, armies, unit, goal); };
    const auto fromCentre = [&](int unit) { return lengthOf(armies[unit].box.centre() - goal.site->centre); };
    const auto contests = [&](int enemy, int holder) {
        switch (goal.contest) {
        case BattleGoal::Contest::AnyAtIt: return isThere(enemy);
        case BattleGoal::Contest::AnyNearerItsCentre:
            return armies[enemy].isSteady() && fromCentre(enemy) <= fromCentre(holder);
        case BattleGoal::Contest::None: break;
        }
        return false;
    };

    int holders = 0;
    for (int unit = 0; unit < armies.size(); ++unit) {
        const UnitFacts &self = armies[unit];
        bool holds = self.side == goal.role && self.models >= goal.leastModels && self.turnsSettled >= goal.turnsSettled
                     && (self.isEngaged || !goal.needsMelee) && isThere(unit);
        for (int other = 0; holds && !goal.eachUnit && other < armies.size(); ++other)
            holds = armies[other].side == goal.role || !contests(other, unit);
        holders += holds;
    }
    return goal.eachUnit ? holders : std::min(1, holders);
}

bool hasLost(const Armies &armies, Role side, int percent)
{
    double cost = 0;
    double lost = 0;
    for (const UnitFacts &unit : armies) {
        cost += unit.side == side ? unit.cost : 0;
        lost += unit.side == side ? unit.costLost : 0;
    }
    return lost > 0 && 100 * (lost + equalCosts) >= percent * cost;
}

int modelsGone(const BattleGoal &goal, const Armies &armies)
{
    int models = 0;
    for (int unit = 0; unit < armies.size(); ++unit)
        models += goal.countsUnit[unit] && armies[unit].leftBy == goal.edge ? armies[unit].modelsAway : 0;
    return models;
}

void meetGoal(TermsState &state, int goal, int times)
{
    GoalRecord &record = state.goals[goal];
    record = {record.times + times, record.times > 0 ? record.firstTurn : state.turn, state.turn};
}

GoalScores scoreGoals(const BattleTerms &terms, TermsState &state, const Armies &armies, ScoringTime time)
{
    GoalScores scores;
    // A goal may wait for one that is later in the list, so this goes round until nothing more is met.
    for (qsizetype before = -1; std::exchange(before, scores.size()) != scores.size();) {
        for (int index = 0; index < state.goals.size(); ++index) {
            const int more = timesMet(terms, state, index, armies, time) - state.goals[index].times;
            if (more > 0)
                scores << GoalScore{index, more};
            if (more != 0)
                meetGoal(state, index, more);
        }
    }
    return scores;
}

GoalScores deliverToken(const BattleTerms &terms, TermsState &state, int unit, const Box &place)
{
    GoalScores scores;
    const int token = state.tokenOf(unit);
    for (int index = 0; token != nobody && index < state.goals.size(); ++index) {
        const BattleGoal &goal = terms.goals[index];
        if (goal.kind == Goal::Kind::Carry && goal.countsUnit[unit] && std::ranges::count(goal.countedTokens, token) > 0
            && isUnlocked(goal, state) && isAt(terms, state, goal, unit, place))
            scores << GoalScore{index};
    }
    for (const GoalScore &score : std::as_const(scores))
        meetGoal(state, score.goal);
    // A prize stays in the winner's hands, for the players to see.
    if (!scores.isEmpty() && (terms.hasOwnGoals || !terms.tokens[token].isPrize))
        state.tokens[token].remove();
    return scores;
}

int taskAt(const BattleTerms &terms, const TermsState &state, int unit, const Box &place)
{
    for (int index = 0; index < state.goals.size(); ++index) {
        const BattleGoal &goal = terms.goals[index];
        if (goal.kind == Goal::Kind::Task && goal.countsUnit[unit] && !state.isMet(index) && isUnlocked(goal, state)
            && isAt(terms, state, goal, unit, place))
            return index;
    }
    return nobody;
}

bool mayLeaveFor(const BattleTerms &terms, const TermsState &state, const BattleGoal &goal, int unit, const Box &place)
{
    return goal.kind == Goal::Kind::Exit && goal.countsUnit[unit] && isUnlocked(goal, state)
           && isAt(terms, state, goal, unit, place);
}

} // namespace fyrd
