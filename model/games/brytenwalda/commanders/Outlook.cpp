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

    const double length = wayTo(context.field, context.routes, context.state, job, self).lengthFrom(self.centre());
    const int turns = 1
                      + (goal.kind == Goal::Kind::Hold && !isWork(goal)
                             ? std::clamp(goal.opens - context.state.turn, 0, context.turnsLeft())
                             : context.turnsLeft());
    features.set(JobDistance, std::min(2.0, length / 30));
    features.set(JobHaste,
                 std::min(1.5, (length / std::max(1.0, reachOf(self, Gait::March)) + 0.5 + goal.turnsSettled) / turns));
    features.set(IsAtJob, goal.hasPlace() && occupies(context.field, context.state, unit, goal));
}

void noteFoe(Features<OfUnit> &features, const Context &context, int unit, int index)
{
    using enum OfUnit;
    const BattleState &state = context.state;
    const Raster &raster = context.routes.raster();
    const Formation &self = state.units[unit];
    const Formation &foe = state.units[index];

    if (const double reaches = chanceOfReaching(raster, self, self.centre(), foe.box,
                                                self.engaged || self.fleeing ? 0 : chargeReachOf(self, foe));
        reaches > 0) {
        const double gain = reaches * (context.gainOfCharge(unit, index) / gainUnit + context.bountyOn(index) + 0.5);
        features.raise(foe.engaged ? JoinGain : state.isWaiting(index) ? ChargeOnWaiting : ChargeGain, gain);
    }
    if (self.shoots() && !self.engaged && !self.fleeing && !foe.engaged
        && hasShot(raster, self, self.centre(), foe.box))
        features.raise(ShotGain, context.gainOfShot(unit, index) / gainUnit);
    if (const double reaches = foe.engaged || foe.fleeing
                                   ? 0
                                   : chanceOfReaching(raster, foe, foe.centre(), self.box, chargeReachOf(foe, self));
        reaches > 0) {
        features.raise(state.isWaiting(index) ? DangerNow : DangerLater,
                       reaches * (context.gainOfCharge(index, unit) / gainUnit + 0.5));
        features.add(FoesToJoin, state.isWaiting(index) ? reaches * worthOf(foe) / worthUnit : 0);
    }
}

} // namespace

double chargeReachOf(const Formation &unit, const Formation &target)
{
    const bool isUnable
        = unit.shieldwall || isForbidden(unit, OrderKind::Charge) || (unit.rides() && target.has(Talent::Pikemen));
    return isUnable ? 0 : std::min(unit.profile.doubleMove(), unit.effects.sight);
}

double chanceOfReaching(const Raster &raster, const Formation &charger, QPointF from, const Box &target, double reach)
{
    const QPointF between = target.centre() - from;
    if (const double farthest = reach + 1 + charger.box.halfDepth() + target.radius();
        reach == 0 || dot(between, between) > farthest * farthest)
        return 0;
    // The charger may touch sooner than this says, with a corner.
    const double gap = target.distanceTo(from) - charger.box.halfDepth();
    if (gap >= reach + 1)
        return 0;
    Ray path = Ray::between(from, target.centre());
    path.length = gap;
    // A charger can often slide past what is in the way.
    return std::min(1.0, reach + 1 - gap) * (raster.freeLength(path, charger, Gait::Charge) < gap ? 0.15 : 1);
}

bool hasShot(const Raster &raster, const Formation &shooter, QPointF from, const Box &target)
{
    const double range = std::min(shooter.profile.range(), shooter.effects.sight) + shooter.box.halfDepth() + 0.5;
    const QPointF between = target.centre() - from;
    return dot(between, between) < (range + target.radius()) * (range + target.radius())
           && target.distanceTo(from) < range && !raster.blocksSight(Ray::between(from, target.centre()));
}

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
    const double ownReach = std::max(self.profile.doubleMove(), self.profile.range());
    for (int index = 0; index < state.count(); ++index) {
        const Formation &other = state.units[index];
        if (other.isEnemyOf(self)) {
            if (self.box.mayBeWithin(other.box, std::max(ownReach, other.profile.doubleMove())))
                noteFoe(features, context, unit, index);
        } else if (opponent != nobody && state.isWaiting(index) && !other.engaged && !other.fleeing) {
            const Formation &foe = state.units[opponent];
            features.add(FriendsToJoin, chanceOfReaching(context.routes.raster(), other, other.centre(), foe.box,
                                                         chargeReachOf(other, foe))
                                            * worthOf(other) / worthUnit);
        }
    }
    return features;
}

} // namespace fyrd::brytenwalda
