#pragma once

#include "model/games/brytenwalda/battle/Secrets.h"

namespace fyrd::brytenwalda {

/// Passes every question on to another commander, but shows it only what the side in question knows.
class NoPeekingCommander final : public Commander {
public:
    NoPeekingCommander(const Battlefield &field, std::unique_ptr<Commander> inner)
        : Commander(field)
        , m_inner(std::move(inner))
    {
    }

    void begin(quint64 seed) override { m_inner->begin(seed); }
    Box deploy(const BattleState &state, int unit, std::span<const Box> places) override
    {
        return m_inner->deploy(viewOf(state, unit), unit, places);
    }
    std::optional<Action> raid(const BattleState &state, int unit) override
    {
        return m_inner->raid(viewOf(state, unit), unit);
    }
    bool seizesInitiative(const BattleState &state, Role side) override
    {
        return m_inner->seizesInitiative(asKnownTo(side, field(), state), side);
    }
    Action act(const BattleState &state) override { return m_inner->act(asKnownTo(state.toAct, field(), state)); }
    Reaction react(const BattleState &state, int target, int charger) override
    {
        return m_inner->react(viewOf(state, target), target, charger);
    }
    bool chargesOn(const BattleState &state, int unit) override
    {
        return m_inner->chargesOn(viewOf(state, unit), unit);
    }
    bool rerolls(int face) override { return m_inner->rerolls(face); }
    bool pursues(const BattleState &state, int unit) override { return m_inner->pursues(viewOf(state, unit), unit); }
    bool leaves(const BattleState &state, int unit, Edge edge) override
    {
        return m_inner->leaves(viewOf(state, unit), unit, edge);
    }

    bool takes(const BattleState &state, int unit, int token) override
    {
        return m_inner->takes(viewOf(state, unit), unit, token);
    }

private:
    BattleState viewOf(const BattleState &state, int unit) const
    {
        return asKnownTo(state.units[unit].side, field(), state);
    }

    std::unique_ptr<Commander> m_inner;
};

} // namespace fyrd::brytenwalda
