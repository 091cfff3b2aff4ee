#pragma once

#include "Playtest.h"

namespace fyrd {

// What “fyrd simulate” prints. Scripts rely on every key of the JSON.

QStringList summaryOf(const BattleTotals &totals, const PreparedBattle &battle);
QJsonObject toJson(const Playtest &test);

} // namespace fyrd
