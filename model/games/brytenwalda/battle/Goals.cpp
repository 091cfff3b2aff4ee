#include "model/games/brytenwalda/battle/Goals.h"

#include <algorithm>

namespace fyrd::brytenwalda {

namespace {

/// A set-up's own goals are told only as the end of the battle.
void tellScores(const Play &play, const GoalScores &scores)
{
    for (const GoalScore &score : scores) {
        if (play.field.hasOwnGoals)
            play.tell(event::GoalMet{score});
    }
}

/// The first token is the relic on a 5 or 6, and a later one on a 4 too. The last always is.
void search(Play &play, int unit, int index)
{
    auto &tokens = play.state.tokens;
    const auto unsearched = std::ranges::count(tokens, Token::Status::Unsearched, &Token::status);
    const int needed = unsearched == std::ranges::count_if(play.field.tokens, &TokenRules::isPrize) ? 5 : 4;
    const bool found = unsearched == 1 || play.roll({DiceRequest::For::Search, unit, needed}) >= needed;

    for (Token &token : tokens) {
        if (found && token.status == Token::Status::Unsearched)
            token.remove();
    }
    found ? tokens[index].giveTo(unit) : tokens[index].remove();
    play.tell(
        event::Achieved{unit, found ? event::Achieved::Deed::FoundRelic : event::Achieved::Deed::FoundNothing, index});
}

void takeToken(Play &play, int unit)
{
    const Formation &self = play.state.units[unit];
    for (int index = 0; index < play.state.tokens.size() && play.state.tokenOf(unit) == nobody; ++index) {
        const TokenRules &rules = play.field.tokens[index];
        Token &token = play.state.tokens[index];
        if (!rules.isInReach(token, self.side, self.box))
            continue;
        if (token.status == Token::Status::Unsearched) {
            search(play, unit, index);
        } else if (rules.isPrize || play.commanderOf(unit).takes(play.state, unit, index)) {
            token.giveTo(unit);
            play.tell(event::Achieved{unit, event::Achieved::Deed::Took, index});
        }
        play.readEffects(unit);
    }
}

void deliver(Play &play, int unit)
{
    const int token = play.state.tokenOf(unit);
    const GoalScores scores = deliverToken(play.field, play.state, unit, play.state.units[unit].box);
    if (scores.isEmpty() || !play.field.hasOwnGoals)
        return;
    play.readEffects(unit);
    play.tell(event::Achieved{unit, event::Achieved::Deed::Delivered, token});
    tellScores(play, scores);
}

} // namespace

UnitFacts factsOf(const Battlefield &field, const BattleState &state, int unit)
{
    const Formation &self = state.units[unit];
    const UnitRecord &record = state.records[unit];
    const RosterUnit &listed = field.roster[unit];
    const int cost = record.isUnknown ? 0 : listed.priceWith(listed.models);
    return {self.side,
            self.box,
            self.models,
            record.modelsAway,
            record.leftBy,
            cost,
            cost - listed.priceWith(state.modelsLeft(unit)),
            record.turnsSettled,
            self.fleeing,
            self.engaged,
            record.isUnknown};
}

Armies armiesOf(const Battlefield &field, const BattleState &state)
{
    Armies armies;
    for (int unit = 0; unit < state.count(); ++unit)
        armies << factsOf(field, state, unit);
    return armies;
}

const BattleGoal *settlingGoalOf(const Battlefield &field)
{
    const auto goal = std::ranges::find_if(field.goals, [](const BattleGoal &each) { return each.turnsSettled > 0; });
    return goal == field.goals.end() ? nullptr : &*goal;
}

int taskOf(const Battlefield &field, const BattleState &state, int unit)
{
    const Formation &self = state.units[unit];
    return self.isOnTable() && !self.engaged && !self.fleeing ? taskAt(field, state, unit, self.box) : nobody;
}

void attemptTask(Play &play, int unit)
{
    const int goal = taskOf(play.field, play.state, unit);
    if (goal == nobody)
        return;
    const int needed = play.field.goals[goal].on;
    const bool succeeded = needed <= 1 || play.roll({DiceRequest::For::Task, unit, needed}) >= needed;
    if (succeeded)
        meetGoal(play.state, goal);
    play.tell(event::Attempted{unit, goal, succeeded});
    if (succeeded)
        play.tell(event::GoalMet{{goal}});
}

void offerExit(Play &play, int unit)
{
    Formation &self = play.state.units[unit];
    SmallList<Edge, 2> offered;
    for (const BattleGoal &goal : play.field.goals) {
        if (!self.isOnTable() || offered.contains(goal.edge)
            || !mayLeaveFor(play.field, play.state, goal, unit, self.box))
            continue;
        offered << goal.edge;
        if (!play.commanderOf(unit).leaves(play.state, unit, goal.edge))
            continue;

        deliver(play, unit);
        if (const int token = play.state.tokenOf(unit); token != nobody)
            play.state.tokens[token].remove();
        play.state.records[unit].leftBy = goal.edge;
        play.state.records[unit].modelsAway = std::exchange(self.models, 0);
        play.tell(event::Left{unit, goal.edge});
    }
}

void handleTokens(Play &play)
{
    for (const int unit : std::as_const(play.justSpent)) {
        const Formation &self = play.state.units[unit];
        if (self.isOnTable() && !self.engaged && !self.fleeing)
            takeToken(play, unit);
        deliver(play, unit);
    }
    play.justSpent.clear();
}

void countTurnsSettled(Play &play)
{
    const BattleGoal *goal = settlingGoalOf(play.field);
    for (int unit = 0; goal && unit < play.state.count(); ++unit) {
        UnitRecord &record = play.state.records[unit];
        const Formation &self = play.state.units[unit];
        const bool counts = record.beganAtPlace && !record.fought && record.isHalted() && self.side == goal->role
                            && self.models >= goal->leastModels && goal->site->holds(self.box);
        const bool isNew = counts && !std::exchange(record.turnCounted, true);
        record.turnsSettled = counts ? record.turnsSettled + (isNew ? 1 : 0) : 0;
        if (isNew)
            play.tell(event::Achieved{unit, event::Achieved::Deed::Plundered});
    }
}

void noteGoals(Play &play, ScoringTime time)
{
    if (!play.field.goals.empty())
        tellScores(play, scoreGoals(play.field, play.state, armiesOf(play.field, play.state), time));
}

} // namespace fyrd::brytenwalda
