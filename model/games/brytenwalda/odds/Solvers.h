#pragma once

#include "Situation.h"
#include "model/odds/Procedure.h"

namespace fyrd::brytenwalda {

/// The reactions, as a form offers them.
QList<Choice> reactionChoices();

/// The odds of a legal charge after so many \a rounds, which may be Input::unlimited.
Odds oddsOfCharge(const ChargeSituation &situation, MeleeStat stat, int rounds);

// Each refuses what the rules forbid, runs the dice, and puts the result in the terms of its procedure.

Answer solveCharge(const Fighter &attacker, const Fighter &defender, const Request &request, Detail detail);
Answer solveMelee(const Fighter &attacker, const Fighter &defender, const Request &request, Detail detail);
Answer solveShot(const Fighter &shooter, const Fighter &target, const Request &request, Detail detail);
Answer solveMultipleCombat(const Fighter &attacker, const Fighter &ally, const Fighter &defender,
                           const Request &request, Detail detail);
Answer solveOrder(const Fighter &unit, const Request &request, Detail detail);
Answer solveCrossing(const Fighter &unit, const Request &request, Detail detail);

} // namespace fyrd::brytenwalda
