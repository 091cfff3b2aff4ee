#include "OrderBook.h"

#include "model/game/GameSystem.h"
#include "model/games/brytenwalda/rules/Shots.h"
#include "model/support/Tr.h"

namespace fyrd::brytenwalda {

namespace {

/// Why \a unit can't be the one that acts now.
std::optional<Refusal> refusalOfTurn(const Venue &venue, const ScriptResult &now, int unit)
{
    const Asking &asking = now.asking;
    const auto because = [](const QString &reason) { return Refusal{reason, "turn-sequence"}; };
    if (!now.state.units[unit].isOnTable())
        return because(Tr::tr("It is not on the table."));
    if (asking.what == Asking::For::Nothing)
        return because(Tr::tr("The battle is over."));
    if (asking.what != Asking::For::Action && (asking.what != Asking::For::Raid || asking.unit != unit))
        return because(Tr::tr("Something else has to be settled first."));
    if (now.state.records[unit].activated)
        return because(Tr::tr("It has already acted in this turn."));
    if (now.state.units[unit].side != asking.side)
        return because(Tr::tr("It is the go of %1.").arg(venue.field().sideNames[asking.side]));
    return std::nullopt;
}

/// Why \a unit can't be given \a order, whatever its target or heading.
std::optional<Refusal> refusalOfOrder(const Venue &venue, const ScriptResult &now, int unit, OrderKind order)
{
    const BattleState &state = now.state;
    const Formation &self = state.units[unit];
    if (now.asking.what == Asking::For::Raid && order != OrderKind::March)
        return Refusal{Tr::tr("Raiders may only march before the battle."), "glory"};
    if (const auto objection = objectionToOrder(self, order))
        return venue.refusalOf(*objection, state, unit);
    if (state.records[unit].mustStand)
        return Refusal{Tr::tr("It was pinned after it had acted, and must stand for this turn."), "pinned"};
    if (const auto objection
        = objectionToCommand(leaderOf(venue.field().positionOf(state), self.side), self, state.turn <= 1))
        return venue.refusalOf(*objection, state, unit);
    return std::nullopt;
}

/// Something that \a unit might mean by \a bidding, for each target or way that it could choose, the nearest first.
QList<Action> triesOf(const Venue &venue, const BattleState &state, int unit, Bidding bidding)
{
    const Formation &self = state.units[unit];
    const std::optional<OrderKind> order = orderOf(bidding);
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
                          .shootsFirst = bidding == Bidding::ShootAndMove};
            for (const int supporter :
                 bidding == Bidding::LinkedShot ? supportersOf(venue, state, unit, target) : QList<int>())
                action.supporters << supporter;
            tries << action;
        }
        std::ranges::stable_sort(tries, {},
                                 [&](const Action &each) { return self.box.gapTo(state.units[each.target].box); });
    }
    return tries.isEmpty() ? QList{Action{.unit = unit, .order = order, .heading = self.box.ahead()}} : tries;
}

OrderOffer::Needs needsOf(Bidding bidding)
{
    using enum OrderOffer::Needs;
    switch (bidding) {
    case Bidding::Forward:
    case Bidding::March: return Ground;
    case Bidding::Charge:
    case Bidding::Fire:
    case Bidding::LinkedShot: return Enemy;
    case Bidding::MoveAndShoot:
    case Bidding::ShootAndMove: return GroundAndEnemy;
    case Bidding::Reform: return Facing;
    default: return Nothing;
    }
}

OrderOffer offerOf(const Venue &venue, const ScriptResult &now, int unit, Bidding bidding)
{
    const BattleState &state = now.state;
    const std::optional<OrderKind> order = orderOf(bidding);
    OrderOffer offer{biddingIds(bidding), nameOf(venue, bidding, state.units[unit]),
                     bidding == Bidding::LinkedShot ? "linked-shooting"
                     : order                        ? orderIds(*order)
                                                    : "giving-orders",
                     needsOf(bidding)};
    const QList<Action> tries = triesOf(venue, state, unit, bidding);
    offer.refusal = refusalOf(venue, now, tries.first());
    for (const Action &action : tries) {
        if (!isLegal(venue.field(), state, action) && now.asking.what != Asking::For::Raid)
            continue;
        if (!refusalOf(venue, now, action))
            offer.refusal.reset();
        for (const int supporter : action.supporters)
            offer.supporters << venue.idOf(supporter);
    }
    offer.supporters.removeDuplicates();

    if (offer.refusal)
        return offer;
    if (bidding == Bidding::LinkedShot && offer.supporters.isEmpty())
        offer.refusal = {Tr::tr("No friend can join its shot."), offer.article};
    else if (bidding == Bidding::Reform && state.units[unit].pinned)
        offer.refusal = refusalFor({Objection::Reason::Pinned});
    else if (bidding == Bidding::CarryOn && !repeatOf(venue.field(), state, unit).order)
        offer.refusal = {Tr::tr("It has no order that it can repeat."), offer.article};
    return offer;
}

} // namespace

std::optional<OrderKind> orderOf(Bidding bidding)
{
    switch (bidding) {
    case Bidding::ShootAndMove: return OrderKind::MoveAndShoot;
    case Bidding::Reform: return OrderKind::Halt;
    case Bidding::LinkedShot: return OrderKind::Fire;
    case Bidding::CarryOn:
    case Bidding::Stand: return std::nullopt;
    default: return OrderKind(bidding);
    }
}

Bidding biddingOf(const BattleState &state, const Action &action)
{
    if (!action.order)
        return action.carriesOn ? Bidding::CarryOn : Bidding::Stand;
    if (action.order == OrderKind::MoveAndShoot && action.shootsFirst)
        return Bidding::ShootAndMove;
    if (action.order == OrderKind::Halt && action != haltOnTheSpot(state, action.unit))
        return Bidding::Reform;
    return action.supporters.isEmpty() ? Bidding(*action.order) : Bidding::LinkedShot;
}

QString nameOf(const Venue &venue, Bidding bidding, const Formation &unit)
{
    switch (bidding) {
    case Bidding::ShootAndMove: return Tr::tr("Shoot, Then Move");
    case Bidding::Reform: return Tr::tr("Halt and Turn");
    case Bidding::LinkedShot: return Tr::tr("Linked Shot");
    case Bidding::CarryOn: return Tr::tr("Carry On");
    case Bidding::Stand:
        return unit.engaged ? Tr::tr("Fight") : unit.fleeing ? Tr::tr("Run On") : Tr::tr("Stand", "given no order");
    default: return venue.game.article(biddingIds(bidding))->title;
    }
}

std::optional<Action> actionOf(const Venue &venue, const GivenOrder &order)
{
    const std::optional<Bidding> bidding = biddingIds.parse(order.order);
    const int unit = venue.indexOf(order.unit);
    if (!bidding || unit == nobody)
        return std::nullopt;
    Action action{.unit = unit,
                  .order = orderOf(*bidding),
                  .carriesOn = bidding == Bidding::CarryOn,
                  .heading = order.heading,
                  .length = order.length.value_or(never),
                  .front = order.front,
                  .target = venue.indexOf(order.target),
                  .marches = order.marches,
                  .shootsFirst = bidding == Bidding::ShootAndMove};
    for (const ItemId &supporter : order.supporters)
        action.supporters << venue.indexOf(supporter);
    return action;
}

GivenOrder givenOrderOf(const Venue &venue, const BattleState &state, const Action &action)
{
    GivenOrder order{.unit = venue.idOf(action.unit),
                     .order = biddingIds(biddingOf(state, action)),
                     .heading = action.heading,
                     .length = action.length == never ? std::nullopt : std::optional(action.length),
                     .front = action.front,
                     .target = venue.idOf(action.target),
                     .marches = action.marches};
    for (const int supporter : action.supporters)
        order.supporters << venue.idOf(supporter);
    return order;
}

std::optional<Refusal> refusalOf(const Venue &venue, const ScriptResult &now, const Action &action)
{
    const int unit = action.unit;
    if (auto refusal = refusalOfTurn(venue, now, unit); refusal || !action.order)
        return refusal;
    if (auto refusal = refusalOfOrder(venue, now, unit, *action.order))
        return refusal;

    // The engine decides, and the rest only looks for the reason. A raid comes before either side has the go.
    BattleState state = now.state;
    state.toAct = now.asking.side;
    if (isLegal(venue.field(), state, action))
        return std::nullopt;
    const Position position = venue.field().positionOf(state);
    const Formation &self = state.units[unit];
    const bool shootsNow = action.order == OrderKind::Fire || action.shootsFirst;
    if ((shootsNow || action.order == OrderKind::Charge || action.order == OrderKind::MoveAndShoot)
        && (action.target == nobody || !state.units[action.target].isEnemyOf(self)))
        return Refusal{Tr::tr("It has no enemy to go for."), orderIds(*action.order)};
    if (shootsNow || action.order == OrderKind::Charge) {
        const Formation &target = state.units[action.target];
        if (const auto objection
            = shootsNow ? objectionToShot(position, self, target) : objectionToCharge(position, self, target))
            return venue.refusalOf(*objection, state, unit, action.target);
    }
    if (action.order == OrderKind::MoveBack)
        return Refusal{Tr::tr("It can only move back from infantry, and needs the room to do so."), "move-back"};
    if (action.gait() == Gait::March)
        return Refusal{Tr::tr("It can't march from this ground, or has no room that way."), "march-on"};
    return Refusal{Tr::tr("The rules don't allow that order here."), orderIds(*action.order)};
}

QList<int> supportersOf(const Venue &venue, const BattleState &state, int lead, int target)
{
    QList<int> supporters;
    for (int unit = 0; unit < state.count(); ++unit) {
        if (maySupport(venue.field(), state, unit, lead, target))
            supporters << unit;
    }
    return supporters;
}

QList<OrderOffer> offersFor(const Venue &venue, const ScriptResult &now, int unit)
{
    QList<OrderOffer> offers;
    using enum Bidding;
    for (const Bidding bidding : {Forward, March, Charge, Shieldwall, Halt, Reform, Fire, LinkedShot, MoveAndShoot,
                                  ShootAndMove, MoveBack, CarryOn, Stand}) {
        // Troops that can never be given one of the book's orders are told so, but aren't shown its variations.
        const std::optional<OrderKind> order = orderOf(bidding);
        if (!order || Bidding(*order) == bidding || knowsOrder(now.state.units[unit].profile, *order))
            offers << offerOf(venue, now, unit, bidding);
    }
    return offers;
}

} // namespace fyrd::brytenwalda
