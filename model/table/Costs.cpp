#include "Costs.h"

#include "Kinds.h"

namespace fyrd {

int costOf(const GameSystem &game, const Hero &hero)
{
    const HeroKind *kind = findById(game.catalogue().heroes, hero.kind);
    return kind->price + (hero.mounted ? kind->horsePrice : 0);
}

int costOf(const GameSystem &game, const Scenario &scenario, const Unit &unit)
{
    const Troop troop = troopOf(game, scenario, unit);
    int cost = troop.price * (troop.pricedWhole ? 1 : unit.models);
    for (const Hero &hero : unit.heroes)
        cost += costOf(game, hero);
    return cost;
}

int costOf(const GameSystem &game, const Scenario &scenario, const Force &force)
{
    qint64 cost = 0;
    for (const Unit &unit : force.units)
        cost += costOf(game, scenario, unit);
    return int(std::min<qint64>(cost, std::numeric_limits<int>::max()));
}

} // namespace fyrd
