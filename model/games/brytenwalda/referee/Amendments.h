#pragma once

#include "RefereedBattle.h"
#include "model/games/brytenwalda/battle/Play.h"

namespace fyrd::brytenwalda {

// See CommonAmendments.h.

QList<UnitSwitch> switchesOf(const RefereedBattle &battle, const BattleState &state, int unit);
/// The amendment must already have passed checkAmendment().
void amend(Play &play, const Amendment &amendment);

} // namespace fyrd::brytenwalda
