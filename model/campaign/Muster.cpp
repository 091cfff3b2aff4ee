#include "Muster.h"

#include "model/base/Tr.h"
#include "model/table/Costs.h"

namespace fyrd {

namespace {

void reportUnits(const Ledger &ledger, const CampaignWarband &warband, const Force &force, BattleReport &report)
{
    QSet<QString> counted; // A file may hold a copy of a unit or a hero under the original's id.
    const auto isNew = [&](const QString &id) { return !counted.contains(id) && (counted.insert(id), true); };
    for (const Unit &unit : force.units) {
        const CampaignUnit *own = findById(warband.units, unit.campaignId);
        if (!own || !isNew(own->id)) {
            report.strangers << unit.nameOr(ledger.troop(unit.troop).name);
            continue;
        }
        const int began = std::min(unit.models, own->models);
        BattleReport::UnitEntry entry{own->id, began, std::max(0, began - unit.state.lost)};
        for (const Hero &hero : unit.heroes) {
            // A hero who was moved to another unit was added to it anew, and is known only by his name.
            const auto known = std::ranges::find_if(warband.heroes, [&](const CampaignHero &each) {
                return hero.campaignId.isEmpty() ? !hero.name.isEmpty() && each.name == hero.name
                                                 : each.id == hero.campaignId;
            });
            if (known != warband.heroes.end() && known->isFit() && isNew(known->id))
                entry.heroes << BattleReport::HeroEntry{known->id};
        }
        report.units << entry;
    }
}

} // namespace

Warband muster(const Ledger &ledger, const CampaignWarband &warband)
{
    QList<CampaignHero> fit = warband.heroes;
    fit.removeIf([](const CampaignHero &hero) { return !hero.isFit() || hero.unit.isEmpty(); });
    if (!fit.isEmpty() && ledger.isLeaderless({.heroes = fit})) {
        fit.first().name = ledger.nameOf(fit.first().id);
        fit.first().kind = ledger.leaderKind().id;
    }

    Warband mustered{
        ledger.game().id(),
        {.faction = warband.faction, .name = warband.name, .skills = warband.skills, .campaignId = warband.id}};
    for (const CampaignUnit &men : warband.units) {
        Unit unit{.id = men.id,
                  .troop = men.troop,
                  .name = men.name,
                  .models = men.models,
                  .skills = men.skills,
                  .campaignId = men.id};
        for (const CampaignHero &hero : std::as_const(fit)) {
            if (hero.unit == men.id)
                unit.heroes << Hero{hero.kind, hero.name, hero.mounted, hero.skills, hero.id};
        }
        mustered.force.units << unit;
        if (const TroopDesign *design = findById(ledger.campaign().customTroops, men.troop))
            overlay(mustered.customTroops, {*design});
    }
    mustered.force.budget
        = std::min(Force::maxBudget, costOf(ledger.game(), {.customTroops = mustered.customTroops}, mustered.force));
    return mustered;
}

BattleReport blankReport(const Ledger &ledger, const CampaignBattle &battle)
{
    BattleReport report{battle};
    for (const CampaignWarband &warband : ledger.campaign().warbands) {
        if (warband.id == battle.attacker || warband.id == battle.defender)
            reportUnits(ledger, warband, muster(ledger, warband).force, report);
    }
    return report;
}

Result<BattleReport> reportOf(const Ledger &ledger, const Scenario &played, std::optional<Role> winner)
{
    BattleReport report{{.title = played.title.simplified(), .setup = played.setup}};
    CampaignBattle &battle = report.battle;
    for (const Force &force : played.forces) {
        if (const CampaignWarband *warband = findById(ledger.campaign().warbands, force.campaignId)) {
            (force.role == Role::Attacker ? battle.attacker : battle.defender) = warband->id;
            reportUnits(ledger, *warband, force, report);
        }
    }
    if (battle.attacker == battle.defender)
        return failure(Tr::tr("The battle isn't between warbands of “%1”.").arg(ledger.campaign().title));

    const QList<CampaignBattle> &battles = ledger.campaign().battles;
    const auto planned = std::ranges::find_if(battles, [&](const CampaignBattle &each) {
        return !each.isPlayed() && each.setup == battle.setup
               && QSet{each.attacker, each.defender} == QSet{battle.attacker, battle.defender};
    });
    if (planned != battles.end()) {
        battle.id = planned->id;
        battle.title = planned->title;
    }
    if (winner)
        battle.result = winner == Role::Attacker ? BattleResult::AttackerWon : BattleResult::DefenderWon;
    return report;
}

} // namespace fyrd
