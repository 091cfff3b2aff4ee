#pragma once

#include "Findings.h"
#include "Table.h"

namespace fyrd {

// The checks of a scenario's own terms, which are the same in every game.

inline constexpr QLatin1String outsideZone("outside-zone");

QList<CheckRule> termRules(const QString &article);
void checkTerms(const Table &table, Findings &findings);

} // namespace fyrd
