#pragma once

#include "CommonPlay.h"

#include <algorithm>

namespace fyrd {

// What units do about goals and tokens.

/// The task that \a unit would try by standing where it is; or nobody.
template<typename State>
int taskOf(const BattleTerms &terms, const State &state, int unit)
{
    return state.units[unit].isFree() ? taskAt(terms, state, unit, state.units[unit].box) : nobody;
}

/// A set-up's own goals are told only as the end of the battle.
template<typename Play>
void tellScores(const Play &play, const GoalScores &scores)
{
    for (const GoalScore &score : scores) {
        if (play.field.hasOwnGoals)
            play.tell(events::GoalMet{score});
    }
}

/// The first token is the relic on a 5 or 6, and a later one on a 4 too. The last always is.
template<typename Play>
void searchToken(Play &play, int unit, int index)
{
    auto &tokens = play.state.tokens;
    const auto unsearched = std::ranges::count(tokens, Token::Status::Unsearched, &Token::status);
    const int needed = unsearched == std::ranges::count_if(play.field.tokens, &TokenRules::isPrize) ? 5 : 4;
    const bool found = unsearched == 1 || play.succeeds({TermsRoll::For::Search, unit, needed});

    for (Token &token : tokens) {
        if (found && token.status == Token::Status::Unsearched)
            token.remove();
    }
    found ? tokens[index].giveTo(unit) : tokens[index].remove();
    play.tell(events::Achieved{unit, found ? events::Achieved::Deed::FoundRelic : events::Achieved::Deed::FoundNothing,
                               index});
}

template<typename Play>
void takeToken(Play &play, int unit)
{
    const auto &self = play.state.units[unit];
    for (int index = 0; index < play.state.tokens.size() && play.state.tokenOf(unit) == nobody; ++index) {
        const TokenRules &rules = play.field.tokens[index];
        Token &token = play.state.tokens[index];
        if (!rules.isInReach(token, self.side, self.box))
            continue;
        if (token.status == Token::Status::Unsearched) {
            searchToken(play, unit, index);
        } else if (rules.isPrize || play.commanderOf(unit).takes(play.state, unit, index)) {
            token.giveTo(unit);
            play.tell(events::Achieved{unit, events::Achieved::Deed::Took, index});
        }
        play.readEffects(unit);
    }
}

template<typename Play>
void deliverLoad(Play &play, int unit)
{
    const int token = play.state.tokenOf(unit);
    const GoalScores scores = deliverToken(play.field, play.state, unit, play.state.units[unit].box);
    if (scores.isEmpty() || !play.field.hasOwnGoals)
        return;
    play.readEffects(unit);
    play.tell(events::Achieved{unit, events::Achieved::Deed::Delivered, token});
    tellScores(play, scores);
}

/// Has \a unit, which has spent its activation where it stands, try any task that it is at.
template<typename Play>
void attemptTask(Play &play, int unit)
{
    const int goal = taskOf(play.field, play.state, unit);
    if (goal == nobody)
        return;
    const int needed = play.field.goals[goal].on;
    const bool succeeded = needed <= 1 || play.succeeds({TermsRoll::For::Task, unit, needed});
    if (succeeded)
        meetGoal(play.state, goal);
    play.tell(events::Attempted{unit, goal, succeeded});
    if (succeeded)
        play.tell(events::GoalMet{{goal}});
}

/// Lets \a unit leave by a goal's edge, after a move.
template<typename Play>
void offerExit(Play &play, int unit)
{
    auto &self = play.state.units[unit];
    SmallList<Edge, 2> offered;
    for (const BattleGoal &goal : play.field.goals) {
        if (!self.isOnTable() || offered.contains(goal.edge)
            || !mayLeaveFor(play.field, play.state, goal, unit, self.box))
            continue;
        offered << goal.edge;
        if (!play.commanderOf(unit).leaves(play.state, unit, goal.edge))
            continue;

        deliverLoad(play, unit);
        if (const int token = play.state.tokenOf(unit); token != nobody)
            play.state.tokens[token].remove();
        play.state.records[unit].leftBy = goal.edge;
        play.state.records[unit].modelsAway = std::exchange(self.models, 0);
        play.tell(events::Left{unit, goal.edge});
    }
}

/// Has the units that have just acted search, take or deliver tokens.
template<typename Play>
void handleTokens(Play &play)
{
    for (const int unit : std::as_const(play.justSpent)) {
        const auto &self = play.state.units[unit];
        if (self.isFree())
            takeToken(play, unit);
        deliverLoad(play, unit);
    }
    play.justSpent.clear();
}

template<typename Play>
void noteGoals(Play &play, ScoringTime time)
{
    if (!play.field.goals.empty())
        tellScores(play, scoreGoals(play.field, play.state, armiesOf(play.field, play.state), time));
}

} // namespace fyrd
