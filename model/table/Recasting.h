#pragma once

#include "model/scenario/Scenario.h"

namespace fyrd {

class GameSystem;

/// Gives the parts that a force's \a former units played in the scenario's terms to the units that it has now. The
/// same share of them waits in reserve, and a term that named a unit names its like: the leader's for the leader's,
/// and otherwise the one in the same place in the list.
void recast(const GameSystem &game, Scenario &scenario, Role role, const QList<Unit> &former);

} // namespace fyrd
