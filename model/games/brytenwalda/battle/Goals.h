#pragma once

#include "Play.h"

namespace fyrd::brytenwalda {

// A scenario's own goals.

/// Whether \a unit counts for or against holding \a site.
inline bool occupies(const Formation &unit, const Site &site)
{
    return unit.isOnTable() && !unit.fleeing && site.holds(unit.box);
}
/// A goal that names a secret reserve is as secret as the reserve.
inline bool isKnown(const BattleState &state, const BattleGoal &goal)
{
    return goal.targetUnit == nobody || !state.records[goal.targetUnit].isUnknown;
}
bool touchesEdge(const Ground &ground, const Box &place, Edge edge);
/// Whether \a goal has yet to be met, and still could be.
bool isPending(const Battlefield &field, const BattleState &state, int goal);
int modelsLeftBy(const BattleState &state, Role side, Edge edge);

/// Lets \a unit leave by a goal's edge, after a Forward or a March.
void offerExit(Play &play, int unit);
/// Marks what has been met. A place is held only at the end of a turn.
void noteGoals(Play &play, bool turnEnds);

/// Empty unless a goal that wins outright has been met.
std::optional<Conclusion> conclusionByGoals(const Battlefield &field, const BattleState &state);
/// The points for a goal that wins outright. No sum of other goals comes to as much.
inline constexpr int outright = Goal::maxPoints * Scenario::maxTerms;
ByRole<int> pointsOf(const Battlefield &field, const BattleState &state);
/// The points if nothing more were to happen, so that every place that is held now is still held in its turn.
ByRole<int> pointsAtTheEnd(const Battlefield &field, const BattleState &state);
/// Judges the battle by pointsAtTheEnd().
Conclusion verdictOnGoals(const Battlefield &field, const BattleState &state);

} // namespace fyrd::brytenwalda
