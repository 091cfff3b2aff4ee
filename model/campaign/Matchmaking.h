#pragma once

#include "Ledger.h"

namespace fyrd {

// Between a campaign's battles and scenarios that weren't made with the campaign in mind.

/// Makes \a force, of \a played, the campaign's \a warband. Its units and heroes are matched by name, and then by kind.
void identify(const Ledger &ledger, const CampaignWarband &warband, const Scenario &played, Force &force);

/// A table for \a planned, with its warbands mustered and not yet deployed. It is \a open if that has the same set-up,
/// and else is made from \a seed.
Result<Scenario> scenarioFor(const Ledger &ledger, const CampaignBattle &planned, const Scenario &open, quint32 seed);

} // namespace fyrd
