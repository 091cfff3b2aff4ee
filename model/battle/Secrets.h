#pragma once

#include "model/game/GameSystem.h"

namespace fyrd {

/// A battle's table without the secrets that \a player may not know; or, with no player, without any.
Scenario inSightOf(std::optional<Role> player, const GameSystem &game, Scenario table);

} // namespace fyrd
