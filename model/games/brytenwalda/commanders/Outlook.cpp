#include "model/games/brytenwalda/commanders/Outlook.h"

#include "model/games/brytenwalda/battle/Orders.h"
#include "model/games/brytenwalda/rules/Command.h"

#include <algorithm>

namespace fyrd::brytenwalda {

namespace {

void noteJob(Features<OfUnit> &features, const Context &context, int unit, const Job &job)
{
    using enum OfUnit;
    const Formation &self = context.state.units[unit];
    const BattleGoal &goal = context.field.goals[job.goal];
    constexpr std::array kinds{Holds, Works, Denies, Denies, Leaves, Fetches, Leaves, Escorts, Denies};
    features.set(kinds[size_t(job.kind)], job.guards ? 0 : 1);
    features.set(Guards, job.guards);
    features.set(JobWeight, job.weight / 2);

    const Way way = wayTo(context.field, context.routes.atlasFor(self), context.state, job, self.side);
    const double length = way.lengthFrom(self.centre());
    features.set(FoesRaceToJob, 2 / (2 + context.marchesTo(way.end, opposite(self.side))));
    const int turns = 1
                      + (goal.kind == Goal::Kind::Hold && !isWork(goal)
                             ? std::clamp(goal.opens - context.state.turn, 0, context.turnsLeft())
                             : context.turnsLeft());
    features.set(JobDistance, std::min(2.0, length / 30));
    features.set(JobHaste,
                 std::min(1.5, (length / std::max(1.0, reachOf(self, Gait::March)) + 0.5 + goal.turnsSettled) / turns));
    features.set(JobPressure, goal.role == self.side && !job.guards ? features[JobWeight] * features[JobHaste] : 0);
    features.set(IsAtJob, goal.hasPlace() && occupies(context.field, context.state, unit, goal));
}

void noteOpenings(Features<OfUnit> &features, const Context &context, int unit)
{
    using enum OfUnit;
    for (const Opening &opening : context.openingsOf(unit)) {
        const bool isWaiting = context.state.isWaiting(opening.target);
        const double menace = isWaiting ? context.menaceOf(opening.target) : 0;
        features.raise(context.state.units[opening.target].engaged ? JoinGain
                       : isWaiting                                 ? ChargeOnWaiting
                                                                   : ChargeGain,
                       opening.charge);
        features.raise(ShotGain, opening.shot);
        features.raise(ChargeOnMenace, opening.reaches * menace);
        features.raise(ShotOnMenace, opening.shot * menace);
        features.raise(AttackOnBounty, (opening.reaches + opening.shot) * context.bountyOn(opening.target));
    }
}

void noteDangers(Features<OfUnit> &features, const Context &context, int unit, int foe)
{
    using enum OfUnit;
    const bool isWaiting = context.state.isWaiting(foe);
    for (const Opening &opening : context.openingsOf(foe)) {
        if (opening.target != unit)
            continue;
        features.raise(isWaiting ? DangerNow : DangerLater, opening.charge);
        if (!isWaiting)
            continue;
        features.add(FoesToJoin, opening.reaches * worthOf(context.state.units[foe]) / worthUnit);
        features.add(FireNow, 2 * opening.shot);
        features.raise(IsFirstVictim, opening.best() - context.menaceOf(foe, unit));
    }
}

} // namespace

Features<OfBattle> outlookOf(const Context &context)
{
    using enum OfBattle;
    const BattleState &state = context.state;
    const Role own = context.side;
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
    features.set(Lateness, std::min(1.0, double(state.turn) / context.field.horizon));
    features.set(Haste, 1.0 / (1 + context.turnsLeft()));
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
    features.set(HasGoals, !context.weights.isEmpty());
    for (int goal = 0; goal < context.weights.size(); ++goal)
        features.raise(context.field.goals[goal].role == own ? OwnGoalWeight : EnemyGoalWeight,
                       context.weights[goal] / 2);
    features.set(LossesDecide, context.field.fallback.goesByLosses);
    features.set(Smallness, std::min(2.0, 1000 / whole));
    features.set(IsLastUnit, steady[own] == 1);
    return features;
}

Features<OfUnit> traitsOf(const Context &context, int unit)
{
    using enum OfUnit;
    const BattleState &state = context.state;
    const Formation &self = state.units[unit];
    const Formation *leader = context.leaderOf(unit);

    Features<OfUnit> features;
    features.set(Worth, std::min(3.0, worthOf(self) / worthUnit));
    features.set(Strength, double(self.models) / context.field.roster[unit].models);
    features.set(Leads, leader == &self);
    features.set(Shoots, std::min(1.5, self.profile.range() / 20));
    features.set(Rides, self.rides());
    features.set(IsImpetuous, self.has(Talent::Impetuous));
    features.set(IsEngaged, self.engaged);
    features.set(IsFleeing, self.fleeing);
    features.set(IsPinned, self.pinned);
    features.set(IsOutOfCommand, !context.isInCommand(unit));
    features.set(Disobeys, self.bold ? 0 : 2 * (1 - chanceAt(orderCheck(self, state.turn <= 1, !leader), self)));
    features.set(IsInShieldwall, self.shieldwall);
    features.set(Bounty, context.bountyOn(unit));
    features.set(Carries, state.tokenOf(unit) != nobody);

    double nearestSquared = never;
    for (const Formation &other : state.units) {
        if (const QPointF between = other.centre() - self.centre(); other.isEnemyOf(self))
            nearestSquared = std::min(nearestSquared, dot(between, between));
    }
    features.set(Nearness, std::max(0.0, 1.5 - std::sqrt(nearestSquared) / 30));
    features.set(StandsHigh,
                 context.routes.raster().isOnHill(self.centre()) || context.routes.raster().isByWall(self.centre()));
    return features;
}

Features<OfUnit> outlookOf(const Context &context, int unit)
{
    using enum OfUnit;
    const BattleState &state = context.state;
    const Formation &self = state.units[unit];
    Features<OfUnit> features = traitsOf(context, unit);
    if (const std::optional<Job> &job = context.jobOf(unit))
        noteJob(features, context, unit, *job);

    const int opponent = self.engaged ? state.opponentOf(unit) : nobody;
    if (self.engaged)
        features.set(MeleeBalance, std::clamp(context.evaluator.fightOn(state, unit) / gainUnit, -3.0, 3.0));
    const Formation *leader = context.leaderOf(unit);
    features.set(IsMarching, self.marching);
    features.set(LeaderIsWaiting, leader && leader != &self && state.isWaiting(state.indexOf(leader)));
    noteOpenings(features, context, unit);
    for (int index = 0; index < state.count(); ++index) {
        const Formation &other = state.units[index];
        if (other.isEnemyOf(self)) {
            if (self.box.mayBeWithin(other.box, std::max(other.profile.range(), other.profile.doubleMove())))
                noteDangers(features, context, unit, index);
            if (state.isWaiting(index)
                && self.box.mayBeWithin(other.box, self.profile.doubleMove() + other.profile.doubleMove()))
                features.set(FoesWaitingNear, std::min(2.0, features[FoesWaitingNear] + 0.5));
        } else if (opponent != nobody && state.isWaiting(index)
                   && state.units[opponent].box.mayBeWithin(other.box, other.profile.doubleMove())) {
            for (const Opening &opening : context.openingsOf(index))
                features.add(FriendsToJoin,
                             opening.target == opponent ? opening.reaches * worthOf(other) / worthUnit : 0);
        }
    }
    return features;
}

} // namespace fyrd::brytenwalda
