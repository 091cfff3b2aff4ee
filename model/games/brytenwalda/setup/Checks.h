#pragma once

#include "Layout.h"
#include "Report.h"

namespace fyrd::brytenwalda {

/// Features, rivers, the attacker's action, objectives and markers.
void checkTerrain(const Table &table, Report &report);
/// Where the deployed units stand.
void checkDeployment(const Table &table, Report &report);
/// The list rules, which count undeployed units too.
void checkWarbands(const Table &table, Report &report);

} // namespace fyrd::brytenwalda
