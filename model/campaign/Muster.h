#pragma once

#include "Ledger.h"

namespace fyrd {

// Carries warbands from a campaign into a scenario, and the battle's results back.

/// The warband as it can take the field, without its wounded and captives. If its leader is one of them, the first fit
/// hero stands in.
Warband muster(const Ledger &ledger, const CampaignWarband &warband);

/// Returns a report with every unit of both sides, and no losses yet.
BattleReport blankReport(const Ledger &ledger, const CampaignBattle &battle);

/// Reports on a scenario as its battle left it. Outside forces and heroes are left out; outside units are only named.
Result<BattleReport> reportOf(const Ledger &ledger, const Scenario &played, std::optional<Role> winner);

} // namespace fyrd
