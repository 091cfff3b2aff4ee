#pragma once

#include "Campaign.h"
#include "model/base/Database.h"

namespace fyrd {

// The tables of a .fyrdcamp file. Each step has its own rows for the rosters, and for the battles that it added.

/// Each entry takes the schema from one version to the next. Add to the end; never change one.
Migrations campaignSchema();

Result<CampaignHistory> readSteps(const Database &database);
/// Steps are numbered from 0. Call these within a transaction.
Result<> insertStep(const Database &database, qsizetype number, const CampaignStep &step, const Campaign &before,
                    const Campaign &after);
Result<> deleteStep(const Database &database, qsizetype number);

} // namespace fyrd
