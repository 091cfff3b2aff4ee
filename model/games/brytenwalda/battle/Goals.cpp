#include "Goals.h"

namespace fyrd::brytenwalda {

namespace {

bool isHeld(const BattleState &state, const Quest &quest)
{
    ByRole<bool> present;
    for (const Formation &unit : state.units)
        present[unit.side] = present[unit.side] || occupies(unit, *quest.site);
    return present[quest.goal.role] && !present[opposite(quest.goal.role)];
}

bool isMetNow(const BattleState &state, const Quest &quest, bool turnEnds)
{
    const Goal &goal = quest.goal;
    switch (goal.kind) {
    case Goal::Kind::Hold: return turnEnds && state.turn == goal.turn && isHeld(state, quest);
    case Goal::Kind::Destroy: return isKnown(state, quest) && state.modelsLeft(quest.quarry) == 0;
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

bool isPending(const Battlefield &field, const BattleState &state, int quest)
{
    const Quest &wanted = field.quests[quest];
    return !state.goalsMet[quest] && isKnown(state, wanted) && (!wanted.site || wanted.goal.turn >= state.turn)
           && (wanted.quarry == nobody || !state.records[wanted.quarry].leftBy);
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
    for (const Quest &quest : play.field.quests) {
        const Goal &goal = quest.goal;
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
    for (int quest = 0; quest < std::ssize(play.field.quests); ++quest) {
        if (!play.state.goalsMet[quest] && isMetNow(play.state, play.field.quests[quest], turnEnds)) {
            play.state.goalsMet.set(quest);
            play.tell(event::GoalMet{quest});
        }
    }
}

std::optional<Conclusion> conclusionByGoals(const Battlefield &field, const BattleState &state)
{
    ByRole<int> won;
    for (size_t quest = 0; quest < field.quests.size(); ++quest) {
        if (const Goal &goal = field.quests[quest].goal; goal.wins && state.goalsMet[quest])
            won[goal.role] = 1;
    }
    return won == ByRole<int>() ? std::nullopt : std::optional(victoryOfTheHigher(won));
}

ByRole<int> pointsOf(const Battlefield &field, const BattleState &state)
{
    ByRole<int> points;
    for (size_t quest = 0; quest < field.quests.size(); ++quest) {
        if (const Goal &goal = field.quests[quest].goal; !goal.wins && state.goalsMet[quest])
            points[goal.role] += goal.points;
    }
    return points;
}

ByRole<int> pointsAtTheEnd(const Battlefield &field, const BattleState &state)
{
    ByRole<int> points = pointsOf(field, state);
    for (int index = 0; index < std::ssize(field.quests); ++index) {
        const Quest &quest = field.quests[index];
        if (quest.site && isPending(field, state, index) && isHeld(state, quest))
            points[quest.goal.role] += quest.goal.wins ? outright : quest.goal.points;
    }
    return points;
}

Conclusion verdictOnGoals(const Battlefield &field, const BattleState &state)
{
    return victoryOfTheHigher(pointsAtTheEnd(field, state));
}

} // namespace fyrd::brytenwalda
