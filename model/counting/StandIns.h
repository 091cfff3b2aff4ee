#pragma once

#include "model/game/GameSystem.h"
#include "model/game/Referee.h"
#include "model/table/Table.h"

namespace fyrd {

// A game that has no fighting rules of its own can borrow another's, whose troops then stand in for its two units.

/// A counted battle of \a other, in which the fight's unit and its target are of these \a troops. Each has the models
/// that it has left, or as many of them as its troop may have.
Scenario standInTable(const GameSystem &other, const Table &counted, const Fight &fight,
                      const std::array<QString, 2> &troops);
/// Adds the models that the stand-ins lost in \a fought to the two units' losses.
void enterStandInLosses(Scenario &battle, const Fight &fight, const Scenario &fought);

} // namespace fyrd
