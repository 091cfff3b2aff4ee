#pragma once

#include "RefereedSkirmish.h"

namespace fyrd::skirmish {

// See CommonAmendments.h.

QList<UnitSwitch> switchesOf(const RefereedSkirmish &battle, const BattleState &state, int unit);
/// The amendment must already have passed checkAmendment().
void amend(Play &play, const Amendment &amendment);

} // namespace fyrd::skirmish
