#pragma once

#include "model/game/CampaignRules.h"

namespace fyrd::brytenwalda {

CampaignRules makeCampaignRules();

} // namespace fyrd::brytenwalda
