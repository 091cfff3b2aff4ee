#include "SimpleCommanders.h"

namespace fyrd::skirmish {

namespace {

int firstWaiting(const BattleState &state)
{
    int unit = 0;
    while (state.units[unit].side != state.toAct || !state.isWaiting(unit))
        ++unit;
    return unit;
}

} // namespace

Action HoldCommander::act(const BattleState &state)
{
    const int unit = firstWaiting(state);
    const Formation &self = state.units[unit];
    const Position position = field().positionOf(state);
    const auto canHit = [&](const Formation &other) { return !objectionToShot(position, self, self.box, other); };
    const Formation *target
        = self.shaken || self.range() <= 0 ? nullptr : position.nearestEnemy(self, self.range(), canHit);
    return target ? Action{.unit = unit, .order = Order::Shoot, .target = state.indexOf(target)} : Action{unit};
}

Action RushCommander::act(const BattleState &state)
{
    const int unit = firstWaiting(state);
    const Formation &self = state.units[unit];
    const Position position = field().positionOf(state);
    const Formation *nearest = self.shaken ? nullptr : position.nearestEnemy(self);
    if (!nearest)
        return {unit};
    const auto canCharge = [&](const Formation &other) { return chargeLineOf(position, self, other).has_value(); };
    if (const Formation *target = position.nearestEnemy(self, reachOf(field().style, self, Order::Charge), canCharge))
        return {.unit = unit, .order = Order::Charge, .target = state.indexOf(target)};
    return isForbidden(self, Order::Run)
               ? Action{unit}
               : Action{unit, Order::Run, Ray::between(self.centre(), nearest->centre()).direction};
}

} // namespace fyrd::skirmish
