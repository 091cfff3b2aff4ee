#pragma once

#include "RefereedBattle.h"
#include "model/games/brytenwalda/battle/Play.h"

namespace fyrd::brytenwalda {

// What the players may change in a battle. The rules don't bind them, but the state stays one that the engine can play.

QList<UnitSwitch> switchesOf(const RefereedBattle &battle, const BattleState &state, int unit);
Result<> checkAmendment(const RefereedBattle &battle, const BattleState &state, const Amendment &amendment);
/// The amendment must already have passed checkAmendment().
void amend(Play &play, const RefereedBattle &battle, const Amendment &amendment);

} // namespace fyrd::brytenwalda
