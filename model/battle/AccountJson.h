#pragma once

#include "model/game/BattleAccount.h"
#include "model/support/JsonReader.h"

namespace fyrd {

/// All that a replay and a report need. Lengths are in centimetres.
QJsonObject jsonOfAccount(const BattleAccount &account);
/// It must be about the units of \a table, and have an event.
BattleAccount readAccount(JsonReader &json, const Scenario &table);

} // namespace fyrd
