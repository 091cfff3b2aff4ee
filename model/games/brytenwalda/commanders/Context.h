#pragma once

#include "FightEvaluator.h"
#include "Jobs.h"
#include "Routes.h"

namespace fyrd::brytenwalda {

/// What a thinking commander consults, and the moment that it is thinking about.
struct Context {
    Context(const Battlefield &field, const Routes &routes, FightEvaluator &evaluator, const BattleState &state,
            Role side);

    const Battlefield &field;
    const Routes &routes;
    FightEvaluator &evaluator;
    const BattleState &state;
    Role side;
    Armies armies;
    GoalWeights weights;
    /// How hard the side must press: 1 at first, and more as time passes, above all if the clock is against it.
    double urgency = 1;

    /// What the side's urgency adds to the worth of a charge.
    double eagerness() const;
    /// The extra worth of attacking \a foe, for what it is doing about the goals.
    double bountyOn(int foe) const;
    /// The charge must be legal. \a from and \a foe are the two units as they would then stand.
    double gainOfCharge(int charger, const Formation &from, int target, const Formation &foe) const;
    double gainOfShot(int shooter, int target, int bonus = 0) const;
    const std::optional<Job> &jobOf(int unit) const;
    /// Whether any goal is served by having \a token; with \a onlyOwn, any of the side's own.
    bool isWanted(int token, bool onlyOwn = false) const;

private:
    // These are worked out when they are first wanted.
    mutable Jobs m_jobs;
    mutable BattleState::Few<double> m_bounties;
};

} // namespace fyrd::brytenwalda
