#pragma once

#include "model/game/GameSystem.h"

namespace fyrd {

/// Puts a unit on the nearest ground where it breaks no rule: nearest to where it stands, or else to its leader.
/// Returns false, and changes nothing, if it finds none.
bool findRoomFor(const GameSystem &game, Scenario &scenario, const ItemId &id);

} // namespace fyrd
