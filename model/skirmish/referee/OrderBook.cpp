#include "OrderBook.h"

#include "model/base/Language.h"
#include "model/engine/ground/Sight.h"
#include "model/engine/referee/CommonPlans.h"

namespace fyrd::skirmish {

namespace {

QString reasonFor(const RefereedSkirmish &battle, const Objection &objection, const Box &from, const Box &to)
{
    const Battlefield &field = battle.field();
    switch (objection.reason) {
    case Objection::Reason::Forbidden: return Tr::tr("A special rule forbids that here.");
    case Objection::Reason::NoMissiles: return Tr::tr("It can't shoot.");
    case Objection::Reason::OutOfReach:
    case Objection::Reason::OutOfRange:
        return Tr::tr("Too far: %1 away, and it reaches %2.")
            .arg(formatDistance(objection.measured, field.lengthUnit, objection.limit), battle.length(objection.limit));
    case Objection::Reason::NoWay: return Tr::tr("It has no straight line to contact that it can afford.");
    case Objection::Reason::Unseen: break;
    }
    QStringList titles;
    for (const Patch *patch : SightBlockers(field.ground, from, to, field.style.depthOfWoods).terrainInTheWay())
        titles << battle.pieces.value(patch->piece).title;
    return Tr::tr("No line of sight: blocked by %1.").arg(listInWords(titles));
}

/// Why mayBeGiven() is false.
QString reasonAgainst(const Formation &unit, Order order)
{
    if (unit.shaken)
        return Tr::tr("It is shaken, and can only try to rally.");
    if (isForbidden(unit, order))
        return Tr::tr("A special rule forbids that here.");
    switch (order) {
    case Order::Shoot:
    case Order::MoveAndShoot: return Tr::tr("It can't shoot.");
    case Order::CloseOrder:
        return unit.stance == Stance::Loose ? Tr::tr("It can't in cover, or in difficult ground.")
                                            : Tr::tr("It has closed up already.");
    case Order::FormUp:
        return unit.stance == Stance::Wall
                   ? Tr::tr("It has closed up already.")
                   : Tr::tr("It needs open ground, and a friend beside it who can form a wall too.");
    case Order::Envelop:
    case Order::BreakRanks: return Tr::tr("It is not in a shieldwall.");
    case Order::PutDown: return Tr::tr("It has nothing that it may put down.");
    default: return Tr::tr("The rules don't allow that order here.");
    }
}

OrderOffer::Needs needsOf(Order order)
{
    using enum OrderOffer::Needs;
    return order == Order::Run               ? Ground
           : order == Order::MoveAndShoot    ? GroundAndEnemy
           : shoots(order) || charges(order) ? Enemy
                                             : Nothing;
}

} // namespace

std::optional<Action> actionOf(const RefereedSkirmish &battle, const GivenOrder &given)
{
    const std::optional<Order> order = orderIds.parse(given.order);
    const int unit = battle.indexOf(given.unit);
    if (!order || unit == nobody)
        return std::nullopt;
    return Action{unit, *order, given.heading, given.length.value_or(never),
                  shoots(*order) || charges(*order) ? battle.indexOf(given.target) : nobody};
}

GivenOrder givenOrderOf(const RefereedSkirmish &battle, const Action &action)
{
    return {.unit = battle.idOf(action.unit),
            .order = orderIds(action.order),
            .heading = action.heading,
            .length = action.length == never ? std::nullopt : std::optional(action.length),
            .target = battle.idOf(action.target)};
}

QString nameOf(const RefereedSkirmish &battle, const Formation &unit, Order order)
{
    return unit.shaken && order == Order::Stand ? Tr::tr("Rally") : battle.rules().nameOf(order);
}

std::optional<Refusal> refusalOfAttack(const RefereedSkirmish &battle, const BattleState &state, const Action &attack)
{
    const Position position = battle.field().positionOf(state);
    const Formation &self = state.units[attack.unit];
    const Formation &target = state.units[attack.target];
    const Box from = shoots(attack.order) ? placeAfter(position, attack) : self.box;
    std::optional<Objection> objection;
    if (shoots(attack.order))
        objection = objectionToShot(position, self, from, target);
    else if (const auto line = chargeLineOf(position, self, target); !line)
        objection = line.error();
    return objection ? std::optional(Refusal{reasonFor(battle, *objection, from, target.box),
                                             battle.rules().articleOn(attack.order)})
                     : std::nullopt;
}

std::optional<Refusal> refusalOf(const RefereedSkirmish &battle, const ScriptResult &now, const Action &action)
{
    if (const std::optional<Refusal> refusal = refusalOfTurn(battle, now, action.unit))
        return Refusal{refusal->reason};
    // The engine decides, and the rest only looks for the reason.
    if (isLegal(battle.field(), now.state, action))
        return std::nullopt;
    const Formation &self = now.state.units[action.unit];
    const auto because = [&](const QString &reason) { return Refusal{reason, battle.rules().articleOn(action.order)}; };
    if (!mayBeGiven(battle.field(), now.state, action.unit, action.order))
        return self.shaken ? Refusal{reasonAgainst(self, action.order), battle.rules().articleOnMorale()}
                           : because(reasonAgainst(self, action.order));
    if (action.order == Order::Run)
        return because(Tr::tr("The rules don't allow that order here."));
    if (action.target == nobody || !now.state.units[action.target].isEnemyOf(self))
        return because(Tr::tr("It has no enemy to go for."));
    return refusalOfAttack(battle, now.state, action)
        .value_or(because(action.order == Order::Envelop
                              ? Tr::tr("Only a shieldwall can Envelop, and only a lone Group or a smaller wall.")
                              : Tr::tr("The rules don't allow that order here.")));
}

QList<OrderOffer> offersFor(const RefereedSkirmish &battle, const ScriptResult &now, int unit)
{
    const Battlefield &field = battle.field();
    const Formation &self = now.state.units[unit];
    const Position position = field.positionOf(now.state);
    QList<OrderOffer> offers;
    for (const QString &id : orderIds.all()) {
        const Order order = *orderIds.parse(id);
        const bool isRare = order == Order::Envelop || order == Order::BreakRanks || order == Order::PutDown;
        if (!knows(field.style, *self.profile, order) || (isRare && !mayBeGiven(field, now.state, unit, order)))
            continue;
        // An attack is tried on each enemy, the nearest first. A shot after a move is tried from the best place for it.
        const auto against = [&](const Formation *enemy) {
            const QPointF heading = enemy ? Ray::between(self.centre(), enemy->centre()).direction : self.box.ahead();
            return refusalOf(battle, now, {unit, order, heading, never, now.state.indexOf(enemy)});
        };
        const Formation *open
            = position.nearestEnemy(self, never, [&](const Formation &enemy) { return !against(&enemy); });
        OrderOffer &offer
            = offers.emplaceBack(OrderOffer{id, nameOf(battle, self, order), battle.rules().articleOn(order),
                                            needsOf(order), against(open ? open : position.nearestEnemy(self))});
        // Only the player can say whether some other move would give a shot.
        if (order == Order::MoveAndShoot && !refusalOfTurn(battle, now, unit)
            && mayBeGiven(field, now.state, unit, order)
            && position.nearestEnemy(self, self.range() + reachOf(field.style, self, order),
                                     [](const Formation &) { return true; }))
            offer.refusal.reset();
    }
    return offers;
}

} // namespace fyrd::skirmish
