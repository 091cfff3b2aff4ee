#pragma once

#include "GoalPlaces.h"
#include "model/games/brytenwalda/battle/Commander.h"

namespace fyrd::brytenwalda {

/// A battlefield with its routes, which hands out commanders and matches.
class PreparedBattlefield final : public PreparedBattle {
public:
    explicit PreparedBattlefield(Battlefield field);

    const Battlefield &field() const { return m_field; }
    const Routes &routes() const { return m_routes; }
    QList<WatchedPlace> watchedPlaces() const { return watchedPlacesOf(m_field, m_routes); }
    std::unique_ptr<Commander> commander(CommanderKind kind) const;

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
};

} // namespace fyrd::brytenwalda
