#pragma once

#include "Outlook.h"
#include "model/engine/match/CommonBattle.h"
#include "model/skirmish/battle/Narration.h"
#include "model/skirmish/battle/Turns.h"

namespace fyrd::skirmish {

/// A battlefield with its routes and its commanders.
class PreparedSkirmish final : public CommonBattle<Play> {
public:
    explicit PreparedSkirmish(Battlefield field);

    Staff staff(const Judgement &judgement = {}, const std::stop_token &stop = {}) const
    {
        return {field(), m_routes, judgement, stop};
    }
    std::unique_ptr<Commander> commander(CommanderKind kind, const std::stop_token &stop = {}) const override
    {
        return commanderWith({}, kind, stop);
    }
    std::unique_ptr<Commander> commanderWith(const Judgement &judgement, CommanderKind kind,
                                             const std::stop_token &stop = {}) const;

    QString simplifications() const override;
    const Atlas &atlasFor(int unit) const override { return m_routes.atlasFor(*field().opening.units[unit].profile); }
    Judge judge(const Calibration &calibration) const override;

private:
    std::unique_ptr<Watcher> watcher(QList<WatchedPlace> places) const override;

    Routes m_routes;
};

} // namespace fyrd::skirmish
