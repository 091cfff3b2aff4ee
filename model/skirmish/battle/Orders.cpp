#include "Orders.h"

#include "Rules.h"
#include "model/engine/play/Deeds.h"

namespace fyrd::skirmish {

namespace {

void setStance(Play &play, int unit, Stance stance, event::Became::Now now)
{
    play.state.units[unit].stance = stance;
    play.tell(event::Became{unit, now});
}

void playMove(Play &play, const Action &action, const Few<int> &wall)
{
    const QPointF step = placeAfter(play.position(), action).centre() - play.state.units[action.unit].centre();
    // Those in front go first, so that no unit of a wall is ever seen on top of another.
    Few<int> movers = wall;
    std::ranges::sort(movers, std::greater(), [&](int unit) { return dot(play.state.units[unit].centre(), step); });
    for (const int unit : std::as_const(movers)) {
        play.state.units[unit].moved = true;
        play.move(unit, play.state.units[unit].centre() + step,
                  action.order == Order::Run ? MoveKind::Run : MoveKind::Forward);
    }
}

void carryOut(Play &play, const Action &action, const Few<int> &wall)
{
    Formation &self = play.state.units[action.unit];
    const Rules &rules = *play.field.rules;
    if (wall.size() == 1)
        self.stance = Stance::Loose;
    const Attack attack = action.target == nobody ? Attack() : attackOf(play.field, play.state, action);
    if (moves(action.order))
        playMove(play, action, wall);
    if (action.target != nobody)
        play.state.lastFight = play.state.turn;

    if (shoots(action.order)) {
        rules.playShot(play, action, attack);
    } else if (charges(action.order)) {
        self.moved = true;
        rules.playCharge(play, action, attack,
                         chargeLineOf(play.position(), self, play.state.units[action.target]).value());
    } else if (action.order == Order::Run) {
        for (const int unit : wall)
            offerExit(play, unit);
    } else if (action.order == Order::CloseOrder) {
        setStance(play, action.unit, Stance::CloseOrder, event::Became::Now::CloseOrder);
    } else if (action.order == Order::FormUp) {
        setStance(play, action.unit, Stance::Wall, event::Became::Now::FormedUp);
    }
}

} // namespace

void playAction(Play &play, const Action &action)
{
    BattleState &state = play.state;
    const Formation &self = state.units[action.unit];
    if (action.order == Order::PutDown)
        return play.putDownToken(action.unit);
    play.tell(event::Activated{action.unit, action.order, action.target});
    if (action.order == Order::BreakRanks) {
        state.records[action.unit].hasBegun = true;
        return setStance(play, action.unit, Stance::Loose, event::Became::Now::OutOfWall);
    }

    const Few<int> wall = play.position().wallOf(self);
    for (const int unit : wall)
        play.markActivated(unit);
    if (self.shaken) {
        play.field.rules->recover(play, action.unit);
    } else if (action.order == Order::Stand) {
        attemptTask(play, action.unit);
    } else if (play.field.rules->obeys(play, action.unit, action.order)) {
        carryOut(play, action, wall);
    } else if (play.field.style.failureEndsTurn) {
        for (int unit = 0; unit < state.count(); ++unit)
            state.records[unit].activated |= state.units[unit].side == self.side;
    }
}

} // namespace fyrd::skirmish
