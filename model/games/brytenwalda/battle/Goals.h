#pragma once

#include "Play.h"
#include "model/engine/Verdict.h"

namespace fyrd::brytenwalda {

// How Brytenwalda's units meet goals.

UnitFacts factsOf(const Battlefield &field, const BattleState &state, int unit);
Armies armiesOf(const Battlefield &field, const BattleState &state);

/// Whether \a unit is on the table, not fleeing, and at the goal's place.
inline bool occupies(const Battlefield &field, const BattleState &state, int unit, const BattleGoal &goal)
{
    const Formation &self = state.units[unit];
    return self.isOnTable() && !self.fleeing && isAt(field, state, goal, unit, self.box);
}

/// The goal that is met by staying at a place for some turns, as a building is plundered; or null.
const BattleGoal *settlingGoalOf(const Battlefield &field);
/// The task that \a unit would try by standing where it is; or nobody.
int taskOf(const Battlefield &field, const BattleState &state, int unit);

/// Has \a unit, which has stood or obeyed Halt, try any task that it is at.
void attemptTask(Play &play, int unit);
/// Lets \a unit leave by a goal's edge, after a Forward or a March.
void offerExit(Play &play, int unit);
/// Has the units that have just acted search, take or deliver tokens.
void handleTokens(Play &play);
/// Runs at the end of a turn, before the goals are scored.
void countTurnsSettled(Play &play);
void noteGoals(Play &play, ScoringTime time);

} // namespace fyrd::brytenwalda
