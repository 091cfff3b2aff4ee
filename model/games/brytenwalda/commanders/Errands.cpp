#include "model/games/brytenwalda/commanders/Errands.h"

#include "model/games/brytenwalda/rules/Command.h"
#include "model/games/brytenwalda/rules/Movement.h"

namespace fyrd::brytenwalda {

QPointF destinationOf(const Battlefield &field, const BattleState &state, const BattleGoal &goal, QPointF from)
{
    if (goal.site)
        return goal.site->centre;
    if (goal.targetToken != nobody)
        return state.placeOf(state.tokens[goal.targetToken]);
    return from - distanceFromEdge(field.board, from, goal.edge) * directionOf(facingFrom(goal.edge));
}

Errand errandOf(const Battlefield &field, const BattleState &state, const GoalWeights &weights, int unit)
{
    const Formation &self = state.units[unit];
    Errand errand{{self.centre()}, reachOf(self, isForbidden(self, OrderKind::March) ? Gait::Forward : Gait::March)};
    const auto consider = [&](QPointF place, double stake, bool isBound) {
        // A unit that isn't bound to an errand is the less likely to be on it, the further it has to go.
        const Ray way = Ray::between(self.centre(), place);
        stake /= isBound ? 1 : 1 + way.length / std::max(1.0, errand.stride);
        if (stake > errand.stake)
            std::tie(errand.way, errand.stake) = std::pair(way, stake);
    };
    const int carried = state.tokenOf(unit);
    for (int index = 0; !self.engaged && !self.fleeing && index < weights.size(); ++index) {
        const BattleGoal &goal = field.goals[index];
        if (weights[index] == 0 || goal.role != self.side || !goal.countsUnit[unit] || self.models < goal.leastModels)
            continue;
        const double stake = weights[index] / 2;
        if (goal.kind == Goal::Kind::Carry && carried == nobody) {
            for (const int token : goal.countedTokens) {
                if (field.tokens[token].isOpenTo(state.tokens[token], self.side))
                    consider(state.tokens[token].place, stake / 2, false);
            }
        } else if (goal.kind == Goal::Kind::Carry ? wantsToken(goal, carried) : goal.kind == Goal::Kind::Exit) {
            consider(destinationOf(field, state, goal, self.centre()), stake,
                     goal.kind == Goal::Kind::Carry || goal.eachUnit);
        } else if (goal.site && goal.kind != Goal::Kind::Carry) {
            consider(goal.site->centre, isWork(goal) ? 2 * stake : stake, false);
        }
    }
    return errand;
}

} // namespace fyrd::brytenwalda
