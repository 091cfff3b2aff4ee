#pragma once

#include "RefereedSkirmish.h"
#include "model/engine/referee/CommonScript.h"

namespace fyrd::skirmish {

/// A question that only this engine asks: for a roll, or else whether to give way to a charger.
struct OwnQuestion {
    int charger = nobody;
    Call call;
    int dice = 0;
    std::optional<Distribution> results;
};

using ScriptResult = CommonScriptResult<BattleState, OwnQuestion>;

/// See CommonScript.
ScriptResult playScript(const RefereedSkirmish &battle, const BattleState &checkpoint, const QList<Reply> &replies);
/// What the engine asks, in words.
Question questionOf(const RefereedSkirmish &battle, const ScriptResult &now);

} // namespace fyrd::skirmish
