#pragma once

#include "model/engine/thinking/GoalWeights.h"
#include "model/games/brytenwalda/battle/Goals.h"

namespace fyrd::brytenwalda {

/// Where the goals draw a unit, as its enemy would guess.
struct Errand {
    Ray way; ///< Straight to the place.
    double stride = 0; ///< How far the unit goes in a turn.
    double stake = 0; ///< How much it would be worth to stop the unit, on the scale of a bounty; 0 if it has no errand.

    /// Where the unit will be after so many \a turns.
    QPointF after(double turns) const { return way.at(std::min(way.length, turns * stride)); }
};

Errand errandOf(const Battlefield &field, const BattleState &state, const GoalWeights &weights, int unit);

/// The point at which \a goal would be met by something that is now at \a from. The goal must have a place or an edge.
QPointF destinationOf(const Battlefield &field, const BattleState &state, const BattleGoal &goal, QPointF from);

} // namespace fyrd::brytenwalda
