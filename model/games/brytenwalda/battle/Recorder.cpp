#include "Recorder.h"

#include "Narration.h"
#include "Victory.h"

#include <algorithm>

namespace fyrd::brytenwalda {

namespace {

bool looksTheSame(const Formation &a, const Formation &b)
{
    return a.models == b.models && a.front == b.front && a.engaged == b.engaged && a.fleeing == b.fleeing
           && a.box == b.box;
}

} // namespace

void Recorder::open(const BattleState &state)
{
    m_seen = state.units;
    m_account.tokens = tokensOf(state);
    m_account.start.clear();
    for (int unit = 0; unit < state.count(); ++unit)
        m_account.start << snapshotOf(state, unit);
}

void Recorder::record(const event::Any &event, const BattleState &state)
{
    ToldEvent told = narrate(m_field, state, event);
    told.turn = state.turn;
    told.dice = std::exchange(m_dice, {});
    told.tokens = tokensOf(state);
    if (m_judge && std::holds_alternative<event::TurnBegan>(event))
        told.chance = m_judge(state);
    if (m_judge
        && std::ranges::any_of(m_field.goals, [](const BattleGoal &goal) { return !goal.wins && goal.points > 0; }))
        told.points = pointsOf(m_field, state);
    for (int unit = 0; unit < state.count(); ++unit) {
        if (!looksTheSame(std::exchange(m_seen[unit], state.units[unit]), state.units[unit]))
            told.units << snapshotOf(state, unit);
    }
    m_account.events << told;
    m_account.turns = state.turn;
    m_account.conclusion = state.conclusion.value_or(Conclusion());
}

UnitSnapshot Recorder::snapshotOf(const BattleState &state, int unit) const
{
    const Formation &self = state.units[unit];
    return {m_field.roster[unit].id,        self.centre(), self.box.facing(), self.models, self.front,
            state.records[unit].modelsAway, self.engaged,  self.fleeing};
}

TokenPlaces Recorder::tokensOf(const BattleState &state) const
{
    TokenPlaces places;
    for (qsizetype i = 0; i < state.tokens.size(); ++i) {
        const Token &token = state.tokens[i];
        if (token.status != Token::Status::Removed)
            places[m_field.tokens[i].id] = state.placeOf(token);
    }
    return places;
}

} // namespace fyrd::brytenwalda
