#include "model/games/brytenwalda/commanders/WinningChance.h"

#include "Outlook.h"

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
    return {std::clamp(0.5 + (turnsLeft - turnsNeeded) / 4, 0.0, 1.0), 2 / (2 + turnsNeeded)};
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
    for (int unit = 0; unit < state.count(); ++unit) {
        if (!isFit(context, goal, unit))
            continue;
        const Formation &self = state.units[unit];
        const Way way = context.routes.toGoal(self, state, index);
        const bool isThere = isAt(context.field, state, goal, unit, self.box);
        const double work = goal.kind == Goal::Kind::Task ? 6.0 / (7 - goal.on)
                                                          : goal.turnsSettled - state.records[unit].turnsSettled;
        const double marches
            = isThere ? 0 : 0.5 + way.lengthFrom(self.centre()) / std::max(1.0, self.profile.doubleMove());
        const double left = turnsLeftFor(context, unit) - std::max(0, context.field.horizon - goal.closes);
        if (Headway headway = headwayIn(marches + work + (self.engaged && isWork(goal) ? 1.5 : 0), left);
            headway.nearness > best.nearness) {
            best = headway;
            best.control = controlAt(context, goal.role, way.end);
            best.underWay = isThere && !self.engaged ? 1 : isThere ? 0.4 : 0;
        }
    }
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
    Headway best;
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
        const double home = goal.kind != Goal::Kind::Carry ? 0
                            : goal.hasEdge()               ? distanceFromEdge(context.field.board, place, goal.edge)
                                             : lengthOf(context.routes.toGoal(self, state, index).end - place);
        if (Headway headway = headwayIn(fetching + std::max(0.0, home - self.box.radius()) / std::max(1.0, pace),
                                        turnsLeftFor(context, unit));
            headway.nearness > best.nearness) {
            best = headway;
            best.underWay = carries ? (self.engaged ? 0.4 : 1) : 0;
        }
    }
    best.control = controlAt(context, goal.role, place);
    return best;
}

/// The units count in proportion to their models, as far as the goal wants them.
Headway headwayToEdge(const Context &context, int index)
{
    const BattleState &state = context.state;
    const BattleGoal &goal = context.field.goals[index];
    const double wanted = goal.eachUnit ? 18 : std::max(1, goal.models - modelsGone(goal, context.armies));
    Headway sum{.control = 0};
    for (int unit = 0; unit < state.count(); ++unit) {
        if (!isFit(context, goal, unit))
            continue;
        const Formation &self = state.units[unit];
        const double marches = distanceFromEdge(context.field.board, self.centre(), goal.edge)
                               / std::max(1.0, self.profile.doubleMove());
        const Headway own = headwayIn(marches + (self.engaged ? 2 : 0), turnsLeftFor(context, unit));
        const double share = std::min(1.0, (goal.eachUnit && goal.wins ? wanted : self.models) / wanted);
        sum.inReach += share * own.inReach;
        sum.nearness += share * own.nearness;
        sum.control += share
                       * controlAt(context, goal.role,
                                   self.centre() - self.profile.doubleMove() * directionOf(facingFrom(goal.edge)));
    }
    return {std::min(1.5, sum.inReach) / 1.5, std::min(1.0, sum.nearness), std::min(1.0, sum.control),
            goal.eachUnit ? 0 : 1 - wanted / goal.models};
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
    } else {
        side.add(PointsInReach, weight * headway.inReach / 2);
        side.add(PointsControl, weight * headway.inReach * headway.control);
        side.add(PointsUnderWay, weight * headway.inReach * headway.underWay / 2);
    }
}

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

/// Notes how \a unit would fare against the nearest few of the enemy. Returns how far off the nearest is.
double noteFights(Features<OfSide> &side, const Context &context, int unit, double whole)
{
    using enum OfSide;
    constexpr qsizetype mostFoes = 8;
    const BattleState &state = context.state;
    const Formation &self = state.units[unit];
    SmallList<std::pair<double, int>, 16> foes;
    for (int index = 0; index < state.count(); ++index) {
        if (const Formation &foe = state.units[index]; foe.isEnemyOf(self) && !foe.fleeing)
            foes.emplace_back(lengthOf(foe.centre() - self.centre()), index);
    }
    if (foes.isEmpty())
        return 0;
    std::ranges::sort(foes);
    foes.resize(std::min(foes.size(), mostFoes));

    double charge = 0;
    for (const auto &[distance, index] : std::as_const(foes)) {
        const Formation &foe = state.units[index];
        const double gain = context.evaluator.charge({unit, self}, {index, foe});
        side.add(MatchUp, 2 * gain / whole / double(foes.size()));
        side.add(Firepower, self.shoots() ? 8 * context.gainOfShot(unit, index) / whole / double(foes.size()) : 0);
        if (const double reaches = self.engaged ? 0
                                                : chanceOfReaching(context.routes.raster(), self, self.centre(),
                                                                   foe.box, chargeReachOf(self, foe));
            reaches > 0)
            charge
                = std::max(charge, reaches * ((foe.engaged ? context.gainOfCharge(unit, index) : gain) + gainUnit / 2));
    }
    side.add(state.isWaiting(unit) ? ChargeNow : ChargeLater, 4 * charge / whole);
    side.add(Uphill, context.routes.raster().isUphill(self.centre(), state.units[foes.front().second].centre())
                         ? worthOf(self) / whole
                         : 0);
    if (self.engaged)
        side.add(MeleeBalance,
                 4 * context.evaluator.fightOn(state, unit) / whole / double(state.meleeOf(unit)[self.side].size()));
    return foes.front().first;
}

double worthLeftOf(const BattleState &state, int unit)
{
    Combatant whole = state.units[unit];
    whole.models = state.modelsLeft(unit);
    return whole.models > 0 ? worthOf(whole) : 0;
}

void noteUnit(Features<OfSide> &side, const Context &context, int unit, double whole)
{
    using enum OfSide;
    const Formation &self = context.state.units[unit];
    const double share = 2 * worthLeftOf(context.state, unit) / whole;
    if (!context.armies[unit].isSteady()) {
        const bool isHeldBack = context.field.roster[unit].due.isHeldBack(context.state);
        side.add(self.isOnTable()                     ? Fleeing
                 : context.state.records[unit].leftBy ? Away
                 : isHeldBack                         ? HeldBack
                                                      : Coming,
                 share);
        return;
    }
    side.add(Steady, share);
    side.add(Units, 1);
    side.add(Shooters, self.shoots() ? share : 0);
    side.add(Horse, self.rides() ? share : 0);
    side.raise(IsLed, self.heroes.chieftains > 0 ? 1 : self.heroes.total() > 0 ? 0.5 : 0);
    side.add(OutOfCommand, context.isInCommand(unit) ? 0 : share);
    side.add(Waiting, context.state.isWaiting(unit) ? share : 0);
}

} // namespace

Prospects::Prospects(const Context &context)
{
    using enum OfSide;
    const Battlefield &field = context.field;
    const BattleState &state = context.state;

    double whole = 1;
    ByRole<double> lost;
    for (int unit = 0; unit < state.count(); ++unit) {
        whole += worthLeftOf(state, unit);
        lost[state.units[unit].side] += context.armies[unit].costLost;
    }
    double nearest = never;
    for (int unit = 0; unit < state.count(); ++unit) {
        Features<OfSide> &side = sides[state.units[unit].side];
        noteUnit(side, context, unit, whole);
        if (context.armies[unit].isSteady())
            nearest = std::min(nearest, noteFights(side, context, unit, whole));
    }
    noteGoals(sides, context);

    moment.set(OfMoment::Lateness, std::min(1.0, double(state.turn) / field.horizon));
    moment.set(OfMoment::Haste, 1.0 / (1 + context.turnsLeft()));
    moment.set(OfMoment::TurnsLeft, std::min(1.5, context.turnsLeft() / 8.0));
    moment.set(OfMoment::IsOpenEnded, field.horizon >= 20);
    moment.set(OfMoment::Distance, std::min(1.5, nearest / 40));
    moment.set(OfMoment::Smallness, std::min(2.0, 1000 / whole));

    const ByRole<int> points = pointsOf(field, state);
    const double richest = richestGoalOf(field, context.armies);
    const double units = std::max(1.0F, sides.attacker[Units] + sides.defender[Units]);
    for (const Role role : {Role::Attacker, Role::Defender}) {
        Features<OfSide> &side = sides[role];
        const int lead = points[role] - points[opposite(role)];
        side.set(Fewness, 1 / (1 + side[Units]));
        side.set(Units, 2 * side[Units] / units);
        side.set(IsToAct, state.toAct == role);
        side.set(IsAhead, context.ahead == role);
        side.set(LateLead, side[IsAhead] * 3 / (3 + context.turnsLeft()));
        side.set(WinsByDefault, field.fallback.winner == role);
        side.set(LossesThatCount, field.fallback.goesByLosses
                                      ? std::clamp(4 * (lost[role] - lost[opposite(role)]) / whole, 0.0, 1.5)
                                      : 0);
        // A side that loses unless it leads is short of the margin, and not level, at no points.
        side.set(
            Points,
            std::clamp((lead - (field.fallback.winner == opposite(role) && field.hasOwnGoals ? field.margin - 0.5 : 0))
                           / richest / 2,
                       -2.0, 2.0));
        side.set(HasMargin, lead >= field.margin);
        for (const OfSide sum :
             {PointsInReach, PointsControl, PointsUnderWay, MatchUp, MeleeBalance, ChargeNow, ChargeLater})
            side.set(sum, std::clamp(side[sum], -3.0F, 3.0F));
    }
}

std::array<float, size_t(4) * Prospects::sideFeatures> Prospects::bothWaysRound() const
{
    std::array<float, size_t(4) * sideFeatures> features{};
    auto *next = features.begin();
    for (const Role side : {Role::Attacker, Role::Defender, Role::Defender, Role::Attacker})
        next = std::ranges::copy(sides[side].values(), next).out;
    return features;
}

double Prospects::chance(const Network &network) const
{
    const Network::Layer layer = network.layerFor(moment.values());
    const auto features = bothWaysRound();
    const auto half = features.size() / 2;
    const double logOdds
        = network.score(layer, std::span(features).first(half)) - network.score(layer, std::span(features).last(half));
    return 1 / (1 + std::exp(-logOdds));
}

double winningChance(Staff &staff, const BattleState &state)
{
    if (state.conclusion)
        return !state.conclusion->winner ? 0.5 : state.conclusion->winner == Role::Attacker ? 1 : 0;
    return Prospects(Context(staff, state, state.toAct)).chance(staff.weights.chance);
}

} // namespace fyrd::brytenwalda
