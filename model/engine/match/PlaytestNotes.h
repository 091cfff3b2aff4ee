#pragma once

#include "GoalPlaces.h"
#include "model/engine/play/Events.h"

namespace fyrd {

/// Notes who went where, and who slew whom. Builds no text, so costs little beside the battle itself.
class PlaytestNotes {
public:
    PlaytestNotes(const CommonField &field, QList<WatchedPlace> watchedPlaces);

    /// Forgets the previous battle.
    void open(const Armies &armies);
    void noteTurn(int turn, const Armies &armies);
    void noteChance(double chance) { m_notes.chances << chance; }
    void notePlace(int unit, const UnitFacts &facts, int turn);
    /// The \a unit has shot, or has been in a melee.
    void noteFighting(int unit);
    /// The \a strikers share the credit.
    void noteFall(const UnitFacts &unit, int models, std::span<const int> strikers);
    void noteGoals(const TermsState &state, const Armies &armies);
    void noteEnd(const Verdict &verdict);
    WatchedBattle::Deeds &deedsOf(int unit) { return m_notes.deeds[unit]; }

    WatchedBattle notesOn(const PlayedBattle &played) const;

private:
    const CommonField &m_field;
    QList<WatchedPlace> m_watchedPlaces;
    WatchedBattle m_notes;
    Few<std::optional<QPointF>> m_places;
    ByRole<bool> m_wasMauled; ///< By the end of turn two.
    QList<bool> m_wasMet; ///< For each of the scenario's own goals.
    bool m_hasBeenFighting = false;
};

} // namespace fyrd
