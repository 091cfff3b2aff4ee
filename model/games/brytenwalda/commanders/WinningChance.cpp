#include "model/games/brytenwalda/commanders/WinningChance.h"

#include "Headway.h"
#include "model/engine/Verdict.h"

#include <algorithm>
#include <cmath>

namespace fyrd::brytenwalda {

namespace {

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

ByRole<Features<OfSide>> sidesOf(const Context &context)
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
    ByRole<Features<OfSide>> sides;
    for (int unit = 0; unit < state.count(); ++unit)
        noteUnit(sides[state.units[unit].side], context, unit, whole);
    noteGoals(sides, context);

    const ByRole<int> points = pointsOf(field, state);
    const double richest = richestGoalOf(field, context.armies);
    const double units = std::max(1.0F, sides.attacker[Units] + sides.defender[Units]);
    for (const Role role : {Role::Attacker, Role::Defender}) {
        Features<OfSide> &side = sides[role];
        const int lead = points[role] - points[opposite(role)];
        side.set(Fewness, 1 / (1 + side[Units]));
        side.set(Units, 2 * side[Units] / units);
        side.set(IsToAct, state.toAct == role);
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
                                 PointsAreClear, PointsAreImminent})
            side.set(sum, std::clamp(side[sum], -3.0F, 3.0F));
    }
    return sides;
}

/// The part of the turn that is still to be played.
double shareToCome(const BattleState &state)
{
    const int waiting = state.countWaiting(Role::Attacker) + state.countWaiting(Role::Defender);
    return double(waiting) / std::max(1.0, double(std::ranges::count_if(state.units, &Formation::isOnTable)));
}

} // namespace

Liking logOddsOf(const Context &context)
{
    const BattleState &state = context.state;
    const Weights &learnt = context.learnt;
    Workings &workings = context.workings;

    // However large the armies are, their pools stay about as large as those of a usual battle.
    const float share = 3.0F / float(std::max(8, state.count()));
    const ByRole<Notion> armies{workings.join(Notion::Blank), workings.join(Notion::Blank)};
    for (int unit = 0; unit < state.count(); ++unit) {
        if (state.units[unit].isOnTable())
            workings.pool(armies[state.units[unit].side], context.perception.impressionOf(unit).notion, share);
    }

    const ByRole<Features<OfSide>> sides = sidesOf(context);
    const Notion taste = notionOf(workings, learnt.tasteInProspects);
    const auto prospectsOf = [&](Role own) {
        Notion notion = workings.weigh(Notion::Blank, learnt.moment, context.perception.battleFor(own).values());
        notion = workings.weigh(notion, learnt.ownSide, sides[own].values());
        notion = workings.weigh(notion, learnt.enemySide, sides[opposite(own)].values());
        notion = workings.weigh(notion, learnt.ownUnits, armies[own]);
        notion = workings.weigh(notion, learnt.enemyUnits, armies[opposite(own)]);
        return workings.match(workings.weigh(notion, learnt.prospects, notion), taste);
    };
    const Liking attacker = prospectsOf(Role::Attacker);
    return workings.blend(attacker, 1, prospectsOf(Role::Defender), -1);
}

double chanceAt(const Liking &logOdds)
{
    return 1 / (1 + std::exp(-double(logOdds.total())));
}

double winningChance(Staff &staff, const BattleState &state)
{
    if (state.conclusion)
        return state.conclusion->scoreOf(Role::Attacker);
    return staff.weights.calibration.corrected(chanceAt(logOddsOf(Context(staff, state, state.toAct))),
                                               std::max(0.0, state.turn - shareToCome(state)));
}

} // namespace fyrd::brytenwalda
