#pragma once

#include "Context.h"

namespace fyrd::brytenwalda {

// How a thinking commander sees a scenario's own goals. He tries to thwart the enemy's as well as to meet his own.

/// From 0 to 1, for a goal that is pending; or 2, if it wins outright.
double weightOf(const Battlefield &field, const BattleState &state, int goal);
/// The goal's weight, whether or not it has been met.
double fullWeightOf(const Battlefield &field, const BattleState &state, int goal);
/// How much of the usual bounty there is on \a unit, for what it is to any goal.
double bountyShareOf(const Battlefield &field, const BattleState &state, int unit);
/// The goal that \a unit had best work on, if its friends don't cover them all.
std::optional<int> goalFor(const Context &context, int unit);
/// The goal must have a site or an edge.
Way wayTo(const Context &context, const Formation &unit, int goal);

} // namespace fyrd::brytenwalda
