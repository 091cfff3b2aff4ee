#pragma once

#include "model/game/BattleRules.h"
#include "model/print/Printout.h"

namespace fyrd {

class GameSystem;

/// A battle on paper: the armies as they began and ended, then each turn's map and story.
/// \a match says who played it.
Result<Printout> printBattle(const GameSystem &game, const Scenario &scenario, const PreparedBattle &battle,
                             const BattleAccount &account, const QString &match, Paper paper);

} // namespace fyrd
