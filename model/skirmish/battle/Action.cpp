#include "Action.h"

#include "Rules.h"

#include <algorithm>

namespace fyrd::skirmish {

Box placeAfter(const Position &position, const Action &action)
{
    const Formation &self = position.units[action.unit];
    if (moves(action.order))
        return self.box.movedTo(
            self.centre() + action.heading * lengthOfMove(position, self, action.order, action.heading, action.length));
    const Ray line = charges(action.order)
                         ? chargeLineOf(position, self, position.units[action.target]).value_or(Ray{self.centre()})
                         : Ray{self.centre()};
    return self.box.movedTo(line.at(line.length));
}

bool mayBeGiven(const Battlefield &field, const BattleState &state, int unit, Order order)
{
    const Formation &self = state.units[unit];
    const Position position = field.positionOf(state);
    if (order == Order::Stand)
        return true;
    if (self.shaken || !knows(field.style, *self.profile, order) || isForbidden(self, order))
        return false;
    const auto isBeside = [&](const Formation &other) {
        return &other != &self && other.side == self.side && other.isFree() && other.profile->mayFormWall
               && other.box.isWithin(self.box, field.style.gap);
    };
    const auto isShelter = [&](const Patch &patch) {
        return patch.going == Going::Defensible && patch.area.isWithin(self.box, field.style.gap);
    };
    switch (order) {
    case Order::CloseOrder:
        return self.stance != Stance::CloseOrder && !position.isInWall(self)
               && !standsInDifficult(field.ground, self.centre())
               && std::ranges::none_of(field.ground.patches, isShelter);
    case Order::FormUp:
        return self.stance != Stance::Wall && !standsInDifficult(field.ground, self.centre())
               && std::ranges::any_of(state.units, isBeside);
    case Order::Envelop:
    case Order::BreakRanks: return position.isInWall(self);
    case Order::PutDown: return mayPutDown(field, state, unit);
    default: return true;
    }
}

bool isLegal(const Battlefield &field, const BattleState &state, const Action &action)
{
    if (!state.waitingUnits().contains(action.unit) || !mayBeGiven(field, state, action.unit, action.order))
        return false;
    if (moves(action.order) && (std::abs(lengthOf(action.heading) - 1) > 1e-6 || action.length < 0))
        return false;
    if (!shoots(action.order) && !charges(action.order))
        return true;
    const Position position = field.positionOf(state);
    const Formation &self = state.units[action.unit];
    if (action.target == nobody || !state.units[action.target].isEnemyOf(self))
        return false;
    const Formation &target = state.units[action.target];
    if (action.order == Order::Envelop && position.wallOf(self).size() <= position.wallOf(target).size())
        return false;
    return shoots(action.order) ? !objectionToShot(position, self, placeAfter(position, action), target)
                                : chargeLineOf(position, self, target).has_value();
}

QList<Action> legalActions(const Battlefield &field, const BattleState &state, int unit)
{
    constexpr int headings = 12;
    QList<Action> actions;
    for (const Order order : {Order::Stand, Order::CloseOrder, Order::FormUp, Order::BreakRanks, Order::PutDown})
        actions << Action{unit, order};
    for (int step = 0; step < headings; ++step)
        actions << Action{unit, Order::Run, directionOf(360.0 * step / headings)};
    for (int target = 0; target < state.count(); ++target) {
        if (!state.units[target].isEnemyOf(state.units[unit]))
            continue;
        const QPointF heading = Ray::between(state.units[unit].centre(), state.units[target].centre()).direction;
        for (const Order order : {Order::Charge, Order::Envelop, Order::Shoot})
            actions << Action{.unit = unit, .order = order, .target = target};
        actions << Action{unit, Order::MoveAndShoot, heading, never, target};
    }
    actions.removeIf([&](const Action &action) { return !isLegal(field, state, action); });
    return actions;
}

Fighter fighterOf(const Battlefield &field, const BattleState &state, int unit)
{
    const Formation &self = state.units[unit];
    const int wall = self.stance == Stance::Wall ? int(field.positionOf(state).wallOf(self).size()) : 0;
    return {.profile = self.profile,
            .effects = self.effects.inForce,
            .wounds = self.wounds,
            .wall = wall > 1 ? wall : 0,
            .support = field.rules->supportOf(field, state, unit),
            .shaken = self.shaken,
            .moved = self.moved,
            .closeOrder = self.stance == Stance::CloseOrder};
}

Attack attackOf(const Battlefield &field, const BattleState &state, const Action &action)
{
    const Position position = field.positionOf(state);
    const Formation &self = state.units[action.unit];
    const Formation &target = state.units[action.target];
    const Box place = placeAfter(position, action);
    Attack attack{action.order, fighterOf(field, state, action.unit), fighterOf(field, state, action.target),
                  distanceFor(field.style, (charges(action.order) ? self.box : place).gapTo(target.box))};
    attack.actor.moved = attack.actor.moved || action.order != Order::Shoot;
    attack.actor.closeOrder = false;
    if (!field.effects.isEmpty())
        attack.actor.effects = field.effectsOn(state, action.unit, place).inForce;
    readGround(attack, position, self, place.centre(), target, target.box);
    return attack;
}

} // namespace fyrd::skirmish
