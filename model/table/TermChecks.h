#pragma once

#include "Findings.h"
#include "Table.h"

namespace fyrd {

// The checks of a scenario's own terms, which are the same in every game.

inline constexpr QLatin1String outsideZone("outside-zone");
inline constexpr QLatin1String missingReference("missing-reference");
inline constexpr QLatin1String impossibleGoal("impossible-goal");
inline constexpr QLatin1String idleTerm("idle-term");
inline constexpr QLatin1String beyondCupboard("cupboard");

/// Whether the battle is sure to be over before \a turn.
inline bool isAfterTheEnd(const Scenario &scenario, int turn)
{
    return scenario.turns > 0 && turn > scenario.turns + (scenario.ending.extraTurnOn > 0 ? 1 : 0);
}

QList<CheckRule> termRules(const QString &article);
void checkTerms(const Table &table, Findings &findings);

} // namespace fyrd
