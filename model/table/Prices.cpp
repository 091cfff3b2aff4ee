#include "Prices.h"

#include "Costs.h"
#include "Kinds.h"
#include "model/base/Abridged.h"
#include "model/base/Lookup.h"
#include "model/base/Tr.h"
#include "model/game/Troop.h"

namespace fyrd {

Prices pricesIn(const GameSystem &game, const Scenario &scenario)
{
    Prices prices;
    for (const Force &force : scenario.forces) {
        for (const Unit &unit : force.units) {
            if (const std::optional<Troop> troop = findTroop(game, scenario, unit.troop))
                prices.troops.insert(unit.troop, troop->price);
            for (const Hero &hero : unit.heroes)
                prices.heroes.insert(hero.kind, costOf(game, Hero{hero.kind}));
        }
    }
    return prices;
}

QStringList repricings(const GameSystem &game, const Scenario &scenario)
{
    QStringList changes;
    const auto compare = [&](const QString &name, int then, int now) {
        if (then != now)
            changes << Tr::tr("%1 cost %2 when this was saved, and %3 now.")
                           .arg(abridged(name, 80), QString::number(then), QString::number(now));
    };
    const Prices &saved = scenario.pricesWhenSaved;
    const Prices today = pricesIn(game, scenario);
    for (const auto &[id, price] : today.troops.asKeyValueRange())
        compare(findTroop(game, scenario, id)->name, saved.troops.value(id, price), price);
    for (const auto &[id, price] : today.heroes.asKeyValueRange())
        compare(findById(game.catalogue().heroes, id)->name, saved.heroes.value(id, price), price);
    return changes;
}

QStringList repricings(const GameSystem &game, const Warband &warband)
{
    return repricings(game, Scenario{.forces = {warband.force},
                                     .customTroops = warband.customTroops,
                                     .pricesWhenSaved = warband.pricesWhenSaved});
}

} // namespace fyrd
