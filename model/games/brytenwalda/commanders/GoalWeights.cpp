#include "GoalWeights.h"

#include "model/games/brytenwalda/battle/Goals.h"

namespace fyrd::brytenwalda {

namespace {

/// How many more models a goal to leave the table needs.
int modelsWanting(const BattleState &state, const Goal &goal)
{
    return goal.models - modelsLeftBy(state, goal.role, goal.edge);
}

/// The turns that a unit would have to spare, if it marched \a length at once. Under 0, it would be too late.
double turnsToSpare(const BattleState &state, const Formation &unit, const Goal &goal, double length)
{
    constexpr double slack = 5;
    return goal.turn - state.turn + 1 - (length - slack) / std::max(1.0, unit.profile.doubleMove());
}

} // namespace

double fullWeightOf(const Battlefield &field, const BattleState &state, int index)
{
    const Goal &goal = field.goals[index];
    int most = 1;
    for (const BattleGoal &other : field.goals)
        most = std::max(most, other.wins || !isKnown(state, other) ? 0 : other.points);
    return goal.wins ? 2 : double(goal.points) / most;
}

double weightOf(const Battlefield &field, const BattleState &state, int index)
{
    return isPending(field, state, index) ? fullWeightOf(field, state, index) : 0;
}

double bountyShareOf(const Battlefield &field, const BattleState &state, int unit)
{
    const Formation &self = state.units[unit];
    double most = 0;
    for (int index = 0; index < std::ssize(field.goals); ++index) {
        const BattleGoal &goal = field.goals[index];
        double part = goal.targetUnit == unit ? 0.6 : 0;
        if (goal.site && occupies(self, *goal.site))
            part = 0.4;
        else if (goal.kind == Goal::Kind::Exit && goal.role == self.side && !self.engaged)
            part = 0.5 * std::min(1.0, double(self.models) / std::max(1, modelsWanting(state, goal)));
        most = std::max(most, part > 0 ? part * weightOf(field, state, index) : 0);
    }
    return most;
}

Way wayTo(const Context &context, const Formation &unit, int index)
{
    const BattleGoal &wanted = context.field.goals[index];
    return wanted.site ? context.routes.toSite(unit, index) : context.routes.toEdge(unit, wanted.edge);
}

std::optional<int> goalFor(const Context &context, int unit)
{
    // These are in centimetres: what a goal of full weight is worth, and what each friend who is nearer to it takes
    // off.
    constexpr double lureOfGoal = 45;
    constexpr double leftToOthers = 18;

    const BattleState &state = context.state;
    const Formation &self = state.units[unit];
    std::optional<int> best;
    double least = never;
    for (int index = 0; index < std::ssize(context.field.goals); ++index) {
        const BattleGoal &goal = context.field.goals[index];
        const double weight = weightOf(context.field, state, index);
        if (weight == 0 || (!goal.site && goal.role != self.side))
            continue;
        const bool hunts = goal.targetUnit != nobody;
        if (hunts && !state.units[goal.targetUnit].isEnemyOf(self))
            continue;

        const Way way = hunts ? Way{state.units[goal.targetUnit].centre()} : wayTo(context, self, index);
        const double length = way.lengthFrom(self.centre());
        int nearer = 0;
        int modelsNearer = 0;
        int models = 0;
        for (int other = 0; other < state.count(); ++other) {
            const Formation &ally = state.units[other];
            if (ally.side != self.side || ally.fleeing || state.records[other].leftBy)
                continue;
            models += state.modelsLeft(other);
            if (ally.isOnTable() && way.lengthFrom(ally.centre()) < length) {
                ++nearer;
                modelsNearer += ally.engaged ? 0 : ally.models;
            }
        }
        // Some will fall on the way out, so a few more set off than are needed.
        const bool leaves = goal.kind == Goal::Kind::Exit;
        const double spare = turnsToSpare(state, self, goal, length);
        if (spare < 0
            || (leaves && (models < modelsWanting(state, goal) || modelsNearer >= 1.3 * modelsWanting(state, goal))))
            continue;
        // A place that needn't be held for a long while can wait.
        const double pull = goal.site ? 0.4 + 1.2 / (1 + spare / 2) : 1;
        if (const double cost = length + (leaves ? 0 : nearer * leftToOthers) - lureOfGoal * weight * pull;
            cost < least)
            std::tie(least, best) = std::pair(cost, index);
    }
    return best;
}

} // namespace fyrd::brytenwalda
