#include "Plans.h"

#include "Chances.h"
#include "OrderBook.h"
#include "Threats.h"
#include "WhatIf.h"
#include "model/base/Language.h"
#include "model/base/Tr.h"
#include "model/engine/referee/CommonPlans.h"
#include "model/games/brytenwalda/battle/Goals.h"
#include "model/games/brytenwalda/rules/Shots.h"

namespace fyrd::brytenwalda {

namespace {

/// Returns "march 10 cm towards the ford".
QString showMove(Plan &plan, const RefereedBattle &battle, const BattleState &state, const Action &action)
{
    const Formation &self = state.units[action.unit];
    const Gait gait = action.gait();
    const Move move = planMove(battle.field().positionOf(state), self, gait, action.heading, action.length)
                          .value_or(Move{self.box});
    showPlace(plan, battle, move.to);
    plan.path = QLineF(self.centre(), move.to.centre());
    if (wadingCheck(self) && wadingsOn(battle.field().ground, Ray::between(self.centre(), move.to.centre())) > 0)
        plan.caveat = Tr::tr("It wades the river, and some may drown.");
    const QString deed = gait == Gait::March      ? Tr::tr("march %1 %2")
                         : gait == Gait::MoveBack ? Tr::tr("ride back %1 %2")
                                                  : Tr::tr("go forward %1 %2");
    return deed.arg(battle.length(move.length),
                    wayOf(battle, armiesOf(battle.field(), state), action.unit, action.heading));
}

QString showShot(Plan &plan, const RefereedBattle &battle, const BattleState &state, const Action &action, QPointF from)
{
    plan.shot = QLineF(from, state.units[action.target].centre());
    QStringList supporters;
    for (const int supporter : action.supporters)
        supporters << battle.titleOf(supporter);
    return supporters.isEmpty()
               ? Tr::tr("shoot at %1").arg(battle.titleOf(action.target))
               : Tr::tr("shoot at %1, linked with %2").arg(battle.titleOf(action.target), listInWords(supporters));
}

QString showMoveAndShot(Plan &plan, const RefereedBattle &battle, const BattleState &state, const Action &action)
{
    const QString move = showMove(plan, battle, state, action);
    BattleState moved = state;
    Formation &self = moved.units[action.unit];
    if (const auto planned
        = planMove(battle.field().positionOf(moved), self, action.gait(), action.heading, action.length);
        planned && !action.shootsFirst)
        self.box = planned->to;
    Action shot = action;
    if (objectionToShot(battle.field().positionOf(moved), self, moved.units[action.target]))
        shot = shotAtNearest(battle.field(), moved, action.unit);
    if (!shot.order)
        return Tr::tr("%1, with nobody to shoot at there").arg(move);
    const QString loosing = showShot(plan, battle, state, shot, self.centre());
    addOdds(plan, battle.field(), state, shot);
    return action.shootsFirst ? Tr::tr("%1, and then %2").arg(loosing, move)
                              : Tr::tr("%1, and then %2").arg(move, loosing);
}

QString showHalt(Plan &plan, const RefereedBattle &battle, const BattleState &state, const Action &action)
{
    const Formation &self = state.units[action.unit];
    if (action == haltOnTheSpot(state, action.unit))
        return self.fleeing
                   ? Tr::tr("halt, and rally")
                   : withTask(plan, battle.field(), taskOf(battle.field(), state, action.unit), Tr::tr("halt"));
    const std::optional<Box> place = reformed(battle.field().positionOf(state), self, action.heading, action.front);
    if (!place)
        return Tr::tr("halt, with no room to turn that way");
    showPlace(plan, battle, *place);
    return Tr::tr("halt, and face %1 with a front of %2")
        .arg(wayOf(battle, armiesOf(battle.field(), state), action.unit, action.heading),
             QString::number(std::min(action.front, self.models)));
}

/// Puts on \a plan what \a action does on the map, and returns it in words.
QString show(Plan &plan, const RefereedBattle &battle, const BattleState &state, const Action &action)
{
    const Formation &self = state.units[action.unit];
    if (!action.order) {
        if (action.unordered == Unordered::PutsDown)
            return Tr::tr("put down %1, and then act").arg(battle.field().tokens[state.tokenOf(action.unit)].title);
        if (self.engaged)
            return Tr::tr("fight on against %1").arg(battle.titleOf(state.opponentOf(action.unit)));
        if (self.fleeing)
            return Tr::tr("run on");
        const Action deed = deedWithoutOrder(battle.field(), state, action);
        if (!deed.order)
            return withTask(plan, battle.field(), taskOf(battle.field(), state, action.unit), Tr::tr("stand"));
        const QString words = show(plan, battle, state, deed);
        if (plan.shot)
            addOdds(plan, battle.field(), state, {.unit = deed.unit, .target = deed.target});
        return action.unordered == Unordered::CarriesOn ? Tr::tr("carry on, and %1").arg(words)
                                                        : Tr::tr("%1, with no order").arg(words);
    }
    switch (*action.order) {
    case OrderKind::Forward:
    case OrderKind::March:
    case OrderKind::MoveBack: return showMove(plan, battle, state, action);
    case OrderKind::Charge: {
        const Move move = chargeMove(battle.field().positionOf(state), self, state.units[action.target]);
        showPlace(plan, battle, move.to);
        plan.path = QLineF(self.centre(), move.to.centre());
        plan.isCharge = true;
        return Tr::tr("charge %1, %2 away")
            .arg(battle.titleOf(action.target), battle.length(std::max(0.0, move.length)));
    }
    case OrderKind::Halt: return showHalt(plan, battle, state, action);
    case OrderKind::Shieldwall: return Tr::tr("form a shieldwall");
    case OrderKind::Fire: return showShot(plan, battle, state, action, self.centre());
    case OrderKind::MoveAndShoot: return showMoveAndShot(plan, battle, state, action);
    }
    return {};
}

Action actionFor(const RefereedBattle &battle, const BattleState &state, const Intent &intent, OrderChoice choice)
{
    const int unit = battle.indexOf(intent.unit);
    const Formation &self = state.units[unit];
    const int target = battle.indexOf(intent.target);
    const Ray way = intent.spot ? Ray::between(self.centre(), *intent.spot) : Ray{self.centre(), self.box.ahead()};
    Action action{unit, orderOf(choice), unorderedOf(choice)};
    switch (choice) {
    case OrderChoice::Halt: return haltOnTheSpot(state, unit);
    case OrderChoice::Reform:
        action.heading = way.direction;
        action.front = intent.front > 0 ? intent.front : self.front;
        break;
    case OrderChoice::MoveBack: return self.engaged ? movingBack(state, unit) : action;
    case OrderChoice::MoveAndShoot:
    case OrderChoice::ShootAndMove:
        action.shootsFirst = choice == OrderChoice::ShootAndMove;
        action.marches = way.length > reachOf(self, Gait::Forward);
        action.target = target != nobody ? target : shotAtNearest(battle.field(), state, unit).target;
        if (action.target == nobody)
            action.target = state.indexOf(battle.field().positionOf(state).nearestEnemy(self));
        [[fallthrough]];
    case OrderChoice::Forward:
    case OrderChoice::March:
        action.heading = way.direction;
        action.length = way.length;
        break;
    case OrderChoice::LinkedShot:
        for (const int supporter : target == nobody ? QList<int>() : supportersOf(battle, state, unit, target)) {
            if (!intent.leftOut.contains(battle.idOf(supporter)))
                action.supporters << supporter;
        }
        [[fallthrough]];
    case OrderChoice::Charge:
    case OrderChoice::Fire: action.target = target; break;
    default: break;
    }
    return action;
}

/// What pointing means when no order has been picked, the likeliest first.
QList<OrderChoice> guessesAt(const RefereedBattle &battle, const BattleState &state, const Intent &intent, int unit)
{
    using enum OrderChoice;
    const Formation &self = state.units[unit];
    if (!intent.target.isEmpty()) {
        if (!takesOrders(battle.field(), state, unit)
            && battle.idOf(shotAtWill(battle.field(), state, unit).target) == intent.target)
            return {ShootAtWill};
        // A unit that is dragged onto an enemy means to get there.
        return self.engaged     ? QList{Stand}
               : !self.shoots() ? QList{Charge}
               : intent.spot    ? QList{Charge, Fire}
                                : QList{Fire, Charge};
    }
    if (!intent.spot)
        return {};
    // A march leaves a unit open, so it takes a clear overshoot to mean one.
    constexpr double slack = 1;
    return lengthOf(*intent.spot - self.centre()) > reachOf(self, Gait::Forward) + slack ? QList{March, Forward}
                                                                                         : QList{Forward, March};
}

} // namespace

Plan planOf(const RefereedBattle &battle, const ScriptResult &now, const Action &action)
{
    const BattleState &state = now.state;
    Plan plan{.reply = givenOrderOf(battle, state, action),
              .refusal = refusalOf(battle, now, action),
              .unit = battle.idOf(action.unit),
              .name = nameOf(battle, orderChoiceOf(state, action), state.units[action.unit])};
    if (plan.refusal)
        return plan;
    plan.text = Tr::tr("%1: %2.").arg(battle.titleOf(action.unit), show(plan, battle, state, action));
    if (plan.odds.isEmpty() && action.unordered == Unordered::Stands)
        addOdds(plan, battle.field(), state, action);
    return plan;
}

namespace {

/// A player is also told what would come of a move, and of an attack that can't be made yet.
Plan planForPointing(const RefereedBattle &battle, const ScriptResult &now, const Action &action)
{
    // In centimetres. A shorter move is a slip of the hand, or is blocked.
    constexpr double leastMove = 0.1;
    Plan plan = planOf(battle, now, action);
    const bool isMove = action.order == OrderKind::Forward || action.order == OrderKind::March;
    const bool isAttack
        = (action.order == OrderKind::Charge || action.order == OrderKind::Fire) && action.target != nobody;
    if (plan.refusal) {
        if (isAttack && now.state.units[action.unit].isOnTable()
            && now.state.units[action.target].isEnemyOf(now.state.units[action.unit]))
            addWhatIf(plan, battle, now.state, action);
    } else if (isMove && plan.path.value_or(QLineF()).length() < leastMove) {
        return {.refusal = Refusal{Tr::tr("It can't get anywhere that way."), orderIds(*action.order)},
                .unit = plan.unit,
                .name = plan.name};
    } else if (isMove || action.order == OrderKind::MoveAndShoot) {
        plan.threats = threatsTo(battle, afterMove(battle.field(), now.state, action), action.unit);
    }
    return plan;
}

} // namespace

QList<Plan> plansFor(const RefereedBattle &battle, const ScriptResult &now, const Intent &intent)
{
    const int unit = battle.indexOf(intent.unit);
    if (unit == nobody)
        return {};
    const std::optional<OrderChoice> picked = orderChoiceIds.parse(intent.order);
    QList<Plan> plans;
    for (const OrderChoice choice : picked ? QList{*picked} : guessesAt(battle, now.state, intent, unit)) {
        Action action = actionFor(battle, now.state, intent, choice);
        if (action.marches && refusalOf(battle, now, action))
            action.marches = false;
        plans << planForPointing(battle, now, action);
    }
    std::ranges::stable_partition(plans, [](const Plan &plan) { return !plan.refusal; });
    if (!picked && intent.target.isEmpty() && plans.size() > 1)
        plans.resize(1); // Only one pace is of interest.
    return plans;
}

QList<QPolygonF> groundInReach(const RefereedBattle &battle, const ScriptResult &now, int unit, const QString &order)
{
    const Formation &self = now.state.units[unit];
    const std::optional<OrderChoice> picked = orderChoiceIds.parse(order);
    const bool shootsToo = picked && orderOf(*picked) == OrderKind::MoveAndShoot;
    QList<QPolygonF> rings;
    for (const OrderChoice pace : {OrderChoice::March, OrderChoice::Forward}) {
        if (picked && picked != pace && !shootsToo)
            continue;
        QPolygonF ring;
        bool canGo = false;
        for (int degrees = 0; degrees < 360; degrees += 3) {
            const Action action{.unit = unit, .order = orderOf(pace), .heading = directionOf(degrees)};
            const auto move = refusalOf(battle, now, action) ? std::nullopt
                                                             : planMove(battle.field().positionOf(now.state), self,
                                                                        action.gait(), action.heading, never);
            ring << (move ? move->to.centre() : self.centre());
            canGo = canGo || move;
        }
        if (canGo)
            rings << ring;
    }
    return rings;
}

} // namespace fyrd::brytenwalda
