#pragma once

#include "GameDraft.h"
#include "Rolls.h"

namespace fyrd {

/// Adds a procedure to \a draft, with an ordinary dice program for the \a roll. If the game's play has no such part
/// yet, the procedure becomes it; a game with no play gets one if a stat is plainly its move. Returns the procedure's
/// place in its list. The draft's files must be JSON.
int addRoll(GameDraft &draft, const QString &name, const Roll &roll);

/// The first of the game's stats that has one of these \a names, in any case; or nothing.
QString findStat(const GameSystem &game, const QStringList &names);

} // namespace fyrd
