#pragma once

#include "GoalPlaces.h"
#include "model/games/brytenwalda/battle/Observer.h"
#include "model/games/brytenwalda/commanders/Context.h"

namespace fyrd::brytenwalda {

/// Notes who went where, and who slew whom. Builds no text, so costs little beside the battle itself.
class PlaytestObserver final : public Observer {
public:
    PlaytestObserver(Staff &judge, QList<WatchedPlace> watchedPlaces);

    /// Forgets the previous battle.
    void open(const BattleState &state) override;
    void record(const event::Any &event, const BattleState &state) override;

    WatchedBattle notesOn(const PlayedBattle &played) const;
    void setNotesChances(bool notes) { m_notesChances = notes; }

private:
    using Few = BattleState::Few<int>;

    void note(const event::TurnBegan &, const BattleState &state);
    void note(const event::Activated &event, const BattleState &);
    void note(const event::Checked &event, const BattleState &);
    void note(const event::Moved &event, const BattleState &state);
    void note(const event::Reacted &event, const BattleState &);
    void note(const event::ShotAt &event, const BattleState &);
    void note(const event::Fought &event, const BattleState &state);
    void note(const event::Lost &event, const BattleState &state);
    void note(const event::Delayed &event, const BattleState &);
    void note(const event::Ended &event, const BattleState &state);
    void note(const auto &, const BattleState &) {}

    void notePlace(int unit, const BattleState &state);
    void noteGoals(const BattleState &state);

    const Battlefield &m_field;
    Staff &m_judge;
    QList<WatchedPlace> m_watchedPlaces;

    WatchedBattle m_notes;
    BattleState::Few<std::optional<QPointF>> m_places;
    ByRole<Few> m_strikers; ///< The units that get the credit for the other side's next losses.
    Few m_linked; ///< The units that have joined the shot that is about to be made.
    ByRole<bool> m_wasMauled; ///< By the end of turn two.
    QList<bool> m_wasMet; ///< For each of the scenario's own goals.
    bool m_hasBeenFighting = false;
    bool m_notesChances = false;
};

} // namespace fyrd::brytenwalda
