#pragma once

#include "model/skirmish/battle/Rules.h"

namespace fyrd::skirmish {

/// See Generator::generate().
Result<Scenario> generateScenario(const GameSystem &game, const Rules &rules, const Scenario &blank, quint32 seed);

} // namespace fyrd::skirmish
