#pragma once

#include "CommonState.h"
#include "Events.h"

#include <functional>
#include <variant>

namespace fyrd {

/// Writes down a battle as it is played. Each event gets the dice and the changes since the one before it.
/// The game supplies narrate(), snapshotOf(), and looksTheSame() for two of its formations.
template<typename Field, typename Observer>
class CommonRecorder final : public Observer {
public:
    using State = Observer::State;
    /// Gives the attacker's chance of winning.
    using Judge = std::function<double(const State &)>;

    /// With a \a judge, the account has the score, and the chance of winning as each turn begins.
    explicit CommonRecorder(const Field &field, Judge judge = {})
        : m_field(field)
        , m_judge(std::move(judge))
    {
    }

    void open(const State &state) override
    {
        m_seen = state.units;
        m_account.tokens = tokensOf(state);
        m_account.start.clear();
        for (int unit = 0; unit < state.count(); ++unit)
            m_account.start << snapshotOf(m_field, state, unit);
    }

    void noteDie(int face) override { m_dice << face; }

    void record(const Observer::Event &event, const State &state) override
    {
        ToldEvent told = narrate(m_field, state, event);
        told.turn = state.turn;
        told.dice = std::exchange(m_dice, {});
        told.tokens = tokensOf(state);
        if (m_judge && std::holds_alternative<events::TurnBegan>(event))
            told.chance = m_judge(state);
        if (m_judge && m_field.hasPoints())
            told.points = pointsOf(m_field, state);
        for (int unit = 0; unit < state.count(); ++unit) {
            if (!looksTheSame(std::exchange(m_seen[unit], state.units[unit]), state.units[unit]))
                told.units << snapshotOf(m_field, state, unit);
        }
        m_account.events << told;
        m_account.turns = state.turn;
        m_account.conclusion = state.conclusion.value_or(Conclusion());
    }

    const BattleAccount &account() const { return m_account; }

private:
    TokenPlaces tokensOf(const State &state) const
    {
        TokenPlaces places;
        for (qsizetype i = 0; i < state.tokens.size(); ++i) {
            if (const Token &token = state.tokens[i]; token.status != Token::Status::Removed)
                places[m_field.tokens[i].id] = state.placeOf(token);
        }
        return places;
    }

    const Field &m_field;
    Judge m_judge;
    BattleAccount m_account;
    decltype(State::units) m_seen;
    QList<int> m_dice;
};

} // namespace fyrd
