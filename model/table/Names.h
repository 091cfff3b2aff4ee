#pragma once

#include "model/game/GameSystem.h"
#include "model/game/Troop.h"

namespace fyrd {

/// The force's own name, or its faction's.
QString titleOf(const GameSystem &game, const Force &force);
/// The first line of the marker's label, or its kind's name.
QString titleOf(const GameSystem &game, const Marker &marker);
/// A skill that the game doesn't know goes by its id.
QStringList skillNames(const GameSystem &game, const QStringList &ids);
/// The troop's talents and the unit's skills, as a list with commas.
QString abilitiesOf(const GameSystem &game, const Troop &troop, const Unit &unit);

} // namespace fyrd
