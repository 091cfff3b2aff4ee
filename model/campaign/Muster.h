#pragma once

#include "Ledger.h"

namespace fyrd {

// Between a campaign and the scenarios in which its battles are fought.

/// The warband as it can take the field, without its wounded and captives. If its leader is one of them, the first fit
/// hero stands in.
Warband muster(const Ledger &ledger, const CampaignWarband &warband);

/// With every unit of both sides, and no losses yet.
BattleReport blankReport(const Ledger &ledger, const CampaignBattle &battle);

/// Of a scenario as the tracker has left it. Forces and heroes from elsewhere are left out, and such units are named.
Result<BattleReport> reportOf(const Ledger &ledger, const Scenario &played, std::optional<Role> winner);

} // namespace fyrd
