#pragma once

#include "Ledger.h"

namespace fyrd {

// Links a campaign's battles to scenarios that weren't made with the campaign in mind.

/// Marks \a force, in \a played, as the campaign's \a warband. Units and heroes are matched by name, and then by kind.
void identify(const Ledger &ledger, const CampaignWarband &warband, const Scenario &played, Force &force);

/// Returns a table for \a planned, with its warbands mustered and not yet deployed. The table is that of \a open if the
/// set-up is the same, or else is generated from \a seed.
Result<Scenario> scenarioFor(const Ledger &ledger, const CampaignBattle &planned, const Scenario &open, quint32 seed);

} // namespace fyrd
