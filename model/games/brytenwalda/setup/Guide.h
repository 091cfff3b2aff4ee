#pragma once

#include "model/table/SetupRules.h"

namespace fyrd::brytenwalda {

/// The scenario's set-up in the order that the rulebook plays it, and how far the table has got.
QList<GuideStep> guideSteps(const Table &table, const QList<Finding> &findings, LengthUnit unit);

} // namespace fyrd::brytenwalda
