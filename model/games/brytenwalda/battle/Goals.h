#pragma once

#include "Play.h"
#include "model/engine/play/Deeds.h"

namespace fyrd::brytenwalda {

// How Brytenwalda's units meet goals.

/// Whether \a unit is on the table, not fleeing, and at the goal's place.
inline bool occupies(const Battlefield &field, const BattleState &state, int unit, const BattleGoal &goal)
{
    const Formation &self = state.units[unit];
    return self.isOnTable() && !self.fleeing && isAt(field, state, goal, unit, self.box);
}

/// The goal that is met by staying at a place for some turns, as a building is plundered; or null.
const BattleGoal *settlingGoalOf(const Battlefield &field);
/// Runs at the end of a turn, before the goals are scored.
void countTurnsSettled(Play &play);

} // namespace fyrd::brytenwalda
