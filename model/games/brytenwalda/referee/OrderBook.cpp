#include "OrderBook.h"

#include "model/base/Tr.h"
#include "model/engine/referee/CommonPlans.h"
#include "model/game/GameSystem.h"
#include "model/games/brytenwalda/rules/Shots.h"

namespace fyrd::brytenwalda {

namespace {

/// Why \a unit can't be given \a order, whatever its target or heading.
std::optional<Refusal> refusalOfOrder(const RefereedBattle &battle, const ScriptResult &now, int unit, OrderKind order)
{
    const BattleState &state = now.state;
    const Formation &self = state.units[unit];
    if (now.own.what == OwnQuestion::For::Raid && order != OrderKind::March)
        return Refusal{Tr::tr("Raiders may only march before the battle."), "glory"};
    if (const auto objection = objectionToOrder(self, order))
        return battle.refusalOf(*objection, state, unit);
    if (state.records[unit].mustStand)
        return Refusal{Tr::tr("It was pinned after it had acted, and must stand for this turn."), "pinned"};
    if (const auto objection
        = objectionToCommand(leaderOf(battle.field().positionOf(state), self), self, state.turn <= 1))
        return battle.refusalOf(*objection, state, unit);
    return std::nullopt;
}

/// Something that \a unit might mean by \a choice, for each target or way that it could choose, the nearest first.
QList<Action> triesOf(const RefereedBattle &battle, const BattleState &state, int unit, OrderChoice choice)
{
    const Formation &self = state.units[unit];
    const std::optional<OrderKind> order = orderOf(choice);
    if (order == OrderKind::Halt)
        return {haltOnTheSpot(state, unit)};
    if (order == OrderKind::MoveBack && self.engaged)
        return {movingBack(state, unit)};

    QList<Action> tries;
    for (int degrees = 0; order == OrderKind::March && degrees < 360; degrees += 10)
        tries << Action{.unit = unit, .order = order, .heading = directionOf(degrees)};
    if (order == OrderKind::Charge || order == OrderKind::Fire || order == OrderKind::MoveAndShoot) {
        for (int target = 0; target < state.count(); ++target) {
            if (!state.units[target].isEnemyOf(self))
                continue;
            Action action{.unit = unit,
                          .order = order,
                          .heading = self.box.ahead(),
                          .target = target,
                          .shootsFirst = choice == OrderChoice::ShootAndMove};
            for (const int supporter :
                 choice == OrderChoice::LinkedShot ? supportersOf(battle, state, unit, target) : QList<int>())
                action.supporters << supporter;
            tries << action;
        }
        std::ranges::stable_sort(tries, {},
                                 [&](const Action &each) { return self.box.gapTo(state.units[each.target].box); });
    }
    return tries.isEmpty() ? QList{Action{.unit = unit, .order = order, .heading = self.box.ahead()}} : tries;
}

OrderOffer::Needs needsOf(OrderChoice choice)
{
    using enum OrderOffer::Needs;
    switch (choice) {
    case OrderChoice::Forward:
    case OrderChoice::March: return Ground;
    case OrderChoice::Charge:
    case OrderChoice::Fire:
    case OrderChoice::LinkedShot: return Enemy;
    case OrderChoice::MoveAndShoot:
    case OrderChoice::ShootAndMove: return GroundAndEnemy;
    case OrderChoice::Reform: return Facing;
    default: return Nothing;
    }
}

OrderOffer offerOf(const RefereedBattle &battle, const ScriptResult &now, int unit, OrderChoice choice)
{
    const BattleState &state = now.state;
    const std::optional<OrderKind> order = orderOf(choice);
    OrderOffer offer{orderChoiceIds(choice), nameOf(battle, choice, state.units[unit]),
                     choice == OrderChoice::LinkedShot    ? "linked-shooting"
                     : choice == OrderChoice::ShootAtWill ? "fire"
                     : choice == OrderChoice::PutDown     ? "tokens"

                     : order ? orderIds(*order)
                             : "giving-orders",
                     needsOf(choice)};
    const QList<Action> tries = triesOf(battle, state, unit, choice);
    offer.refusal = refusalOf(battle, now, tries.first());
    for (const Action &action : tries) {
        if (!isLegal(battle.field(), state, action) && now.own.what != OwnQuestion::For::Raid)
            continue;
        if (!refusalOf(battle, now, action))
            offer.refusal.reset();
        for (const int supporter : action.supporters)
            offer.supporters << battle.idOf(supporter);
    }
    offer.supporters.removeDuplicates();

    if (offer.refusal)
        return offer;
    if (choice == OrderChoice::LinkedShot && offer.supporters.isEmpty())
        offer.refusal = {Tr::tr("No friend can join its shot."), offer.article};
    else if (choice == OrderChoice::Reform && state.units[unit].pinned)
        offer.refusal = refusalFor({Objection::Reason::Pinned});
    else if (choice == OrderChoice::CarryOn && !repeatOf(battle.field(), state, unit).order)
        offer.refusal = {Tr::tr("It has no order that it can repeat."), offer.article};
    else if (choice == OrderChoice::ShootAtWill && !shotAtWill(battle.field(), state, unit).order)
        offer.refusal = {Tr::tr("It has no shot."), offer.article};
    return offer;
}

} // namespace

std::optional<OrderKind> orderOf(OrderChoice choice)
{
    switch (choice) {
    case OrderChoice::ShootAndMove: return OrderKind::MoveAndShoot;
    case OrderChoice::Reform: return OrderKind::Halt;
    case OrderChoice::LinkedShot: return OrderKind::Fire;
    case OrderChoice::ShootAtWill:
    case OrderChoice::CarryOn:
    case OrderChoice::Stand:
    case OrderChoice::PutDown: return std::nullopt;
    default: return OrderKind(choice);
    }
}

Unordered unorderedOf(OrderChoice choice)
{
    return choice == OrderChoice::ShootAtWill ? Unordered::ShootsAtWill
           : choice == OrderChoice::CarryOn   ? Unordered::CarriesOn
           : choice == OrderChoice::PutDown   ? Unordered::PutsDown
                                              : Unordered::Stands;
}

OrderChoice orderChoiceOf(const BattleState &state, const Action &action)
{
    if (!action.order)
        return action.unordered == Unordered::ShootsAtWill ? OrderChoice::ShootAtWill
               : action.unordered == Unordered::CarriesOn  ? OrderChoice::CarryOn
               : action.unordered == Unordered::PutsDown   ? OrderChoice::PutDown
                                                           : OrderChoice::Stand;
    if (action.order == OrderKind::MoveAndShoot && action.shootsFirst)
        return OrderChoice::ShootAndMove;
    if (action.order == OrderKind::Halt && action != haltOnTheSpot(state, action.unit))
        return OrderChoice::Reform;
    return action.supporters.isEmpty() ? OrderChoice(*action.order) : OrderChoice::LinkedShot;
}

QString nameOf(const RefereedBattle &battle, OrderChoice choice, const Formation &unit)
{
    switch (choice) {
    case OrderChoice::ShootAndMove: return Tr::tr("Shoot, Then Move");
    case OrderChoice::Reform: return Tr::tr("Halt and Turn");
    case OrderChoice::LinkedShot: return Tr::tr("Linked Shot");
    case OrderChoice::ShootAtWill: return Tr::tr("Shoot at Will");
    case OrderChoice::PutDown: return Tr::tr("Put Down");
    case OrderChoice::CarryOn: return Tr::tr("Carry On");
    case OrderChoice::Stand:
        return unit.engaged ? Tr::tr("Fight") : unit.fleeing ? Tr::tr("Run On") : Tr::tr("Stand", "given no order");
    default: return battle.game.article(orderChoiceIds(choice))->title;
    }
}

std::optional<Action> actionOf(const RefereedBattle &battle, const GivenOrder &order)
{
    const std::optional<OrderChoice> choice = orderChoiceIds.parse(order.order);
    const int unit = battle.indexOf(order.unit);
    if (!choice || unit == nobody)
        return std::nullopt;
    Action action{.unit = unit,
                  .order = orderOf(*choice),
                  .unordered = unorderedOf(*choice),
                  .heading = order.heading,
                  .length = order.length.value_or(never),
                  .front = order.front,
                  .target = battle.indexOf(order.target),
                  .marches = order.marches,
                  .shootsFirst = choice == OrderChoice::ShootAndMove};
    for (const ItemId &supporter : order.supporters)
        action.supporters << battle.indexOf(supporter);
    return action;
}

GivenOrder givenOrderOf(const RefereedBattle &battle, const BattleState &state, const Action &action)
{
    GivenOrder order{.unit = battle.idOf(action.unit),
                     .order = orderChoiceIds(orderChoiceOf(state, action)),
                     .heading = action.heading,
                     .length = action.length == never ? std::nullopt : std::optional(action.length),
                     .front = action.front,
                     .target = battle.idOf(action.target),
                     .marches = action.marches};
    for (const int supporter : action.supporters)
        order.supporters << battle.idOf(supporter);
    return order;
}

std::optional<Refusal> refusalOf(const RefereedBattle &battle, const ScriptResult &now, const Action &action)
{
    const int unit = action.unit;
    if (auto refusal
        = refusalOfTurn(battle, now, unit, now.own.what == OwnQuestion::For::Raid && now.pending.unit == unit))
        return refusal;
    if (!action.order) {
        const bool putsNothingDown
            = action.unordered == Unordered::PutsDown
              && (now.pending.what != PendingQuestion::For::Action || !mayPutDown(battle.field(), now.state, unit));
        return putsNothingDown ? std::optional(Refusal{Tr::tr("It has nothing that it may put down."), "tokens"})
                               : std::nullopt;
    }
    if (auto refusal = refusalOfOrder(battle, now, unit, *action.order))
        return refusal;

    // The engine decides, and the rest only looks for the reason. A raid comes before either side has the go.
    BattleState state = now.state;
    state.toAct = now.pending.side;
    if (isLegal(battle.field(), state, action))
        return std::nullopt;
    const Position position = battle.field().positionOf(state);
    const Formation &self = state.units[unit];
    const bool shootsNow = action.order == OrderKind::Fire || action.shootsFirst;
    if ((shootsNow || action.order == OrderKind::Charge || action.order == OrderKind::MoveAndShoot)
        && (action.target == nobody || !state.units[action.target].isEnemyOf(self)))
        return Refusal{Tr::tr("It has no enemy to go for."), orderIds(*action.order)};
    if (shootsNow || action.order == OrderKind::Charge) {
        const Formation &target = state.units[action.target];
        if (const auto objection
            = shootsNow ? objectionToShot(position, self, target) : objectionToCharge(position, self, target))
            return battle.refusalOf(*objection, state, unit, action.target);
    }
    if (action.order == OrderKind::MoveBack)
        return Refusal{Tr::tr("It can only move back from infantry, and needs the room to do so."), "move-back"};
    if (action.gait() == Gait::March)
        return Refusal{Tr::tr("It can't march from this ground, or has no room that way."), "march-on"};
    return Refusal{Tr::tr("The rules don't allow that order here."), orderIds(*action.order)};
}

QList<int> supportersOf(const RefereedBattle &battle, const BattleState &state, int lead, int target)
{
    QList<int> supporters;
    for (int unit = 0; unit < state.count(); ++unit) {
        if (maySupport(battle.field(), state, unit, lead, target))
            supporters << unit;
    }
    return supporters;
}

QList<OrderOffer> offersFor(const RefereedBattle &battle, const ScriptResult &now, int unit)
{
    QList<OrderOffer> offers;
    using enum OrderChoice;
    for (const OrderChoice choice : {Forward, March, Charge, Shieldwall, Halt, Reform, Fire, LinkedShot, MoveAndShoot,
                                     ShootAndMove, MoveBack, ShootAtWill, CarryOn, Stand}) {
        // Troops that can never be given one of the book's orders are told so, but aren't shown its variations.
        const std::optional<OrderKind> order = choice == ShootAtWill ? OrderKind::Fire : orderOf(choice);
        if (!order || OrderChoice(*order) == choice || knowsOrder(now.state.units[unit].profile, *order))
            offers << offerOf(battle, now, unit, choice);
    }
    if (mayPutDown(battle.field(), now.state, unit))
        offers << offerOf(battle, now, unit, PutDown);
    return offers;
}

} // namespace fyrd::brytenwalda
