#include "model/games/brytenwalda/commanders/WinningChance.h"

#include "Headway.h"
#include "Outlook.h"
#include "model/engine/Verdict.h"

#include <algorithm>
#include <cmath>

namespace fyrd::brytenwalda {

namespace {

/// Notes how \a unit would fare against the nearest few of the enemy. Returns how far off the nearest is.
double noteFights(Features<OfSide> &side, const Context &context, int unit, double whole)
{
    using enum OfSide;
    constexpr qsizetype mostFoes = 4;
    const BattleState &state = context.state;
    const Formation &self = state.units[unit];
    SmallList<std::pair<double, int>, 16> foes;
    double friends = 0;
    for (int index = 0; index < state.count(); ++index) {
        const Formation &other = state.units[index];
        if (index == unit || !context.armies[index].isSteady())
            continue;
        if (other.side == self.side)
            friends += worthAt(self.centre(), other, worthOf(other));
        else
            foes.emplace_back(lengthOf(other.centre() - self.centre()), index);
    }
    if (foes.isEmpty())
        return 0;
    std::ranges::sort(foes);
    foes.resize(std::min(foes.size(), mostFoes));

    for (const auto &[distance, index] : std::as_const(foes)) {
        side.add(MatchUp,
                 2 * context.evaluator.charge({unit, self}, {index, state.units[index]}) / whole / double(foes.size()));
        side.add(Firepower, self.shoots() ? 8 * context.gainOfShot(unit, index) / whole / double(foes.size()) : 0);
    }
    Opening best;
    const bool isWaiting = state.isWaiting(unit);
    const double readiness = context.isInCommand(unit) ? 1 : 0.3;
    for (const Opening &opening : context.openingsOf(unit)) {
        best.charge = std::max(best.charge, readiness * opening.charge);
        best.shot = std::max(best.shot, opening.shot);
        side.raise(isWaiting ? BountyNow : BountyLater, readiness * opening.reaches * context.bountyOn(opening.target));
    }
    side.add(isWaiting ? ChargeNow : ChargeLater, 4 * gainUnit * best.charge / whole);
    side.add(isWaiting ? ShotNow : ShotLater, 8 * gainUnit * best.shot / whole);
    const double share = 2 * worthOf(self) / whole;
    side.add(
        AtTheFront,
        share
            * std::clamp(1.5 - foes.front().first / (2 * std::max({1.0, self.profile.doubleMove(), rangeOf(self)})),
                         0.0, 1.0));
    side.add(Cohesion, share * std::min(1.0, friends / worthUnit));
    side.add(Sheltered, context.routes.raster().isRough(self.centre()) ? share : 0);
    side.add(Pinned, (isWaiting ? self.pinned : state.records[unit].standsNextTurn) ? share : 0);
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
    moment.set(OfMoment::PartOfTurn, (sides.attacker[Waiting] + sides.defender[Waiting]) / 2);
    moment.set(OfMoment::HasGoals, !context.weights.isEmpty());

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
        for (const OfSide sum : {PointsInReach, PointsControl, PointsUnderWay, PointsAreSure, PointsLead,
                                 PointsAreClear, MatchUp, MeleeBalance, ChargeNow, ChargeLater})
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
        return state.conclusion->scoreOf(Role::Attacker);
    const Prospects prospects(Context(staff, state, state.toAct));
    const float steady = prospects.sides.attacker[OfSide::Steady] + prospects.sides.defender[OfSide::Steady];
    const double shareToCome = 2 * prospects.moment[OfMoment::PartOfTurn] / std::max(0.01F, steady);
    return staff.weights.calibration.corrected(prospects.chance(staff.weights.chance),
                                               std::max(0.0, state.turn - shareToCome));
}

} // namespace fyrd::brytenwalda
