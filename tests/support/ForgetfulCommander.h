#pragma once

#include "model/games/brytenwalda/PreparedBattlefield.h"

namespace fyrd::test {

/// A steady commander who thinks afresh about each question, as he does with a referee.
class ForgetfulCommander : public brytenwalda::Commander {
public:
    using State = brytenwalda::BattleState;

    ForgetfulCommander(const brytenwalda::PreparedBattlefield &prepared, quint64 seatingSeed)
        : Commander(prepared.field())
        , m_inner(prepared.commander(CommanderKind::Steady))
        , m_seed(SeededCup::branch(seatingSeed, 1))
    {
    }

    Box deploy(const State &state, int unit, std::span<const Box> places) override
    {
        return fresh().deploy(state, unit, places);
    }
    std::optional<brytenwalda::Action> raid(const State &state, int unit) override { return fresh().raid(state, unit); }
    bool seizesInitiative(const State &state, Role side) override { return fresh().seizesInitiative(state, side); }
    brytenwalda::Action act(const State &state) override { return fresh().act(state); }
    brytenwalda::Reaction react(const State &state, int target, int charger) override
    {
        return fresh().react(state, target, charger);
    }
    bool chargesOn(const State &state, int unit) override { return fresh().chargesOn(state, unit); }
    bool pursues(const State &state, int unit) override { return fresh().pursues(state, unit); }
    bool leaves(const State &state, int unit, Edge edge) override { return fresh().leaves(state, unit, edge); }
    bool takes(const State &state, int unit, int token) override { return fresh().takes(state, unit, token); }

private:
    Commander &fresh()
    {
        m_inner->begin(m_seed);
        return *m_inner;
    }

    std::unique_ptr<Commander> m_inner;
    quint64 m_seed;
};

} // namespace fyrd::test
