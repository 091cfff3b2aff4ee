#include "Listings.h"

#include "model/base/Tr.h"
#include "model/battle/FinishedBattles.h"
#include "model/game/TroopRules.h"
#include "model/table/Names.h"

#include <QMap>

namespace fyrd {

namespace {

QString stateOf(const Ledger &ledger, const CampaignHero &hero)
{
    if (hero.captive)
        return Tr::tr("Held by %1").arg(ledger.nameOf(hero.captor));
    if (hero.battlesToMiss > 0)
        return Tr::tr("Misses %n battle(s)", nullptr, hero.battlesToMiss);
    const QString place
        = hero.unit.isEmpty() ? Tr::tr("Without a unit") : Tr::tr("With %1").arg(ledger.nameOf(hero.unit));
    return hero.fell ? Tr::tr("%1; fell in the last battle").arg(place) : place;
}

QString stateOf(const Ledger &ledger, const CampaignUnit &unit)
{
    if (unit.fell)
        return Tr::tr("Fell in the last battle");
    return ledger.game().troopRules()->unitSizes(ledger.troop(unit.troop)).contains(unit.models)
               ? QString()
               : Tr::tr("Under strength");
}

} // namespace

QList<Standing> standingsOf(const Ledger &ledger)
{
    QList<Standing> standings;
    for (const CampaignWarband &warband : ledger.campaign().warbands) {
        Standing standing{.warband = warband.id, .strength = ledger.strengthOf(warband)};
        for (const CampaignBattle &battle : ledger.campaign().battles) {
            for (const Role role : {Role::Attacker, Role::Defender}) {
                if (battle.isPlayed() && battle.warband(role) == warband.id)
                    ++(battle.wasWonBy(role)                  ? standing.won
                       : battle.result == BattleResult::Drawn ? standing.drawn
                                                              : standing.lost);
            }
        }
        standings << standing;
    }
    std::ranges::stable_sort(standings, std::greater(),
                             [](const Standing &each) { return std::tuple(each.won, each.drawn, each.strength); });
    return standings;
}

Listing listStandings(const Ledger &ledger)
{
    Listing listing{{{Tr::tr("Warband")},
                     {Tr::tr("W", "battles won"), true},
                     {Tr::tr("D", "battles drawn"), true},
                     {Tr::tr("L", "battles lost"), true},
                     {Tr::tr("Strength", "what a warband is worth"), true},
                     {Tr::tr("Treasury"), true}}};
    for (const Standing &standing : standingsOf(ledger)) {
        const CampaignWarband &warband = *ledger.campaign().warbandOf(standing.warband);
        Listing::Row row{warband.id, {warband.name}};
        for (const int figure : {standing.won, standing.drawn, standing.lost, standing.strength, warband.treasury})
            row.cells << QString::number(figure);
        listing.rows << row;
    }
    return listing;
}

Listing listBattles(const Ledger &ledger)
{
    Listing listing{{{Tr::tr("Battle")}, {nameOf(Role::Attacker)}, {nameOf(Role::Defender)}, {Tr::tr("Result")}}};
    for (const CampaignBattle &battle : ledger.campaign().battles)
        listing.rows << Listing::Row{battle.id,
                                     {battle.title, ledger.nameOf(battle.attacker), ledger.nameOf(battle.defender),
                                      describeResult(ledger, battle)}};
    return listing;
}

Listing listRoster(const Ledger &ledger, const CampaignWarband &warband)
{
    const GameSystem &game = ledger.game();
    Listing listing{{{Tr::tr("Name")}, {Tr::tr("Kind")}, {Tr::tr("Men"), true}, {Tr::tr("Skills")}, {Tr::tr("State")}}};
    for (const CampaignHero &hero : warband.heroes) {
        const QString kind = findById(game.catalogue().heroes, hero.kind)->name;
        listing.rows << Listing::Row{hero.id,
                                     {ledger.nameOf(hero.id),
                                      hero.mounted ? Tr::tr("%1, mounted").arg(kind) : kind,
                                      {},
                                      skillNames(game, hero.skills).join(", "),
                                      stateOf(ledger, hero)}};
    }
    for (const CampaignUnit &unit : warband.units) {
        const Troop troop = ledger.troop(unit.troop);
        const int former = ledger.formerStrengthOf(unit);
        listing.rows << Listing::Row{
            unit.id,
            {ledger.nameOf(unit.id), unit.name.isEmpty() ? troop.tier.name : troop.name,
             former > unit.models ? Tr::tr("%1 (was %2)").arg(unit.models).arg(former) : QString::number(unit.models),
             skillNames(game, unit.skills).join(", "), stateOf(ledger, unit)}};
    }
    return listing;
}

QString describeResult(const Ledger &ledger, const CampaignBattle &battle)
{
    if (!battle.isPlayed())
        return Tr::tr("Planned");
    if (battle.result == BattleResult::Drawn)
        return Tr::tr("Drawn", "of a battle");
    return Tr::tr("Won by %1").arg(ledger.nameOf(battle.wasWonBy(Role::Attacker) ? battle.attacker : battle.defender));
}

QString describeWarband(const Ledger &ledger, const CampaignWarband &warband)
{
    const Catalogue &catalogue = ledger.game().catalogue();
    const QStringList parts{findById(catalogue.factions, warband.faction)->name,
                            Tr::tr("Treasury: %1 %2").arg(QString::number(warband.treasury), catalogue.currency)};
    const QStringList runner
        = warband.rival ? QStringList{Tr::tr("Run by %1").arg(nameOfSeat(warband.rival))} : QStringList();
    return (parts + runner + skillNames(ledger.game(), warband.skills)).join(" · ");
}

std::array<Chart, 2> campaignCharts(const GameSystem &game, const CampaignHistory &history)
{
    // What is bought between two battles counts towards the earlier one.
    QMap<qsizetype, const CampaignStep *> afterBattles;
    for (const CampaignStep &step : history.steps)
        afterBattles[step.battlesPlayed] = &step;
    const Ledger ledger(game, history.present);

    Chart strength{.kind = Chart::Kind::Line,
                   .title = Tr::tr("Strength (%1)").arg(game.catalogue().currency),
                   .categoryLabel = Tr::tr("Battles played"),
                   .ofChances = false};
    for (const qsizetype played : afterBattles.keys()) {
        strength.categories << QString::number(played);
        strength.positions << double(played);
    }
    Chart treasury = strength;
    treasury.title = Tr::tr("Treasury (%1)").arg(game.catalogue().currency);

    for (const CampaignWarband &warband : history.present.warbands) {
        strength.series << Chart::Series{warband.name};
        treasury.series << Chart::Series{warband.name};
        for (const CampaignStep *step : std::as_const(afterBattles)) {
            const CampaignWarband *then = findById(step->warbands, warband.id);
            strength.series.last().values << (then ? std::optional<double>(ledger.strengthOf(*then)) : std::nullopt);
            treasury.series.last().values << (then ? std::optional<double>(then->treasury) : std::nullopt);
        }
    }
    return {strength, treasury};
}

} // namespace fyrd
