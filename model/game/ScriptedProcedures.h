#pragma once

#include "model/game/GameSystem.h"

namespace fyrd {

/// In the order of Fortune, from the worst.
inline constexpr EnumIds<int, 5> fortuneIds{{"disaster", "setback", "neutral", "success", "triumph"}};

/// Reads the procedures in a game's procedures.json, each with its dice program. They keep what they need of \a game,
/// which is asked for its troops and articles, and for the ids that are taken.
QList<Procedure> readScriptedProcedures(const GameFolder &folder, const GameSystem &game);

} // namespace fyrd
