#pragma once

#include "RefereedBattle.h"
#include "model/engine/referee/CommonScript.h"

namespace fyrd::brytenwalda {

/// A question that only Brytenwalda asks.
struct OwnQuestion {
    enum class For { Nothing, Raid, Seizing, Reaction, ChargingOn, Rerolling, Pursuing, Dice };

    For what = For::Nothing;
    int charger = nobody; ///< The charger that the unit reacts to.
    int face = 0; ///< The face that the unit may roll again.
    DiceRequest dice;
};

using ScriptResult = CommonScriptResult<BattleState, OwnQuestion>;

/// See CommonScript.
ScriptResult playScript(const RefereedBattle &battle, const BattleState &checkpoint, const QList<Reply> &replies);

} // namespace fyrd::brytenwalda
