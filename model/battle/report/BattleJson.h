#pragma once

#include "model/game/BattleAccount.h"

#include <QJsonObject>

namespace fyrd {

/// What “fyrd battle --json” prints. Scripts rely on every key.
QJsonObject toJson(const BattleAccount &account, LengthUnit unit);

} // namespace fyrd
