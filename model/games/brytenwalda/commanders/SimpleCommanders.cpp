#include "SimpleCommanders.h"

namespace fyrd::brytenwalda {

Action FixedCommander::act(const BattleState &state)
{
    int unit = 0;
    while (state.units[unit].side != state.toAct || !state.isWaiting(unit))
        ++unit;
    if (state.units[unit].engaged)
        return {unit};
    if (!takesOrders(field(), state, unit))
        return {.unit = unit,
                .unordered = shotAtWill(field(), state, unit).order ? Unordered::ShootsAtWill : Unordered::CarriesOn};
    const Action action = state.units[unit].fleeing ? haltOnTheSpot(state, unit) : orderFor(state, unit);
    return action.order && isForbidden(state.units[unit], *action.order) ? Action{unit} : action;
}

Action HoldCommander::orderFor(const BattleState &state, int unit) const
{
    return shotAtNearest(field(), state, unit);
}

Action RushCommander::orderFor(const BattleState &state, int unit) const
{
    const Position position = field().positionOf(state);
    const Formation &self = state.units[unit];
    if (self.pinned)
        return {unit};
    if (const Formation *target = nearestCharge(position, self))
        return {.unit = unit, .order = OrderKind::Charge, .target = state.indexOf(target)};

    const Formation *nearest = position.nearestEnemy(self);
    if (!nearest)
        return {unit};
    const QPointF heading = Ray::between(self.centre(), nearest->centre()).direction;
    const auto lengthAt
        = [&](Gait gait) { return planMove(position, self, gait, heading, never).value_or(Move()).length; };
    const double marched = lengthAt(Gait::March);
    const bool marches
        = marched > reachOf(self, Gait::Forward) + tolerance || marched > lengthAt(Gait::Forward) + tolerance;
    return {.unit = unit, .order = marches ? OrderKind::March : OrderKind::Forward, .heading = heading};
}

std::optional<Action> RandomCommander::raid(const BattleState &, int unit)
{
    const Action march{.unit = unit, .order = OrderKind::March, .heading = directionOf(m_dice.roll(360))};
    return tossUp() ? std::optional(march) : std::nullopt;
}

Action RandomCommander::act(const BattleState &state)
{
    return anyOf(legalActions(field(), state, anyOf(state.waitingUnits())));
}

Reaction RandomCommander::react(const BattleState &state, int target, int)
{
    QList<Reaction> reactions{Reaction::Stand, Reaction::Flee, Reaction::Shoot, Reaction::ShootAndFlee};
    reactions.removeIf(
        [&](Reaction reaction) { return objectionToReaction(state.units[target], reaction).has_value(); });
    return anyOf(reactions);
}

} // namespace fyrd::brytenwalda
