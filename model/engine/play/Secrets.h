#pragma once

#include "CommonPlay.h"

#include <memory>

namespace fyrd {

// What each side knows of the other's secret reserves and tokens.

/// The battle as \a side knows it. The enemy's secret reserves and tokens keep their places in the lists, but nothing
/// else.
template<typename State>
State asKnownTo(Role side, const CommonField &field, State state)
{
    for (Token &token : state.tokens) {
        const int carrier = token.carrier;
        const bool isWithSecretReserve = carrier != nobody && field.roster[carrier].side != side
                                         && field.roster[carrier].isSecret && state.records[carrier].isAwaited();
        if (!token.hiddenFrom[side] && !isWithSecretReserve)
            continue;
        token = {.status = Token::Status::Removed};
        if (carrier != nobody)
            state.units[carrier].applyEffects(field.effectsOn(state, carrier, state.units[carrier].box));
    }
    for (int unit = 0; unit < state.count(); ++unit) {
        const RosterUnit &listed = field.roster[unit];
        if (listed.side == side || !listed.isSecret || !state.records[unit].isAwaited())
            continue;
        state.units[unit] = {};
        state.units[unit].side = listed.side;
        state.records[unit] = {};
        state.records[unit].isUnknown = true;
    }
    return state;
}

/// The battle without either side's secrets.
template<typename State>
State asOnlookersKnow(const CommonField &field, const State &state)
{
    return asKnownTo(Role::Attacker, field, asKnownTo(Role::Defender, field, state));
}

/// Shows the side of \a unit the tokens that the unit has come near on \a path, at whose end it stands.
template<typename Play>
void revealTokens(Play &play, int unit, const Ray &path)
{
    const auto &self = play.state.units[unit];
    for (int index = 0; index < play.state.tokens.size(); ++index) {
        Token &token = play.state.tokens[index];
        if (!token.hiddenFrom[self.side] || !play.state.isOnTable(token))
            continue;
        const QPointF place = play.state.placeOf(token);
        const QPointF nearest = path.at(std::clamp(dot(place - path.from, path.direction), 0.0, path.length));
        if (self.box.movedTo(nearest).distanceTo(place) > play.field.lengths.sighting + tolerance)
            continue;
        token.hiddenFrom[self.side] = false;
        play.tell(events::Achieved{unit, events::Achieved::Deed::Sighted, index});
    }
}

/// Shows each side the tokens that any of its units stands near.
template<typename Play>
void revealTokens(Play &play)
{
    for (int unit = 0; !play.state.tokens.isEmpty() && unit < play.state.count(); ++unit) {
        if (play.state.units[unit].isOnTable())
            revealTokens(play, unit, {play.state.units[unit].centre()});
    }
}

/// Passes every question on to another commander, but shows it only what the side in question knows. A game's subclass
/// does the same for its own questions.
template<typename Commander>
class CommonNoPeeking : public Commander {
public:
    using State = Commander::State;

    CommonNoPeeking(const Commander::Field &field, std::unique_ptr<Commander> inner)
        : Commander(field)
        , m_inner(std::move(inner))
    {
    }

    void begin(quint64 seed) override { m_inner->begin(seed); }
    Box deploy(const State &state, int unit, std::span<const Box> places) override
    {
        return m_inner->deploy(viewOf(state, unit), unit, places);
    }
    Commander::Action act(const State &state) override
    {
        return m_inner->act(asKnownTo(state.toAct, this->field(), state));
    }
    bool leaves(const State &state, int unit, Edge edge) override
    {
        return m_inner->leaves(viewOf(state, unit), unit, edge);
    }
    bool takes(const State &state, int unit, int token) override
    {
        return m_inner->takes(viewOf(state, unit), unit, token);
    }

protected:
    Commander &inner() const { return *m_inner; }
    State viewOf(const State &state, int unit) const { return asKnownTo(state.units[unit].side, this->field(), state); }

private:
    std::unique_ptr<Commander> m_inner;
};

} // namespace fyrd
