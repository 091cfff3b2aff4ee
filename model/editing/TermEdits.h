#pragma once

#include "model/game/GameSystem.h"

namespace fyrd {

// Changes to a scenario's own terms. What is added starts out as something that makes sense on this table.

ItemId addZone(Scenario &scenario, const QPolygonF &outline);
/// Also clears the set-up's own victory text, which no longer applies.
void addGoal(const GameSystem &game, Scenario &scenario);
/// Gives the goal a target or an edge that suits its kind and its side, unless it has one.
void retarget(const Scenario &scenario, Goal &goal);
void addEffect(Scenario &scenario);
/// Takes a unit off the board to arrive later, as its side's other reserves do; or sends a reserve to the tray.
void setInReserve(Scenario &scenario, const ItemId &unit, bool inReserve);

} // namespace fyrd
