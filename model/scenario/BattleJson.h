#pragma once

#include "Battle.h"

namespace fyrd {

class JsonReader;

// The "battleState" of a unit, and of a scenario.

UnitState readUnitState(JsonReader json);
Battle readBattle(JsonReader json);

QJsonObject writeUnitState(const UnitState &state);
QJsonObject writeBattle(const Battle &battle);

} // namespace fyrd
