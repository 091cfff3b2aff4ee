#pragma once

#include "Systems.h"

namespace fyrd {

/// The scenarios that come with Fyrd, the one to start with first.
QList<Scenario> shippedScenarios(const Systems &systems);
/// Reads only the first, which is quicker.
Scenario firstShippedScenario(const Systems &systems);

} // namespace fyrd
