#pragma once

#include "model/output/handout/UnitOdds.h"

#include <QJsonObject>

namespace fyrd {

/// The odds of \a matchUps at every strength of both units, as text for odds.js to pick from. Where that would be too
/// much for one page, it is at every second strength, or every third.
QJsonObject oddsAtEveryStrength(const Table &table, const UnitOdds &matchUps, const Progress &progress);

} // namespace fyrd
