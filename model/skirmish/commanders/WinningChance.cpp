#include "WinningChance.h"

#include "model/engine/Verdict.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace fyrd::skirmish {

namespace {

double signOf(Role side)
{
    return side == Role::Attacker ? 1 : -1;
}

double shareOfTurnToCome(const BattleState &state)
{
    const auto units = double(std::ranges::count_if(state.units, &Formation::isOnTable));
    return (state.countWaiting(Role::Attacker) + state.countWaiting(Role::Defender)) / std::max(1.0, units);
}

/// The fewest moves in which a unit of \a side could be at \a place, as the crow flies.
double movesTo(const Outlook &outlook, QPointF place, Role side)
{
    constexpr double hopeless = 20;
    double fewest = hopeless;
    for (const Formation &unit : outlook.state.units) {
        if (unit.side == side && unit.isOnTable())
            fewest = std::min(fewest, unit.shaken
                                          + std::max(0.0, unit.box.distanceTo(place))
                                                / std::max(1.0, reachOf(outlook.field.style, unit, Order::Run)));
    }
    return fewest;
}

/// A guess at the chance that a \a job of \a side gets done, with so many \a turns to come.
double chanceOf(const Outlook &outlook, const Job &job, Role side, double turns, double strength)
{
    const Battlefield &field = outlook.field;
    const BattleState &state = outlook.state;
    const BattleGoal &goal = field.goals[job.goal];
    const QPointF place = job.token != nobody           ? state.placeOf(state.tokens[job.token])
                          : job.kind == Job::Kind::Hunt ? state.units[goal.targetUnit].centre()
                          : goal.site                   ? goal.site->centre
                          : goal.targetToken != nobody  ? state.placeOf(state.tokens[goal.targetToken])
                                                        : field.board.center();
    double moves = movesTo(outlook, place, side);
    double lead = std::clamp(movesTo(outlook, place, opposite(side)) - moves, -2.0, 2.0) / std::sqrt(1 + turns);
    if (job.kind == Job::Kind::Leave) {
        lead = 1;
        moves = never;
        for (const Formation &unit : state.units) {
            if (unit.isOnTable() && goal.countsUnit[state.indexOf(&unit)])
                moves = std::min(moves, distanceFromEdge(field.board, unit.centre(), goal.edge)
                                            / field.roster[state.indexOf(&unit)].pace);
        }
    } else if (goal.kind == Goal::Kind::Carry && job.token != nobody) {
        const double home = goal.hasEdge() ? distanceFromEdge(field.board, place, goal.edge)
                            : goal.site    ? lengthOf(goal.site->centre - place)
                                           : 0;
        moves += home / std::min(field.tokens[job.token].pace, field.roster.front().pace);
    }
    return std::clamp(0.5 + (turns - moves) / 3, 0.0, 1.0) / (1 + std::exp(0.5 - lead - 3 * signOf(side) * strength));
}

/// The same for one \a unit, and a \a goal that is scored for each.
double chanceOf(const Outlook &outlook, const BattleGoal &goal, int unit, double turns, double strength)
{
    const Battlefield &field = outlook.field;
    const BattleState &state = outlook.state;
    const Formation &self = state.units[unit];
    const bool isOwn = self.side == goal.role;
    if (!self.isOnTable() || isOwn == (goal.kind == Goal::Kind::Destroy)
        || (goal.kind == Goal::Kind::Exit && !goal.countsUnit[unit]))
        return 0;
    const double falls = std::min(1.0, turns / 4) * (0.7 - 0.5 * self.wounds / self.profile->wounds)
                         * (1 - 0.4 * signOf(self.side) * strength);
    if (!isOwn)
        return falls;
    if (goal.kind == Goal::Kind::Hold && occupies(field, state, outlook.armies, unit, goal))
        return 1 - falls;
    const double length = goal.kind == Goal::Kind::Exit ? distanceFromEdge(field.board, self.centre(), goal.edge)
                          : goal.site                   ? self.box.distanceTo(goal.site->centre)
                                                        : never;
    const int goes = outlook.turnsLeft() + state.isWaiting(unit) - self.shaken;
    const double spare = goes - length / std::max(1.0, reachOf(field.style, self, Order::Run));
    return goes > 0 ? (1 - falls) * std::clamp(0.5 + spare / 2, 0.0, 0.7) : 0;
}

} // namespace

Omens omensOf(Staff &staff, const BattleState &state)
{
    const Battlefield &field = staff.field;
    const Outlook outlook(staff, state, state.toAct);
    const double turns = outlook.turnsLeft() + shareOfTurnToCome(state);
    ByRole<double> whole;
    ByRole<double> left;
    ByRole<double> lost;
    double initiative = 0;
    for (int unit = 0; unit < state.count(); ++unit) {
        const Formation &self = state.units[unit];
        if (state.records[unit].isUnknown)
            continue;
        const double share = state.modelsLeft(unit) > 0 ? double(self.wounds) / self.profile->wounds : 0;
        whole[self.side] += staff.worths[unit];
        lost[self.side] += staff.worths[unit] * (1 - share);
        left[self.side] += state.records[unit].leftBy ? 0 : staff.worths[unit] * share * (self.shaken ? 0.8 : 1);
        double best = 0;
        for (int other = 0; self.isFree() && state.isWaiting(unit) && other < state.count(); ++other)
            best = std::max(best, state.units[other].isEnemyOf(self) ? outlook.openingOf(unit, other).gain : 0);
        initiative += signOf(self.side) * best;
    }

    // The doubt is in units' worth. It grows with the turns that are left, and with the units that are there to use
    // them.
    const double doubt = 0.05 + std::sqrt(std::min(turns, 6.0) * (left.attacker + left.defender)) / 2;
    const double strength = (left.attacker - left.defender) / std::max(0.1, left.attacker + left.defender);
    const double lead = field.fallback.goesByLosses ? (lost.defender - lost.attacker) / doubt : 0;
    Omens omens{std::clamp(lead, -4.0, 4.0), strength * std::min(1.0, turns / 4), initiative / doubt};
    if (field.goals.empty() && field.fallback.goesByLosses)
        return omens;

    const double richest = richestGoalOf(field, outlook.armies);
    const ByRole<int> points = pointsOf(field, state);
    double expected = (points.attacker - points.defender
                       + (field.fallback.winner ? signOf(*field.fallback.winner) * (field.margin - 0.5) : 0))
                      / richest;
    double undecided = 0;
    const auto expect = [&](Role side, double weight, double chance) {
        expected += signOf(side) * weight * chance;
        undecided += weight * weight * chance * (1 - chance);
    };
    for (const Role side : {Role::Attacker, Role::Defender}) {
        for (const Job &job : jobsOf(field, state, outlook.armies, outlook.weights, side)) {
            if (const BattleGoal &goal = field.goals[job.goal]; goal.role == side && (!goal.eachUnit || goal.wins))
                expect(side, job.weight, chanceOf(outlook, job, side, turns, strength));
        }
    }
    for (int index = 0; index < outlook.weights.size(); ++index) {
        const BattleGoal &goal = field.goals[index];
        for (int unit = 0; goal.eachUnit && !goal.wins && unit < state.count(); ++unit)
            expect(goal.role, outlook.weights[index], chanceOf(outlook, goal, unit, turns, strength));
    }
    omens[3] = std::clamp(expected / std::sqrt(0.02 + 0.05 * turns + undecided), -4.0, 4.0);
    omens[4] = omens[1];
    omens[5] = field.fallback.winner ? signOf(*field.fallback.winner) * std::min(1.0, turns / 4) : 0;
    return omens;
}

double winningChance(Staff &staff, const BattleState &state, const Calibration &calibration)
{
    if (state.conclusion)
        return state.conclusion->scoreOf(Role::Attacker);
    const Omens omens = omensOf(staff, state);
    const double logOdds = std::inner_product(omens.begin(), omens.end(), omenWeights.begin(), 0.0);
    return calibration.corrected(1 / (1 + std::exp(-logOdds)), std::max(0.0, state.turn - shareOfTurnToCome(state)));
}

} // namespace fyrd::skirmish
