#pragma once

#include "GoalPlaces.h"
#include "model/games/brytenwalda/battle/Commander.h"

namespace fyrd::brytenwalda {

/// A battlefield with its routes, which hands out commanders and contests.
class Theatre final : public PreparedBattle {
public:
    explicit Theatre(Battlefield field);

    const Battlefield &field() const { return m_field; }
    const Routes &routes() const { return m_routes; }
    QList<WatchedPlace> watchedPlaces() const { return watchedPlacesOf(m_field, m_routes); }
    std::unique_ptr<Commander> commander(CommanderKind kind) const;

    QList<Entrant> entrants() const override { return {m_field.roll.begin(), m_field.roll.end()}; }
    QStringList ignored() const override { return m_field.ignored; }
    int lastTurn() const override { return m_field.lastTurn; }
    QList<GoalPlace> goalPlaces() const override;
    QString wayOfWinning(const Ending &ending) const override { return describeWayOfWinning(m_field, ending); }
    std::unique_ptr<Contest> contest(ByRole<CommanderKind> commanders, std::stop_token stop) const override;

private:
    Battlefield m_field;
    Routes m_routes;
};

} // namespace fyrd::brytenwalda
