#pragma once

#include "model/game/BattleAccount.h"
#include "model/output/handout/Edition.h"
#include "model/output/print/Printout.h"

namespace fyrd {

class GameSystem;
struct Debrief;

/// A battle as \a reader may know it.
ToldBattle battleFor(const Reader &reader, const GameSystem &game, const ToldBattle &battle);

/// A battle on paper: the armies as they began and ended, then each turn's map and story.
/// \a match says who played it, and \a caveats what was not played.
Result<Printout> printBattle(const GameSystem &game, const ToldBattle &battle, const Reader &reader,
                             const QString &match, const QStringList &caveats, Paper paper,
                             const Debrief *debrief = nullptr);

} // namespace fyrd
