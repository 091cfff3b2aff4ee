#include "Matchmaking.h"

#include "Muster.h"
#include "model/base/Tr.h"
#include "model/editing/Fragments.h"
#include "model/game/Generator.h"
#include "model/table/Kinds.h"

namespace fyrd {

namespace {

/// Gives each of \a fielded, unless it has one, the id of the first of \a listed that \a fits it and is not taken.
template<typename Fielded, typename Listed, typename Fits>
void pairOff(const QList<Fielded *> &fielded, const QList<Listed> &listed, Fits fits)
{
    for (Fielded *each : fielded) {
        const auto match = std::ranges::find_if(listed, [&](const Listed &own) {
            return fits(*each, own) && std::ranges::find(fielded, own.id, &Fielded::campaignId) == fielded.end();
        });
        if (each->campaignId.isEmpty() && match != listed.end())
            each->campaignId = match->id;
    }
}

} // namespace

void identify(const Ledger &ledger, const CampaignWarband &warband, const Scenario &played, Force &force)
{
    force.campaignId = warband.id;
    QList<Unit *> units;
    QList<Hero *> heroes;
    for (Unit &unit : force.units) {
        units << &unit;
        unit.campaignId.clear();
        for (Hero &hero : unit.heroes) {
            heroes << &hero;
            hero.campaignId.clear();
        }
    }
    const auto isNamedAlike = [](const auto &each, const auto &own) {
        return !each.name.isEmpty() && each.name.simplified().compare(own.name.simplified(), Qt::CaseInsensitive) == 0;
    };
    // A custom troop has another id in the campaign, but the same name.
    const auto isSameTroop = [&](const Unit &unit, const CampaignUnit &own) {
        return troopOf(ledger.game(), played, unit).name == ledger.troop(own.troop).name;
    };
    pairOff(units, warband.units, [&](const Unit &unit, const CampaignUnit &own) {
        return isNamedAlike(unit, own) && isSameTroop(unit, own);
    });
    pairOff(units, warband.units, [&](const Unit &unit, const CampaignUnit &own) {
        return isSameTroop(unit, own) && unit.models == own.models;
    });
    pairOff(units, warband.units, isSameTroop);
    pairOff(heroes, warband.heroes, isNamedAlike);
    pairOff(heroes, warband.heroes,
            [](const Hero &hero, const CampaignHero &own) { return own.isFit() && hero.kind == own.kind; });
}

Result<Scenario> scenarioFor(const Ledger &ledger, const CampaignBattle &planned, const Scenario &open, quint32 seed)
{
    const GameSystem &game = ledger.game();
    QMap<Role, Warband> mustered;
    int budget = 0;
    for (const Role role : {Role::Attacker, Role::Defender}) {
        if (const CampaignWarband *warband = findById(ledger.campaign().warbands, planned.warband(role)))
            budget = std::max(budget, mustered.insert(role, muster(ledger, *warband))->force.budget);
    }

    Result<Scenario> table = open;
    if (open.system != game.id() || open.setup != planned.setup) {
        const Setup *setup = findById(game.catalogue().setups, planned.setup);
        if (!setup || !game.generator())
            return failure(Tr::tr("Open a scenario with that battle's set-up first."));
        // The generator wants enough to buy an army with, which is kept only for a side from outside the campaign.
        budget = std::max(budget, mustered.size() == 2 ? game.catalogue().usualBudget : 0);
        table = game.generator()->generate(game.newScenario(*setup, {game.catalogue().boardFor(budget).size, budget}),
                                           seed);
    }
    return table.map([&](Scenario scenario) {
        scenario.title = planned.title;
        for (const auto &[role, warband] : mustered.asKeyValueRange())
            insertWarband(game, scenario, role, warband);
        return scenario;
    });
}

} // namespace fyrd
