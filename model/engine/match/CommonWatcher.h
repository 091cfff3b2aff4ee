#pragma once

#include "PlaytestNotes.h"
#include "model/engine/play/CommonState.h"

#include <variant>

namespace fyrd {

/// Takes a playtester's notes of the events of any game. A game's subclass notes the fighting.
template<typename Field, typename Observer>
class CommonWatcher : public Observer {
public:
    using State = Observer::State;

    CommonWatcher(const Field &field, QList<WatchedPlace> watchedPlaces)
        : m_field(field)
        , m_notes(field, std::move(watchedPlaces))
    {
    }

    void open(const State &state) override { m_notes.open(armiesOf(m_field, state)); }

    void record(const Observer::Event &event, const State &state) final
    {
        if (const auto *moved = std::get_if<events::Moved>(&event)) {
            m_notes.notePlace(moved->unit, factsOf(m_field, state, moved->unit), state.turn);
        } else if (std::holds_alternative<events::TurnBegan>(event)) {
            m_notes.noteTurn(state.turn, armiesOf(m_field, state));
            if (judge)
                m_notes.noteChance(judge(state));
        } else if (std::holds_alternative<events::GoalMet>(event)) {
            m_notes.noteGoals(state, armiesOf(m_field, state));
        } else if (const auto *delayed = std::get_if<events::Delayed>(&event)) {
            m_notes.deedsOf(delayed->unit).foundNoRoom |= delayed->by == events::Delayed::By::LackOfRoom;
        } else if (const auto *ended = std::get_if<events::Ended>(&event)) {
            noteEnd(*ended, state);
        } else {
            noteOwn(event, state);
        }
    }

    PlaytestNotes &notes() { return m_notes; }

    /// If this is set, it is asked for the attacker's chance as each turn begins.
    std::function<double(const State &)> judge;

protected:
    const Field &field() const { return m_field; }
    virtual void noteOwn(const Observer::Event &event, const State &state) = 0;
    /// What kept \a unit, which is on the table, from playing any part.
    virtual WatchedBattle::Hindrance hindranceOf(const State &state, int unit) const = 0;

private:
    void noteEnd(const Verdict &verdict, const State &state)
    {
        for (int unit = 0; unit < state.count(); ++unit) {
            if (WatchedBattle::Deeds &deeds = m_notes.deedsOf(unit);
                state.units[unit].isOnTable() && !deeds.fought && !deeds.reachedGoalPlace)
                deeds.hindrance = hindranceOf(state, unit);
        }
        m_notes.noteEnd(verdict);
    }

    const Field &m_field;
    PlaytestNotes m_notes;
};

} // namespace fyrd
