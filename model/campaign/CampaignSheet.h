#pragma once

#include "model/campaign/Ledger.h"
#include "model/output/print/Printout.h"

namespace fyrd {

/// Standings, battles, every roster and the chronicle.
Result<Printout> planCampaignSheet(const GameSystem &game, const CampaignHistory &history, Paper paper);

} // namespace fyrd
