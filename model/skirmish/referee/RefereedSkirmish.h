#pragma once

#include "model/engine/referee/CommonRefereedBattle.h"
#include "model/skirmish/commanders/PreparedSkirmish.h"

namespace fyrd::skirmish {

struct RefereedSkirmish final : CommonRefereedBattle {
    RefereedSkirmish(const GameSystem &game, const Scenario &scenario, Battlefield field)
        : CommonRefereedBattle(game, scenario)
        , prepared(std::move(field))
    {
    }

    const Battlefield &field() const override { return prepared.field(); }
    const Rules &rules() const { return *field().rules; }
    /// That of the chances that the players are told. A table's own odds would give away its secrets.
    Calibration advisersCalibration() const { return field().hasSecrets ? Calibration() : prepared.calibration(); }

    PreparedSkirmish prepared;
};

} // namespace fyrd::skirmish
