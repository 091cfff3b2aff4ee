#include "Goals.h"

namespace fyrd::brytenwalda {

namespace {

bool isHeld(const BattleState &state, const BattleGoal &goal)
{
    ByRole<bool> present;
    for (const Formation &unit : state.units)
        present[unit.side] = present[unit.side] || occupies(unit, *goal.site);
    return present[goal.role] && !present[opposite(goal.role)];
}

bool isMetNow(const BattleState &state, const BattleGoal &goal, bool turnEnds)
{
    switch (goal.kind) {
    case Goal::Kind::Hold: return turnEnds && state.turn == goal.turn && isHeld(state, goal);
    case Goal::Kind::Destroy: return isKnown(state, goal) && state.modelsLeft(goal.targetUnit) == 0;
    case Goal::Kind::Exit: break;
    }
    return modelsLeftBy(state, goal.role, goal.edge) >= goal.models;
}

Conclusion victoryOfTheHigher(ByRole<int> score)
{
    const Role higher = score.attacker > score.defender ? Role::Attacker : Role::Defender;
    return {score.attacker == score.defender ? std::nullopt : std::optional(higher), EndReason::Objective};
}

} // namespace

bool touchesEdge(const Ground &ground, const Box &place, Edge edge)
{
    const QPointF inward = directionOf(facingFrom(edge));
    const double halfBoard = std::abs(dot(inward, {ground.board.width(), ground.board.height()})) / 2;
    return halfBoard + dot(inward, place.centre() - ground.board.center()) - place.extent(inward)
           <= touchingGap + tolerance;
}

bool isPending(const Battlefield &field, const BattleState &state, int index)
{
    const BattleGoal &wanted = field.goals[index];
    return !state.goalsMet[index] && isKnown(state, wanted) && (!wanted.site || wanted.turn >= state.turn)
           && (wanted.targetUnit == nobody || !state.records[wanted.targetUnit].leftBy);
}

int modelsLeftBy(const BattleState &state, Role side, Edge edge)
{
    int models = 0;
    for (int unit = 0; unit < state.count(); ++unit)
        models += state.units[unit].side == side && state.records[unit].leftBy == edge ? state.records[unit].modelsAway
                                                                                       : 0;
    return models;
}

void offerExit(Play &play, int unit)
{
    Formation &self = play.state.units[unit];
    for (const BattleGoal &goal : play.field.goals) {
        if (goal.kind != Goal::Kind::Exit || goal.role != self.side || !self.isOnTable()
            || !touchesEdge(play.field.ground, self.box, goal.edge)
            || !play.commanderOf(unit).leaves(play.state, unit, goal.edge))
            continue;
        play.state.records[unit].leftBy = goal.edge;
        play.state.records[unit].modelsAway = std::exchange(self.models, 0);
        for (Token &token : play.state.tokens) {
            if (token.carrier == unit)
                token.remove();
        }
        play.tell(event::Left{unit, goal.edge});
    }
}

void noteGoals(Play &play, bool turnEnds)
{
    for (int index = 0; index < std::ssize(play.field.goals); ++index) {
        if (!play.state.goalsMet[index] && isMetNow(play.state, play.field.goals[index], turnEnds)) {
            play.state.goalsMet.set(index);
            play.tell(event::GoalMet{index});
        }
    }
}

std::optional<Conclusion> conclusionByGoals(const Battlefield &field, const BattleState &state)
{
    ByRole<int> won;
    for (size_t index = 0; index < field.goals.size(); ++index) {
        if (const Goal &goal = field.goals[index]; goal.wins && state.goalsMet[index])
            won[goal.role] = 1;
    }
    return won == ByRole<int>() ? std::nullopt : std::optional(victoryOfTheHigher(won));
}

ByRole<int> pointsOf(const Battlefield &field, const BattleState &state)
{
    ByRole<int> points;
    for (size_t index = 0; index < field.goals.size(); ++index) {
        if (const Goal &goal = field.goals[index]; !goal.wins && state.goalsMet[index])
            points[goal.role] += goal.points;
    }
    return points;
}

ByRole<int> pointsAtTheEnd(const Battlefield &field, const BattleState &state)
{
    ByRole<int> points = pointsOf(field, state);
    for (int index = 0; index < std::ssize(field.goals); ++index) {
        const BattleGoal &goal = field.goals[index];
        if (goal.site && isPending(field, state, index) && isHeld(state, goal))
            points[goal.role] += goal.wins ? outright : goal.points;
    }
    return points;
}

Conclusion verdictOnGoals(const Battlefield &field, const BattleState &state)
{
    return victoryOfTheHigher(pointsAtTheEnd(field, state));
}

} // namespace fyrd::brytenwalda
