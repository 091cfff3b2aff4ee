#include "model/games/brytenwalda/commanders/Headway.h"

#include <algorithm>
#include <cmath>

namespace fyrd::brytenwalda {

namespace {

/// How a side stands towards one of its goals. Each is from 0 to 1.
struct Headway {
    double inReach = 0; ///< There is time to meet the goal.
    double nearness = 0;
    double control = 0.5; ///< The side's share of the strength round the place.
    double underWay = 0;
    double sureness = 0; ///< The chance of meeting the goal if the enemy did nothing.
    double lead = 0.5; ///< More than a half if the side would get there before the enemy could stop it.
    double clearness = 1; ///< The less, the more of the enemy could strike there at once.
    double imminence = 0; ///< The chance of meeting the goal in this very turn, if the enemy did nothing.
};

double controlAt(const Context &context, Role side, QPointF place)
{
    ByRole<double> pull{1, 1};
    for (const Formation &unit : context.state.units) {

        if (unit.isOnTable() && !unit.fleeing)
            pull[unit.side] += worthAt(place, unit, worthOf(unit));
    }
    return pull[side] / (pull.attacker + pull.defender);
}

Headway headwayIn(double turnsNeeded, double turnsLeft)
{
    return {.inReach = std::clamp(0.5 + (turnsLeft - turnsNeeded) / 4, 0.0, 1.0),
            .nearness = 2 / (2 + turnsNeeded),
            .sureness = std::clamp(0.6 + (turnsLeft - turnsNeeded) / 1.5, 0.0, 1.0)};
}

/// Notes what the enemy of \a side could do about a deed that will be done at \a place in so many \a turns.
void noteOpposition(Headway &headway, const Context &context, Role side, QPointF place, double turns)
{
    double strikers = 0;
    double soonest = never;
    for (int unit = 0; unit < context.state.count(); ++unit) {
        const Formation &foe = context.state.units[unit];
        if (foe.side == side || !context.armies[unit].isSteady())
            continue;
        const double marches
            = std::max(0.0, lengthOf(place - foe.centre()) - 4) / std::max(1.0, foe.profile.doubleMove())
              + (foe.engaged ? 1.5 : 0) + (context.state.isWaiting(unit) ? 0 : 0.7)
              + (context.isInCommand(unit) ? 0 : 1);
        soonest = std::min(soonest, marches);
        strikers += std::clamp(1 + turns - marches, 0.0, 1.0) * worthOf(foe) / worthUnit;
    }
    headway.lead = std::clamp(0.5 + (soonest - turns) / 4, 0.0, 1.0);
    headway.clearness = 1 / (1 + 2 * strikers);
}

/// The turns that a unit which has somewhere to go may lose for want of orders.
double waitForOrders(const Context &context, int unit)
{
    const std::optional<LastOrder> &last = context.state.records[unit].last;
    return context.isInCommand(unit) ? 0 : last && moves(last->order) ? 0.7 : 3;
}

/// A unit that has acted must wait for the next turn.
double delayOf(const Context &context, int unit)
{
    return context.state.isWaiting(unit) ? 0 : 0.7;
}

double turnsLeftFor(const Context &context, int unit)
{
    return context.turnsLeft() + (context.state.isWaiting(unit) ? 1 : 0);
}

bool isFit(const Context &context, const BattleGoal &goal, int unit)
{
    return goal.countsUnit[unit] && context.armies[unit].isSteady() && context.armies[unit].models >= goal.leastModels;
}

/// For a goal to hold a place, or to work at it.
Headway headwayAtPlace(const Context &context, int index)
{
    const BattleState &state = context.state;
    const BattleGoal &goal = context.field.goals[index];
    Headway best;
    QPointF place;
    double soonest = 0;
    double fails = 1;
    double imminence = 0;
    for (int unit = 0; unit < state.count(); ++unit) {
        if (!isFit(context, goal, unit))
            continue;
        const Formation &self = state.units[unit];
        const Way way = context.routes.atlasFor(self).toGoal(state, index);
        const bool isThere = isAt(context.field, state, goal, unit, self.box);
        const bool isTask = goal.kind == Goal::Kind::Task;
        const double succeeds = (7 - goal.on) / 6.0;
        const UnitRecord &record = state.records[unit];
        const bool isSettling = isThere && goal.turnsSettled > 0;
        const bool turnCounts = isSettling ? isUndisturbed(record) && (record.isHalted() || state.isWaiting(unit))
                                           : state.isWaiting(unit) || (isThere && !isTask);
        const double work
            = isTask ? 1 / succeeds : goal.turnsSettled - (isSettling && turnCounts ? record.turnsSettled : 0);
        const double marches
            = (isThere ? 0
                       : 0.5 + waitForOrders(context, unit)
                             + way.lengthFrom(self.centre()) / std::max(1.0, self.profile.doubleMove()))
              + (self.engaged && isWork(goal) ? 1.5 : 0);
        const double left
            = context.turnsLeft() + (turnCounts ? 1 : 0) - std::max(0, context.field.horizon - goal.closes);
        const Headway headway = headwayIn(marches + work, left);
        if (isThere && turnCounts && (isWork(goal) || state.turn >= goal.opens))
            imminence = std::max(imminence, isWork(goal) && self.engaged ? 0 : isTask ? succeeds : double(work <= 1));
        // Each unit that gets there in time has its own tries.
        fails *= isTask ? 1 / (1 + succeeds * std::max(0.0, left - marches)) : 1 - 0.7 * headway.sureness;
        if (headway.nearness > best.nearness) {
            best = headway;
            best.underWay = isThere && !self.engaged ? 1 : isThere ? 0.4 : 0;
            place = isThere ? self.centre() : way.end;
            soonest = marches + (isTask ? 1 : work) + delayOf(context, unit);
        }
    }
    if (best.nearness == 0)
        return best;
    best.control = controlAt(context, goal.role, place);
    best.sureness = 1 - fails;
    best.imminence = imminence;
    noteOpposition(best, context, goal.role, place, soonest);
    return best;
}

Headway headwayWithToken(const Context &context, int index, int token)
{
    const BattleState &state = context.state;
    const BattleGoal &goal = context.field.goals[index];
    const Token &lying = state.tokens[token];
    if (!state.isOnTable(lying))
        return {};

    const QPointF place = state.placeOf(lying);
    const QPointF home = destinationOf(context.field, state, goal, place);
    Headway best;
    double soonest = 0;
    for (int unit = 0; unit < state.count(); ++unit) {
        const bool carries = lying.carrier == unit;
        if (!isFit(context, goal, unit)
            || (!carries && (!context.field.tokens[token].mayTake[goal.role] || state.tokenOf(unit) != nobody)))
            continue;
        const Formation &self = state.units[unit];
        const double pace = context.field.tokens[token].pace == never
                                ? self.profile.doubleMove()
                                : std::min(self.profile.movement, context.field.tokens[token].pace);
        const double fetching = carries
                                    ? (self.engaged ? 1.5 : 0)
                                    : 0.5 + lengthOf(place - self.centre()) / std::max(1.0, self.profile.doubleMove())
                                          + (lying.carrier == nobody ? 0 : 2);
        const double carrying
            = std::max(0.0, lengthOf(home - place) - self.box.halfDepth() - touchingGap) / std::max(1.0, pace) + 0.4
              + waitForOrders(context, unit);
        if (const Headway headway = headwayIn(fetching + carrying, turnsLeftFor(context, unit));
            headway.nearness > best.nearness) {
            best = headway;
            best.underWay = carries ? (self.engaged ? 0.4 : 1) : 0;
            best.imminence
                = carries && self.isFree() && state.isWaiting(unit) ? std::clamp(6 - 4 * carrying, 0.0, 1.0) : 0;
            soonest = fetching + carrying / 2 + delayOf(context, unit);
        }
    }
    best.control = controlAt(context, goal.role, place);
    noteOpposition(best, context, goal.role, (place + home) / 2, soonest);
    return best;
}

/// The units count in proportion to their models, as far as the goal wants them.
Headway headwayToEdge(const Context &context, int index)
{
    const BattleState &state = context.state;
    const BattleGoal &goal = context.field.goals[index];
    const double wanted = goal.eachUnit ? 18 : std::max(1, goal.models - modelsGone(goal, context.armies));
    Headway sum{.control = 0, .lead = 0, .clearness = 0};
    for (int unit = 0; unit < state.count(); ++unit) {
        if (!isFit(context, goal, unit))
            continue;
        const Formation &self = state.units[unit];
        const double marches = distanceFromEdge(context.field.board, self.centre(), goal.edge)
                               / std::max(1.0, self.profile.doubleMove());
        Headway own
            = headwayIn(marches + waitForOrders(context, unit) + (self.engaged ? 2 : 0), turnsLeftFor(context, unit));
        // Every enemy is looked at for every unit, which in a large battle is too slow.
        if (constexpr int largeBattle = 40; state.count() < largeBattle)
            noteOpposition(own, context, goal.role,
                           (self.centre() + destinationOf(context.field, state, goal, self.centre())) / 2,
                           marches / 2 + (self.engaged ? 2 : 0) + delayOf(context, unit));
        const double share = std::min(1.0, (goal.eachUnit && goal.wins ? wanted : self.models) / wanted);
        sum.inReach += share * own.inReach;
        sum.nearness += share * own.nearness;
        sum.sureness += share * own.sureness;
        sum.lead += share * own.lead;
        sum.imminence += self.isFree() && state.isWaiting(unit) ? share * std::clamp(6 - 4 * marches, 0.0, 1.0) : 0;
        sum.clearness += share * own.clearness;
        sum.control += share
                       * controlAt(context, goal.role,
                                   self.centre() - self.profile.doubleMove() * directionOf(facingFrom(goal.edge)));
    }
    const double most = goal.eachUnit && !goal.wins ? 3 : 1;
    return {std::min(1.5, sum.inReach) / 1.5, std::min(1.0, sum.nearness),
            std::min(1.0, sum.control),       goal.eachUnit ? 0 : 1 - wanted / goal.models,
            std::min(most, sum.sureness),     std::min(most, sum.lead),
            std::min(most, sum.clearness),    std::min(most, sum.imminence)};
}

Headway headwayInDestroying(const Context &context, const BattleGoal &goal)
{
    double cost = 0;
    double lost = 0;
    for (int unit = 0; unit < context.armies.size(); ++unit) {
        const UnitFacts &facts = context.armies[unit];
        if (goal.hasQuarry() ? unit == goal.targetUnit : facts.side != goal.role) {
            cost += facts.cost;
            lost += facts.costLost + (facts.isFleeing ? (facts.cost - facts.costLost) / 2.0 : 0);
        }
    }
    Headway headway = headwayIn(2, context.turnsLeft() + 1);
    headway.sureness = 0;
    headway.underWay
        = goal.eachUnit ? 0 : std::min(1.0, lost / std::max(1.0, cost * (goal.share > 0 ? goal.share / 100.0 : 1)));
    if (goal.hasQuarry() && context.state.units[goal.targetUnit].isOnTable())
        headway.control = controlAt(context, goal.role, context.state.units[goal.targetUnit].centre());
    return headway;
}

void noteHeadway(Features<OfSide> &side, const BattleGoal &goal, double weight, const Headway &headway)
{
    using enum OfSide;
    if (goal.wins) {
        side.raise(WinInReach, weight / 2 * headway.inReach);
        side.raise(WinIsNear, weight / 2 * headway.inReach * headway.nearness);
        side.raise(WinControl, weight / 2 * headway.inReach * headway.control);
        side.raise(WinUnderWay, weight / 2 * headway.underWay);
        side.raise(WinIsSure, weight / 2 * headway.sureness);
        side.raise(WinLead, weight / 2 * std::min(1.0, headway.sureness) * headway.lead);
        side.raise(WinIsClear, weight / 2 * std::min(1.0, headway.sureness) * headway.clearness);
        side.raise(WinIsImminent, weight / 2 * headway.imminence);
    } else {
        side.add(PointsAreImminent, weight * headway.imminence / 2);
        side.add(PointsInReach, weight * headway.inReach / 2);
        side.add(PointsControl, weight * headway.inReach * headway.control);
        side.add(PointsUnderWay, weight * headway.inReach * headway.underWay / 2);
        side.add(PointsAreSure, weight * headway.sureness / 2);
        side.add(PointsLead, weight * std::min(1.0, headway.sureness) * headway.lead / 2);
        side.add(PointsAreClear, weight * std::min(1.0, headway.sureness) * headway.clearness / 2);
    }
}

} // namespace

void noteGoals(ByRole<Features<OfSide>> &sides, const Context &context)
{
    for (int index = 0; index < context.weights.size(); ++index) {
        const BattleGoal &goal = context.field.goals[index];
        const auto note
            = [&](const Headway &headway) { noteHeadway(sides[goal.role], goal, context.weights[index], headway); };
        if (context.weights[index] == 0)
            continue;
        // Having a prize at the end goes with carrying it home, which is noted for the same side.
        for (const int token : goal.kind == Goal::Kind::Carry ? goal.countedTokens : std::vector<int>())
            note(headwayWithToken(context, index, token));
        if (goal.kind == Goal::Kind::Destroy)
            note(headwayInDestroying(context, goal));
        else if (goal.kind == Goal::Kind::Exit)
            note(headwayToEdge(context, index));
        else if (goal.kind != Goal::Kind::Carry && (goal.site || goal.targetToken != nobody))
            note(headwayAtPlace(context, index));
        else if (goal.kind == Goal::Kind::Some)
            note({.control = 0,
                  .underWay
                  = double(std::ranges::count_if(goal.parts, [&](int part) { return context.state.isMet(part); }))
                    / std::max(1, goal.partsNeeded())});
    }
}

} // namespace fyrd::brytenwalda
