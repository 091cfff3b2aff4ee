#pragma once

#include "Balance.h"

namespace fyrd {

/// What the search came to, in a sentence that leads up to its offers.
QString outcomeOf(const Balancing &balancing);
/// What cunning commanders make of an offer.
QString describeConfirmation(const BattleTotals &totals);
QStringList summaryOf(const Balancing &balancing);
QJsonObject toJson(const Balancing &balancing);

} // namespace fyrd
