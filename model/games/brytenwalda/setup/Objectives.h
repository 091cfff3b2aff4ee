#pragma once

#include "Layout.h"
#include "model/games/brytenwalda/battle/Battlefield.h"

namespace fyrd::brytenwalda {

// The objectives of the book's set-ups, as the tokens and the goals that the engine plays.

/// Adds the relics or the victim. This comes before the scenario's own tokens.
void addPrize(Battlefield &field, const Table &table, const Layout &layout);
/// Adds the set-up's goals and its fallback, for a scenario that has no goals of its own. Returns false if the table
/// lacks what the set-up is fought over.
bool addObjective(Battlefield &field, const Table &table, const Layout &layout);
/// The first piece that is marked as the objective, or null.
const Table::Piece *objectiveOn(const Table &table);

} // namespace fyrd::brytenwalda
