#pragma once

#include "Context.h"

namespace fyrd::brytenwalda {

// How the battle and a unit's job look to a commander, before he thinks of any order.

Features<OfBattle> battleAsSeenBy(const Context &context, Role own);

Features<OfDuty> dutyOf(const Context &context, int unit);

} // namespace fyrd::brytenwalda
