#pragma once

#include "Rules.h"

namespace fyrd::skirmish {

/// Makes a scenario ready to be played from its beginning, whatever a counted battle has recorded in it. The \a rules
/// must outlive the battlefield.
Result<Battlefield> surveyBattlefield(const GameSystem &game, const Rules &rules, const Scenario &scenario,
                                      const TrialPrices &prices = {});

} // namespace fyrd::skirmish
