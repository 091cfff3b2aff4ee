#pragma once

#include "model/game/GameSystem.h"
#include "model/game/Troop.h"

namespace fyrd {

// What the ids in a scenario stand for. The scenario's own troops and terrain come before the game's.

std::optional<Troop> findTroop(const GameSystem &game, const Scenario &scenario, const QString &id);
/// An unknown troop stands in as plain infantry that costs nothing.
Troop troopOf(const GameSystem &game, const Scenario &scenario, const Unit &unit);
/// The list of the force's faction, and the troops that any faction may field.
QList<Troop> troopsFor(const GameSystem &game, const Scenario &scenario, const Force &force);

QList<TerrainKind> terrainKinds(const GameSystem &game, const Scenario &scenario);
TerrainKind kindOf(const GameSystem &game, const Scenario &scenario, const Terrain &piece);
MarkerKind tokenKindOf(TokenLook look);
/// A kind that the game doesn't know is a plain pin.
MarkerKind kindOf(const GameSystem &game, const Marker &marker);
/// The kind of hero that \a force would add next: a leader if it has none, and otherwise a follower.
const HeroKind &nextHeroKind(const GameSystem &game, const Force &force);

} // namespace fyrd
