#pragma once

#include "Errands.h"
#include "FightEvaluator.h"
#include "Reach.h"
#include "TurnPlan.h"
#include "Weights.h"

namespace fyrd::brytenwalda {

/// What a thinking commander keeps from one decision to the next.
struct Staff {
    const Battlefield &field;
    const Routes &routes;
    const Weights &weights;
    FightEvaluator evaluator{field};
    ByRole<TurnPlan> plans;
    ByRole<Chooser> planners;
};

/// An attack that a unit could make from where it stands. Gains are in gainUnit.
struct Opening {
    int target = nobody;
    double reaches = 0; ///< The chance that a charge would be legal.
    double charge = 0; ///< That chance times the gain, with a little added for having the choice.
    double shot = 0;

    double best() const { return std::max(charge, 2 * shot); }
};
using Openings = SmallList<Opening, 6>;

/// The moment that a commander is thinking about, as one side sees it.
struct Context {
    Context(Staff &staff, const BattleState &state, Role side);

    const Battlefield &field;
    const Routes &routes;
    FightEvaluator &evaluator;
    const BattleState &state;
    Role side;
    Armies armies;
    GoalWeights weights;
    std::optional<Role> ahead; ///< Who would win if the battle were called off.

    /// The turns after this one in which the side means to win.
    int turnsLeft() const { return std::max(field.isOpenEnded() ? 4 : 0, field.horizon - state.turn); }
    /// The turns since the last melee, once the armies have had time to close.
    int quietTurns() const { return std::max(0, state.turn - 1 - std::max(state.lastMelee, 3)); }
    /// How much the side needs something to happen: from 0 for one that is ahead, to about 1.5 for one that is running
    /// out of time.
    double urgency() const;
    /// The extra worth of attacking \a foe, for what it is doing about the goals: about 1 for a relic's carrier.
    double bountyOn(int foe) const;
    /// What \a charger would gain on open ground, whether it begins a melee, joins one or chases fugitives.
    double gainOfCharge(int charger, int target) const;
    double gainOfShot(int shooter, int target, int bonus = 0) const;
    /// The attacks of a unit of either side.
    const Openings &openingsOf(int unit) const;
    /// The best of them, but for any on \a spared.
    double menaceOf(int unit, int spared = nobody) const;
    Errand errandOf(int unit) const { return brytenwalda::errandOf(field, state, weights, unit); }
    /// The fewest marches in which a unit of \a whose that is free could get to \a place, as the crow flies.
    double marchesTo(QPointF place, Role whose) const;

    /// Makes the side's choices of jobs and quarries.
    Chooser &planner() const { return m_staff.planners[side]; }
    const Weights &policies() const { return m_staff.weights; }
    const std::optional<Job> &jobOf(int unit) const;
    /// Whether any goal is served by having \a token; with \a onlyOwn, any of the side's own.
    bool isWanted(int token, bool onlyOwn = false) const;
    /// The leader of the unit's command, or null.
    const Formation *leaderOf(int unit) const;
    /// Whether \a unit, of either side, could be given a new order.
    bool isInCommand(int unit) const;

private:
    Staff &m_staff;
    // These are worked out when they are first wanted.
    mutable const Jobs *m_jobs = nullptr;
    mutable Few<std::optional<double>> m_bounties;
    mutable Few<std::optional<Openings>> m_openings;
    mutable ByRole<std::array<std::optional<const Formation *>, Command::most>> m_leaders;
};

} // namespace fyrd::brytenwalda
