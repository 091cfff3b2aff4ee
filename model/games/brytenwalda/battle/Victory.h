#pragma once

#include "Goals.h"

namespace fyrd::brytenwalda {

// How a battle ends.

/// In solidus.
ByRole<int> lossesOf(const Battlefield &field, const BattleState &state);
/// Whether the attackers have routed the enemy, but have no unit left that is large enough to profit by it.
bool isHollowRout(const Battlefield &field, const BattleState &state);
/// The verdict, if the battle has just been decided. Tested after every activation.
std::optional<Verdict> verdictNow(const Battlefield &field, const BattleState &state);
/// Who would win if the battle were called off now.
std::optional<Role> sideAhead(const Battlefield &field, const BattleState &state);

} // namespace fyrd::brytenwalda
