#pragma once

#include "RefereedSkirmish.h"

namespace fyrd::skirmish {

/// Puts the two units of \a fight on open ground of their own, in the state that the counted battle has for them, and
/// gives the order. \a field is the survey of that battle, \a counted.
Result<Moment> stageFight(const GameSystem &game, const Scenario &counted, Battlefield field, const Fight &fight);

/// The counted battle as its map has it.
Moment onlookerAt(const GameSystem &game, const Scenario &counted, Battlefield field);

} // namespace fyrd::skirmish
