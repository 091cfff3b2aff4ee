#include "Orders.h"

#include "Fighting.h"
#include "Goals.h"
#include "model/games/brytenwalda/rules/Shots.h"

namespace fyrd::brytenwalda {

namespace {

void walk(Play &play, const Action &action)
{
    Formation &unit = play.state.units[action.unit];
    const Gait gait = action.gait();
    const std::optional<Move> move = planMove(play.position(), unit, gait, action.heading, action.length);
    if (!move)
        return;
    play.state.disengage(action.unit);
    unit.marching = gait != Gait::Forward;
    play.carryOut(action.unit, *move,
                  gait == Gait::Forward ? MoveKind::Forward
                  : gait == Gait::March ? MoveKind::March
                                        : MoveKind::MoveBack);
}

void halt(Play &play, const Action &action)
{
    Formation &unit = play.state.units[action.unit];
    unit.shieldwall = false;
    if (std::exchange(unit.fleeing, false))
        play.tell(event::Became{action.unit, event::Became::Now::Rallied});
    if (const std::optional<Box> place = reformed(play.position(), unit, action.heading, action.front)) {
        unit.front = action.front;
        play.carryOut(action.unit, {*place}, MoveKind::Reform);
    }
}

/// If the move doesn't bring the target within a shot, the unit shoots at the nearest enemy that is.
void moveAndShoot(Play &play, const Action &action)
{
    if (action.shootsFirst)
        playShot(play, action.unit, action.target);
    walk(play, action);
    if (action.shootsFirst)
        return;
    const Formation &unit = play.state.units[action.unit];
    const bool isOutOfShot = objectionToShot(play.position(), unit, play.state.units[action.target]).has_value();
    if (const int target = isOutOfShot ? play.state.indexOf(nearestTarget(play.position(), unit)) : action.target;
        target != nobody)
        playShot(play, action.unit, target);
}

void perform(Play &play, const Action &action)
{
    if (!action.order) {
        if (UnitRecord &record = play.state.records[action.unit]; !record.isHalted())
            record.last.reset();
        attemptTask(play, action.unit);
        return;
    }
    switch (*action.order) {
    case OrderKind::Forward:
    case OrderKind::March:
        walk(play, action);
        offerExit(play, action.unit);
        break;
    case OrderKind::MoveBack: walk(play, action); break;
    case OrderKind::Charge: playChargeAt(play, action.unit, action.target); break;
    case OrderKind::Halt:
        halt(play, action);
        attemptTask(play, action.unit);
        break;
    case OrderKind::Shieldwall:
        play.state.units[action.unit].shieldwall = true;
        play.tell(event::Became{action.unit, event::Became::Now::Shieldwall});
        break;
    case OrderKind::Fire:
        playShot(play, action.unit, action.target, {action.supporters.data(), size_t(action.supporters.size())});
        break;
    case OrderKind::MoveAndShoot: moveAndShoot(play, action); break;
    }
}

event::Activated::To purposeOf(const Play &play, const Action &action)
{
    using enum event::Activated::To;
    const Formation &unit = play.state.units[action.unit];
    if (action.order)
        return TakeOrder;
    if (unit.engaged || unit.fleeing)
        return unit.engaged ? Fight : Run;
    if (deedWithoutOrder(play.field, play.state, action).order)
        return action.unordered == Unordered::CarriesOn ? CarryOn : ShootAtWill;
    return unit.pinned ? StandPinned : takesOrders(play.field, play.state, action.unit) ? Stand : StandOutOfCommand;
}

} // namespace

std::optional<QualityCheck> orderCheckOf(const Battlefield &field, const BattleState &state, int unit)
{
    const Formation &self = state.units[unit];
    return orderCheck(self, state.turn <= 1, !leaderOf(field.positionOf(state), self));
}

void playAction(Play &play, const Action &action)
{
    const int unit = action.unit;
    const Formation &self = play.state.units[unit];
    if (play.observer)
        play.tell(
            event::Activated{unit, purposeOf(play, action), action.order.value_or(OrderKind::Halt), action.target});
    play.spendActivation(unit);

    if (action.order && play.takeCheck(unit, orderCheckOf(play.field, play.state, unit), event::Checked::For::Order)) {
        play.state.records[unit].last = LastOrder{*action.order, action.heading, action.target};
        perform(play, action);
    } else if (self.engaged) {
        playRound(play, unit);
    } else if (self.fleeing) {
        play.run(unit);
    } else if (action.order) {
        perform(play, actionOnFailedCheck(play.field, play.state, unit));
    } else {
        perform(play, deedWithoutOrder(play.field, play.state, action));
    }
}

void playRaid(Play &play, const Action &march)
{
    play.tell(event::Activated{march.unit, event::Activated::To::Raid});
    walk(play, march);
}

} // namespace fyrd::brytenwalda
