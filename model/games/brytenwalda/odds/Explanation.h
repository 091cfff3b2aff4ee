#pragma once

#include "Charge.h"
#include "MultipleCombat.h"
#include "Shooting.h"
#include "model/odds/Odds.h"

namespace fyrd::brytenwalda {

// The working behind each answer, in the player's words.

Working explainScore(const Fighter &own, const Fighter &enemy, Footing footing, MeleeStat stat);
QList<Working::Line> explainApproach(const Approach &approach, const Fighter &attacker, const Fighter &defender,
                                     const Charge &charge);
QList<Working::Line> explainFirstRound(const Melee &melee, const Fighter &attacker, const Fighter &defender);
QList<Working> explainShot(const Fighter &shooter, const Fighter &target, const QList<int> &linked, const Shot &shot,
                           double steady);
QList<Working> explainMultipleCombat(const MultipleCombat &combat, const Fighter &charger, const Fighter &ally,
                                     const Fighter &enemy, MeleeStat stat);
Working explainQualityCheck(const Fighter &unit, bool heroRerolls, double passes, const QString &article);

} // namespace fyrd::brytenwalda
