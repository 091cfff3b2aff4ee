#pragma once

#include "model/engine/match/CommonWatcher.h"
#include "model/games/brytenwalda/battle/Observer.h"
#include "model/games/brytenwalda/commanders/Routes.h"

namespace fyrd::brytenwalda {

/// Notes who fought, and who slew whom.
class Watcher final : public CommonWatcher<Battlefield, Observer> {
public:
    Watcher(const Battlefield &field, const Routes &routes, QList<WatchedPlace> watchedPlaces);

    void open(const BattleState &state) override;

private:
    void noteOwn(const event::Any &event, const BattleState &state) override;
    WatchedBattle::Hindrance hindranceOf(const BattleState &state, int unit) const override;

    void note(const event::Activated &event, const BattleState &);
    void note(const event::Checked &event, const BattleState &);
    void note(const event::Reacted &event, const BattleState &);
    void note(const event::ShotAt &event, const BattleState &);
    void note(const event::Fought &event, const BattleState &state);
    void note(const event::Lost &event, const BattleState &state);
    void note(const auto &, const BattleState &) {}
    Few<int> &strikersWith(int unit) { return m_strikers[field().roster[unit].side]; }

    const Routes &m_routes;
    ByRole<Few<int>> m_strikers; ///< The units that get the credit for the other side's next losses.
    Few<int> m_linked; ///< The units that have joined the shot that is about to be made.
};

} // namespace fyrd::brytenwalda
