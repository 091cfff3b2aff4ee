#pragma once

#include "Script.h"

namespace fyrd::skirmish {

// What a player's pointing means, and how to say it to somebody with a tape.

Plan planOf(const RefereedSkirmish &battle, const ScriptResult &now, const Action &action);
QList<Plan> plansFor(const RefereedSkirmish &battle, const ScriptResult &now, const Intent &intent);
/// See Referee::whatIf().
QList<Plan> plansIf(const RefereedSkirmish &battle, const BattleState &state, int unit, int target);
QList<QPolygonF> groundInReach(const RefereedSkirmish &battle, const ScriptResult &now, int unit, const QString &order);

} // namespace fyrd::skirmish
