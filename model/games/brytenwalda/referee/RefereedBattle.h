#pragma once

#include "model/engine/play/Secrets.h"
#include "model/engine/referee/CommonRefereedBattle.h"
#include "model/games/brytenwalda/PreparedBattlefield.h"

namespace fyrd::brytenwalda {

struct RefereedBattle final : CommonRefereedBattle {
    RefereedBattle(const GameSystem &game, const Scenario &scenario, Battlefield field);

    const Battlefield &field() const override { return prepared.field(); }
    /// The weights for chances that the players are told. A table's own odds would give away its secrets.
    const Weights &advisersWeights() const
    {
        return field().hasSecrets ? Weights::shipped() : prepared.calibratedWeights();
    }
    /// Puts into words an objection to something that \a unit would do to \a target.
    Refusal refusalOf(const Objection &objection, const BattleState &state, int unit, int target = nobody) const;

    PreparedBattlefield prepared;
};

} // namespace fyrd::brytenwalda
