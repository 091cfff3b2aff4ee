#pragma once

#include "model/base/JsonReader.h"
#include "model/game/BattleAccount.h"

namespace fyrd {

/// The start and the events of \a account. Lengths are in centimetres.
QJsonObject jsonOfAccount(const BattleAccount &account);
/// The account must be about the units of \a table.
BattleAccount readAccount(JsonReader &json, const QSet<ItemId> &units);

} // namespace fyrd
