#pragma once

#include "model/game/BattleAccount.h"
#include "model/print/Printout.h"

namespace fyrd {

class GameSystem;

/// A battle on paper: the armies as they began and ended, then each turn's map and story.
/// \a match says who played it, and \a caveats what was not played.
Result<Printout> printBattle(const GameSystem &game, const Scenario &scenario, const BattleAccount &account,
                             const QString &match, const QStringList &caveats, Paper paper);

} // namespace fyrd
