#pragma once

#include "model/game/GameSystem.h"

namespace fyrd {

enum class TextFormat { Plain, Markdown, BbCode };

/// "784 of 800 solidus".
QString describeSpending(const GameSystem &game, const Scenario &scenario, const Force &force);
/// "Cerdic, Thegn (chieftain, mounted)".
QString describeHero(const GameSystem &game, const Force &force, const Hero &hero);
/// The whole list, for a forum or a message.
QString warbandText(const GameSystem &game, const Scenario &scenario, const Force &force, TextFormat format);

/// The hero's own name, or what his faction calls his kind.
QString titleOfHero(const GameSystem &game, const QString &faction, const Hero &hero);

} // namespace fyrd
