#pragma once

#include "FightEvaluator.h"
#include "Routes.h"

namespace fyrd::brytenwalda {

/// What a thinking commander consults, and the moment that it is thinking about.
struct Context {
    const Battlefield &field;
    const Routes &routes;
    FightEvaluator &evaluator;
    const BattleState &state;
    /// How hard the side must press: 1 at first, and more as time passes, above all if the clock is against it.
    double urgency = 1;

    /// What the side's urgency adds to the worth of a charge.
    double eagerness() const;
    /// The extra worth of attacking \a foe, for what it is doing about the objective.
    double bountyOn(int foe) const;
    /// The charge must be legal. \a from and \a foe are the two units as they would then stand.
    double gainOfCharge(int charger, const Formation &from, int target, const Formation &foe) const;
    double gainOfShot(int shooter, int target, int bonus = 0) const;
};

double urgencyOf(const Battlefield &field, const BattleState &state, Role side);

} // namespace fyrd::brytenwalda
