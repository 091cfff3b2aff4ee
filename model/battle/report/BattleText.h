#pragma once

#include "model/game/BattleRules.h"

namespace fyrd {

/// "Turn 3", or "Turn 3 of 8" if there is a \a last; or what comes before the first.
QString titleOfTurn(int turn, int last = 0);
/// "4 2 6". A very long run of dice is cut short.
QString describeDice(const QList<int> &dice);
/// "steady", to fit into a sentence.
QString wordFor(CommanderKind kind);
/// "steady attacks rush, seed 7", which is all that it takes to play the same again.
QString describeMatch(ByRole<CommanderKind> commanders, quint64 seed);

/// A line for each event, under the turns.
QStringList storyOf(const BattleAccount &account);

/// What was not played, under a heading; or nothing.
QStringList caveatsOf(const PreparedBattle &battle);

} // namespace fyrd
