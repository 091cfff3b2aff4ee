#include "model/games/brytenwalda/commanders/Outlook.h"

#include "model/games/brytenwalda/battle/Orders.h"
#include "model/games/brytenwalda/rules/Command.h"

#include <algorithm>

namespace fyrd::brytenwalda {

namespace {

void noteJob(Features<OfDuty> &features, const Context &context, int unit, const Job &job)
{
    using enum OfDuty;
    const Formation &self = context.state.units[unit];
    const BattleGoal &goal = context.field.goals[job.goal];
    constexpr std::array kinds{Holds, Works, Denies, Denies, Leaves, Fetches, Leaves, Escorts, Denies};
    features.set(kinds[size_t(job.kind)], job.guards ? 0 : 1);
    features.set(Guards, job.guards);
    features.set(Weight, job.weight / 2);

    const Way way = wayTo(context.field, context.routes.atlasFor(self), context.state, job, self.side);
    const double length = way.lengthFrom(self.centre());
    features.set(FoesRace, 2 / (2 + context.marchesTo(way.end, opposite(self.side))));
    const int turns = 1
                      + (goal.kind == Goal::Kind::Hold && !isWork(goal)
                             ? std::clamp(goal.opens - context.state.turn, 0, context.turnsLeft())
                             : context.turnsLeft());
    features.set(Distance, std::min(2.0, length / 30));
    features.set(Haste,
                 std::min(1.5, (length / std::max(1.0, reachOf(self, Gait::March)) + 0.5 + goal.turnsSettled) / turns));
    features.set(Pressure, goal.role == self.side && !job.guards ? features[Weight] * features[Haste] : 0);
    features.set(IsThere, goal.hasPlace() && occupies(context.field, context.state, unit, goal));
}

} // namespace

Features<OfBattle> battleAsSeenBy(const Context &context, Role own)
{
    using enum OfBattle;
    const BattleState &state = context.state;
    const Role enemy = opposite(own);

    ByRole<double> strength;
    ByRole<double> shooters;
    ByRole<int> waiting;
    ByRole<int> steady;
    for (int index = 0; index < state.count(); ++index) {
        const Formation &unit = state.units[index];
        waiting[unit.side] += state.isWaiting(index);
        if (!context.armies[index].isSteady())
            continue;
        ++steady[unit.side];
        strength[unit.side] += worthOf(unit);
        shooters[unit.side] += unit.shoots() ? worthOf(unit) : 0;
    }
    const double whole = std::max(1.0, strength[own] + strength[enemy]);
    const ByRole<int> points = pointsOf(context.field, state);

    Features<OfBattle> features;
    features.set(One, 1);
    features.set(Lateness, std::min(1.0, double(state.turn) / context.field.horizon));
    features.set(Haste, 1.0 / (1 + context.turnsLeft()));
    features.set(TurnsLeft, std::min(1.5, context.turnsLeft() / 8.0));
    features.set(IsOpenEnded, context.field.horizon >= 20);
    features.set(IsLastTurn, context.turnsLeft() == 0);
    features.set(IsAhead, context.ahead == own);
    features.set(IsBehind, context.ahead == enemy);
    features.set(LateLead, (features[IsAhead] - features[IsBehind]) * 3 / (3 + context.turnsLeft()));
    features.set(LeadInStrength, 2 * (strength[own] - strength[enemy]) / whole);
    features.set(LeadInShooters, 2 * (shooters[own] - shooters[enemy]) / whole);
    if (points[own] != points[enemy])
        features.set(
            LeadInPoints,
            std::clamp((points[own] - points[enemy]) / richestGoalOf(context.field, context.armies), -1.5, 1.5));
    features.set(QuietTurns, std::min(1.0, context.quietTurns() / 5.0));
    features.set(OwnWaiting, std::min(1.5, waiting[own] / 4.0));
    features.set(EnemyWaiting, std::min(1.5, waiting[enemy] / 4.0));
    features.set(HasLastWord, waiting[enemy] == 0);
    features.set(IsToAct, state.toAct == own);
    features.set(HasGoals, !context.weights.isEmpty());
    for (int goal = 0; goal < context.weights.size(); ++goal)
        features.raise(context.field.goals[goal].role == own ? OwnGoalWeight : EnemyGoalWeight,
                       context.weights[goal] / 2);
    features.set(LossesDecide, context.field.fallback.goesByLosses);
    features.set(Smallness, std::min(2.0, 1000 / whole));
    features.set(IsLastUnit, steady[own] == 1);
    features.set(FacesLastUnit, steady[enemy] == 1);
    return features;
}

Features<OfDuty> dutyOf(const Context &context, int unit)
{
    Features<OfDuty> duty;
    if (const std::optional<Job> &job = context.jobOf(unit))
        noteJob(duty, context, unit, *job);
    const int leader = context.state.indexOf(context.leaderOf(unit));
    duty.set(OfDuty::LeaderIsWaiting, leader != nobody && leader != unit && context.state.isWaiting(leader));
    return duty;
}

} // namespace fyrd::brytenwalda
