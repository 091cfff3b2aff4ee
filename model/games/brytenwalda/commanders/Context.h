#pragma once

#include "FightEvaluator.h"
#include "Perception.h"
#include "Reach.h"
#include "TurnPlan.h"
#include "Weights.h"

namespace fyrd::brytenwalda {

/// What a thinking commander keeps from one decision to the next. It serves one Context at a time.
struct Staff {
    const Battlefield &field;
    const Routes &routes;
    const Weights &weights;
    FightEvaluator evaluator{field};
    Workings workings{weights.network};
    ByRole<TurnPlan> plans;
    ByRole<Chooser> planners;
    int mostFoes = Sketch::mostFoes; ///< The commander heeds only so many of the enemies who are nearest to a unit.
};

/// The moment that a commander is thinking about, as one side sees it.
struct Context {
    Context(Staff &staff, const BattleState &state, Role side);
    Q_DISABLE_COPY_MOVE(Context)
    ~Context() = default;

    const Battlefield &field;
    const Routes &routes;
    const Weights &learnt;
    FightEvaluator &evaluator;
    Workings &workings;
    const BattleState &state;
    Role side;
    Armies armies;
    GoalWeights weights;
    std::optional<Role> ahead; ///< Who would win if the battle were called off.
    Perception perception;

    /// The turns after this one in which the side means to win.
    int turnsLeft() const { return std::max(field.isOpenEnded() ? 4 : 0, field.horizon - state.turn); }
    /// The turns since the last melee, once the armies have had time to close.
    int quietTurns() const { return std::max(0, state.turn - 1 - std::max(state.lastMelee, 3)); }
    /// How much the side needs something to happen: from 0 for one that is ahead, to about 1.5 for one that is running
    /// out of time. Both grow by up to 5 as a long battle drags on.
    double urgency() const;
    /// The extra worth of attacking \a foe, for what it is doing about the goals: about 1 for a relic's carrier.
    double bountyOn(int foe) const;
    /// What \a charger would gain on open ground, whether it begins a melee, joins one or chases fugitives.
    double gainOfCharge(int charger, int target) const;
    double gainOfShot(int shooter, int target, int bonus = 0) const;
    /// The fewest marches in which a unit of \a whose that is free could get to \a place, as the crow flies.
    double marchesTo(QPointF place, Role whose) const;

    /// Makes the side's choices of jobs and quarries.
    Chooser &planner() const { return m_staff.planners[side]; }
    const std::optional<Job> &jobOf(int unit) const;
    /// Whether any goal is served by having \a token; with \a onlyOwn, any of the side's own.
    bool isWanted(int token, bool onlyOwn = false) const;
    /// The leader of the unit's command, or null.
    const Formation *leaderOf(int unit) const;
    /// Whether \a unit, of either side, could be given a new order.
    bool isInCommand(int unit) const;
    /// Whether the unit won't be able to move when it is next activated.
    bool isStuck(int unit) const
    {
        return state.isWaiting(unit) ? state.units[unit].pinned : state.records[unit].standsNextTurn;
    }

private:
    Staff &m_staff;
    mutable const Jobs *m_jobs = nullptr;
    mutable Few<std::optional<double>> m_bounties;
    mutable ByRole<std::array<std::optional<const Formation *>, Command::most>> m_leaders;
};

} // namespace fyrd::brytenwalda
