#pragma once

#include "Action.h"
#include "model/games/brytenwalda/rules/Charging.h"
#include "model/games/brytenwalda/rules/Round.h"

namespace fyrd::brytenwalda {

/// Whoever takes a side's decisions. Every answer must be a legal one. The defaults are the fixed commanders' answers.
class Commander {
public:
    explicit Commander(const Battlefield &field)
        : m_field(field)
    {
    }
    virtual ~Commander() = default;
    Q_DISABLE_COPY_MOVE(Commander)

    /// A new battle begins. Any chance in the commander's play must come from \a seed.
    virtual void begin(quint64 /*seed*/) {}
    /// One of \a places, of which there is at least one. The first is the nearest to the middle of the unit's zone.
    virtual Box deploy(const BattleState &, int /*unit*/, std::span<const Box> places) { return places.front(); }
    /// The free march of a unit of Raiders, if it is to take it.
    virtual std::optional<Action> raid(const BattleState &, int /*unit*/) { return std::nullopt; }
    /// Whether to spend Relentless on this turn.
    virtual bool seizesInitiative(const BattleState &, Role /*side*/) { return false; }

    /// Chooses an action for the side state.toAct.
    virtual Action act(const BattleState &state) = 0;

    virtual Reaction react(const BattleState &, int /*target*/, int /*charger*/) { return Reaction::Stand; }
    /// Whether a charger whose target has escaped goes its full distance, or only half.
    virtual bool chargesOn(const BattleState &, int /*charger*/) { return true; }
    virtual bool rerolls(int face) { return isWorthRerolling(face); }
    virtual bool pursues(const BattleState &, int /*winner*/) { return true; }
    /// Whether a unit that has reached the edge of one of its side's goals goes off the table.
    virtual bool leaves(const BattleState &, int /*unit*/, Edge) { return false; }

    /// Whether a unit that has ended its activation at a loose token picks it up.
    virtual bool takes(const BattleState &, int /*unit*/, int /*token*/) { return false; }

protected:
    const Battlefield &field() const { return m_field; }

private:
    const Battlefield &m_field;
};

} // namespace fyrd::brytenwalda
