#pragma once

#include "model/game/BattleAccount.h"

namespace fyrd {

class GameSystem;

// A battle without the secrets that a \a player may not know; or, with no player, without any.

Scenario inSightOf(std::optional<Role> player, const GameSystem &game, Scenario table);
/// What the battle has brought to light is no longer secret: a reserve that arrived, or a token that was come upon.
ToldBattle inSightOf(std::optional<Role> player, const GameSystem &game, ToldBattle battle);

/// The place among the events of \a whole of each of those in \a part, which is the same battle with less of its
/// secrets.
QList<qsizetype> placesInWhole(const BattleAccount &part, const BattleAccount &whole);

} // namespace fyrd
