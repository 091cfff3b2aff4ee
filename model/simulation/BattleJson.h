#pragma once

#include "Simulation.h"

#include <QJsonObject>

namespace fyrd {

// What “fyrd battle --json” and “fyrd simulate --json” print. Scripts rely on every key.

QJsonObject toJson(const BattleAccount &account, LengthUnit unit);
QJsonObject toJson(const BattleTotals &totals, const PreparedBattle &battle);

} // namespace fyrd
