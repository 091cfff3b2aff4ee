#include "Generator.h"
#include "model/game/TroopRules.h"
#include "model/games/brytenwalda/Lists.h"
#include "model/table/Costs.h"

namespace fyrd::brytenwalda {

namespace {

constexpr int smallestGroup = 6;
constexpr int sizeStep = 3;

QList<Troop> troopsOfFaction(const GameSystem &game, const QString &faction, bool onlyConscripts)
{
    QList<Troop> troops = game.troopRules()->troops();
    troops.removeIf([&](const Troop &troop) {
        return troop.faction != faction || (onlyConscripts && troop.tier.id != conscriptTier);
    });
    std::ranges::stable_sort(troops, {}, &Troop::price);
    return troops;
}

} // namespace

int cheapestWarband(const GameSystem &game, const QString &faction)
{
    const QList<Troop> conscripts = troopsOfFaction(game, faction, true);
    return conscripts.isEmpty() ? Force::maxBudget + 1
                                : costOf(game, Hero{"chieftain"}) + 2 * smallestGroup * conscripts.first().price;
}

void muster(const GameSystem &game, Force &force, Stock inUse, Roller &dice)
{
    const QList<Troop> conscripts = troopsOfFaction(game, force.faction, true);
    const QList<Troop> everyone = troopsOfFaction(game, force.faction, false);
    int purse = force.budget - cheapestWarband(game, force.faction);
    const auto pay = [&purse](int price) {
        const bool affordable = price <= purse;
        purse -= affordable ? price : 0;
        return affordable;
    };
    const auto isOwned = [&](const Troop &troop, int models) {
        return inUse.troops[troop.id] + models <= game.cupboard().troops.value(troop.id, Cupboard::most);
    };
    QList<Troop> listed;
    const auto enlist = [&](const Troop &troop, int models) {
        force.units << Unit{.id = roleIds(force.role).left(1) + QString::number(force.units.size() + 1),
                            .troop = troop.id,
                            .models = models};
        listed << troop;
        inUse.troops[troop.id] += models;
    };

    for (int group = 0; group < 2; ++group) {
        QList<Troop> owned = conscripts;
        owned.removeIf([&](const Troop &troop) { return !isOwned(troop, smallestGroup); });
        const Troop wanted = dice.pick(owned.isEmpty() ? conscripts : owned);
        enlist(pay(smallestGroup * (wanted.price - conscripts.first().price)) ? wanted : conscripts.first(),
               smallestGroup);
    }

    // Large armies have larger units, so that they still fit their zone.
    const int largestNewUnit = force.budget > 3000 ? 4 : force.budget > 1200 ? 3 : 2;
    const int smallestNewUnit = force.budget > 3000 ? 3 : 1;
    int warriors = 0;
    for (int attempt = 0; attempt < 120; ++attempt) {
        const qsizetype existing = dice.roll(int(force.units.size())) - 1;
        Unit &unit = force.units[existing];
        if (const int fancy = dice.roll(8); fancy <= 5) {
            const Troop troop = dice.pick(everyone);
            const int models = sizeStep * std::clamp(dice.roll(largestNewUnit), smallestNewUnit, troop.mounted ? 3 : 4);
            const bool secondScouts = has(troop, Talent::Scouts) && std::ranges::any_of(listed, [](const Troop &each) {
                                          return has(each, Talent::Scouts);
                                      });
            if (!secondScouts && isOwned(troop, models) && pay(models * troop.price))
                enlist(troop, models);
        } else if (fancy <= 7) {
            if (unit.models < unitSizes.back() && !listed[existing].mounted && isOwned(listed[existing], sizeStep)
                && pay(sizeStep * listed[existing].price)) {
                unit.models += sizeStep;
                inUse.troops[unit.troop] += sizeStep;
            }
        } else if (const Hero hero{"warrior"};
                   unit.heroes.isEmpty()
                   && warriors < std::min(3, game.cupboard().heroes.value(hero.kind, Cupboard::most)
                                                 - inUse.heroes.value(hero.kind))
                   && attempt > 3 && pay(costOf(game, hero))) {
            unit.heroes << hero;
            ++warriors;
        }
    }

    const auto worth = [&](qsizetype i) {
        return has(listed[i], Talent::Scouts) || listed[i].shoots ? 0 : force.units[i].models * listed[i].price;
    };
    qsizetype best = 0;
    for (qsizetype i = 0; i < force.units.size(); ++i) {
        force.units[i].front
            = force.units[i].models == smallestGroup && has(listed[i], Talent::Spearmen) ? sizeStep : maxFront;
        best = worth(i) > worth(best) ? i : best;
    }
    force.units[best].heroes.prepend(Hero{"chieftain"});
}

} // namespace fyrd::brytenwalda
