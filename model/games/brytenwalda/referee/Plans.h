#pragma once

#include "Script.h"

namespace fyrd::brytenwalda {

// What a player's pointing means, and how to say it to somebody with a tape.

Plan planOf(const RefereedBattle &battle, const ScriptResult &now, const Action &action);
QList<Plan> plansFor(const RefereedBattle &battle, const ScriptResult &now, const Intent &intent);
QList<QPolygonF> groundInReach(const RefereedBattle &battle, const ScriptResult &now, int unit, const QString &order);

} // namespace fyrd::brytenwalda
