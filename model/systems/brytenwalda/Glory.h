#pragma once

#include "model/systems/CampaignRules.h"

namespace fyrd::brytenwalda {

CampaignRules makeCampaignRules();

} // namespace fyrd::brytenwalda
