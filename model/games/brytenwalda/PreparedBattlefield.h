#pragma once

#include "GoalPlaces.h"
#include "model/games/brytenwalda/battle/Commander.h"
#include "model/games/brytenwalda/battle/Observer.h"
#include "model/games/brytenwalda/commanders/Context.h"

#include <mutex>

namespace fyrd::brytenwalda {

/// A battlefield with its routes, which hands out commanders and matches.
class PreparedBattlefield final : public PreparedBattle {
public:
    explicit PreparedBattlefield(Battlefield field);

    const Battlefield &field() const { return m_field; }
    const Routes &routes() const { return m_routes; }
    Staff staff() const { return {m_field, m_routes, Weights::shipped()}; }
    /// The shipped weights, with a winning chance that suits this table. The first call takes up to half a second.
    const Weights &calibratedWeights() const;
    QList<WatchedPlace> watchedPlaces() const { return watchedPlacesOf(m_field, m_routes); }
    std::unique_ptr<Commander> commander(CommanderKind kind) const { return commander(kind, Weights::shipped()); }
    /// The \a weights must outlive the commander.
    std::unique_ptr<Commander> commander(CommanderKind kind, const Weights &weights) const;
    /// Returns a commander who shows \a commander only what its side knows.
    std::unique_ptr<Commander> keptInTheDark(std::unique_ptr<Commander> commander) const;
    /// Plays a whole battle, unless it is stopped, and returns its last state.
    BattleState play(ByRole<Commander *> commanders, quint64 seed, Observer *observer = nullptr,
                     const std::stop_token &stop = {}) const;

    QList<BattleUnit> battleUnits() const override { return {m_field.roster.begin(), m_field.roster.end()}; }
    QList<BattleGoalName> goalNames() const override;
    QStringList ignored() const override { return m_field.ignored; }
    int lastTurn() const override { return m_field.lastTurn; }
    QList<GoalPlace> goalPlaces() const override;
    QString wayOfWinning(const Ending &ending) const override { return describeWayOfWinning(m_field, ending); }
    std::unique_ptr<Match> match(ByRole<CommanderKind> commanders, std::stop_token stop) const override;

private:
    Battlefield m_field;
    Routes m_routes;
    mutable std::once_flag m_calibrating;
    mutable std::optional<Weights> m_calibrated;
};

} // namespace fyrd::brytenwalda
