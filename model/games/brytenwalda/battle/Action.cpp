#include "Action.h"

#include "model/games/brytenwalda/rules/Charging.h"
#include "model/games/brytenwalda/rules/Shots.h"

namespace fyrd::brytenwalda {

namespace {

bool isEnemyAt(const BattleState &state, int index, const Formation &unit)
{
    return index >= 0 && index < state.count() && state.units[index].isEnemyOf(unit);
}

bool facesOnlyInfantry(const BattleState &state, int unit)
{
    return std::ranges::none_of(state.pairs, [&](const MeleePair &pair) {
        return pair.involves(unit) && state.units[pair.opponentOf(unit)].rides();
    });
}

bool isDirection(QPointF heading)
{
    return std::abs(lengthOf(heading) - 1) < 1e-6;
}

/// Forward may be tried even where it leads nowhere, but a march must be able to start.
bool isLegalMove(const Position &position, const Formation &unit, const Action &action)
{
    return isDirection(action.heading) && action.length >= 0
           && (action.gait() == Gait::Forward
               || (!unit.shieldwall && planMove(position, unit, action.gait(), action.heading, action.length)));
}

bool areLegalSupporters(const Battlefield &field, const BattleState &state, const Action &action)
{
    return std::ranges::all_of(action.supporters, [&](int supporter) {
        return action.order == OrderKind::Fire && supporter >= 0 && supporter < state.count()
               && std::ranges::count(action.supporters, supporter) == 1
               && maySupport(field, state, supporter, action.unit, action.target);
    });
}

} // namespace

Action shotAtNearest(const Battlefield &field, const BattleState &state, int unit)
{
    const int target = state.indexOf(nearestTarget(field.positionOf(state), state.units[unit]));
    return target == nobody ? Action{unit} : Action{.unit = unit, .order = OrderKind::Fire, .target = target};
}

Action haltOnTheSpot(const BattleState &state, int unit)
{
    return {.unit = unit,
            .order = OrderKind::Halt,
            .heading = state.units[unit].box.ahead(),
            .front = state.units[unit].front};
}

Action movingBack(const BattleState &state, int unit)
{
    const Ray away = Ray::between(state.units[state.opponentOf(unit)].centre(), state.units[unit].centre());
    return {.unit = unit, .order = OrderKind::MoveBack, .heading = away.direction};
}

bool takesOrders(const Battlefield &field, const BattleState &state, int unit)
{
    const Formation &self = state.units[unit];
    return !state.records[unit].mustStand
           && !objectionToCommand(leaderOf(field.positionOf(state), self), self, state.turn <= 1);
}

bool maySupport(const Battlefield &field, const BattleState &state, int supporter, int lead, int target)
{
    const Formation &self = state.units[supporter];
    return supporter != lead && self.side == state.units[lead].side && state.isWaiting(supporter)
           && armsAreAlike(state.units[lead], self) && takesOrders(field, state, supporter)
           && !objectionToShot(field.positionOf(state), self, state.units[target]);
}

bool isLegal(const Battlefield &field, const BattleState &state, const Action &action)
{
    if (state.conclusion || !state.waitingUnits().contains(action.unit))
        return false;
    if (!action.order)
        return action.unordered != Unordered::PutsDown || mayPutDown(field, state, action.unit);

    const Position position = field.positionOf(state);
    const Formation &unit = state.units[action.unit];
    if (!takesOrders(field, state, action.unit) || objectionToOrder(unit, *action.order))
        return false;

    const bool hasTarget = isEnemyAt(state, action.target, unit);
    const auto canShoot = [&] { return hasTarget && !objectionToShot(position, unit, state.units[action.target]); };
    switch (*action.order) {
    case OrderKind::Forward:
    case OrderKind::March: return isLegalMove(position, unit, action);
    case OrderKind::Charge: return hasTarget && !objectionToCharge(position, unit, state.units[action.target]);
    case OrderKind::Halt:
        return action == haltOnTheSpot(state, action.unit)
               || (!unit.pinned && isDirection(action.heading) && action.front >= 1
                   && action.front <= std::max(maxFront, unit.front));
    case OrderKind::Shieldwall: return true;
    case OrderKind::Fire: return canShoot() && areLegalSupporters(field, state, action);
    case OrderKind::MoveAndShoot:
        return isLegalMove(position, unit, action) && action.supporters.isEmpty()
               && (action.shootsFirst ? canShoot() : hasTarget);
    case OrderKind::MoveBack:
        return facesOnlyInfantry(state, action.unit) && action == movingBack(state, action.unit)
               && isLegalMove(position, unit, action);
    }
    return false;
}

QList<Action> legalActions(const Battlefield &field, const BattleState &state, int unit)
{
    const Formation &self = state.units[unit];
    QList<Action> actions;
    const auto offer = [&](const Action &action) {
        if (isLegal(field, state, action))
            actions << action;
    };
    offer({unit});
    offer({.unit = unit, .unordered = Unordered::PutsDown});
    if (state.records[unit].last)
        offer({.unit = unit, .unordered = Unordered::CarriesOn});
    if (shotAtWill(field, state, unit).order)
        offer({.unit = unit, .unordered = Unordered::ShootsAtWill});
    if (self.engaged)
        offer(movingBack(state, unit));
    offer(haltOnTheSpot(state, unit));
    offer({unit, OrderKind::Shieldwall});

    for (int target = 0; target < state.count(); ++target) {
        if (!state.units[target].isEnemyOf(self))
            continue;
        offer({.unit = unit, .order = OrderKind::Charge, .target = target});
        Action shot{.unit = unit, .order = OrderKind::Fire, .target = target};
        if (!isLegal(field, state, shot))
            continue;
        actions << shot;
        for (int supporter = 0; supporter < state.count(); ++supporter) {
            if (maySupport(field, state, supporter, unit, target))
                shot.supporters << supporter;
        }
        if (!shot.supporters.isEmpty())
            actions << shot;
    }

    constexpr int headings = 12;
    const Formation *nearest = field.positionOf(state).nearestEnemy(self);
    for (int step = 0; step < headings; ++step) {
        const QPointF heading = directionOf(self.box.facing() + step * 360.0 / headings);
        offer({.unit = unit, .order = OrderKind::Forward, .heading = heading});
        offer({.unit = unit, .order = OrderKind::March, .heading = heading});
        offer({.unit = unit,
               .order = OrderKind::MoveAndShoot,
               .heading = heading,
               .target = state.indexOf(nearest),
               .marches = step % 3 == 0,
               .shootsFirst = step % 2 == 0});
        if (step < maxFront)
            offer({.unit = unit, .order = OrderKind::Halt, .heading = heading, .front = maxFront - step});
    }
    return actions;
}

Action repeatOf(const Battlefield &field, const BattleState &state, int unit)
{
    const Formation &self = state.units[unit];
    const std::optional<LastOrder> &last = state.records[unit].last;
    if (!last || state.records[unit].mustStand)
        return {unit};

    const Position position = field.positionOf(state);
    const Action again{.unit = unit, .order = last->order, .heading = last->heading, .target = last->target};
    switch (last->order) {
    case OrderKind::Forward:
    case OrderKind::March:
    case OrderKind::MoveBack:
        return !self.pinned && !isForbidden(self, last->order)
                       && planMove(position, self, again.gait(), again.heading, never)
                   ? again
                   : Action{unit};
    case OrderKind::Charge:
        return isEnemyAt(state, again.target, self) && !objectionToCharge(position, self, state.units[again.target])
                   ? again
                   : Action{unit};
    case OrderKind::Fire:
    case OrderKind::MoveAndShoot: return shotAtNearest(field, state, unit);
    case OrderKind::Halt:
    case OrderKind::Shieldwall: break;
    }
    return {unit};
}

Action shotAtWill(const Battlefield &field, const BattleState &state, int unit)
{
    return state.records[unit].mustStand ? Action{unit} : shotAtNearest(field, state, unit);
}

Action deedWithoutOrder(const Battlefield &field, const BattleState &state, const Action &action)
{
    switch (action.unordered) {
    case Unordered::CarriesOn: return repeatOf(field, state, action.unit);
    case Unordered::ShootsAtWill: return shotAtWill(field, state, action.unit);
    case Unordered::Stands:
    case Unordered::PutsDown: break;
    }
    return {action.unit};
}

Action actionOnFailedCheck(const Battlefield &field, const BattleState &state, int unit)
{
    const Action shot = shotAtNearest(field, state, unit);
    return shot.order ? shot : repeatOf(field, state, unit);
}

} // namespace fyrd::brytenwalda
