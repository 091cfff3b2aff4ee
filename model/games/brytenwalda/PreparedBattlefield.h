#pragma once

#include "model/engine/match/CommonBattle.h"
#include "model/games/brytenwalda/battle/Recorder.h"
#include "model/games/brytenwalda/battle/Turns.h"
#include "model/games/brytenwalda/commanders/Context.h"

namespace fyrd::brytenwalda {

/// A battlefield with its routes and its commanders.
class PreparedBattlefield final : public CommonBattle<Play> {
public:
    explicit PreparedBattlefield(Battlefield field);

    const Routes &routes() const { return m_routes; }
    Staff staff() const { return {field(), m_routes, Weights::shipped()}; }
    /// The shipped weights, with this table's calibration().
    const Weights &calibratedWeights() const;

    std::unique_ptr<Commander> commander(CommanderKind kind, const std::stop_token & = {}) const override
    {
        return commanderWith(Weights::shipped(), kind);
    }
    /// The \a weights must outlive the commander.
    std::unique_ptr<Commander> commanderWith(const Weights &weights, CommanderKind kind) const;
    /// Returns a commander who shows \a commander only what its side knows.
    std::unique_ptr<Commander> keptInTheDark(std::unique_ptr<Commander> commander) const;

    const Atlas &atlasFor(int unit) const override { return m_routes.atlasFor(field().recruits[unit].fresh); }
    Judge judge(const Calibration &calibration) const override;

private:
    std::unique_ptr<Watcher> watcher(QList<WatchedPlace> places) const override;

    Routes m_routes;
    mutable std::once_flag m_weighing;
    mutable std::unique_ptr<Weights> m_calibrated;
};

} // namespace fyrd::brytenwalda
