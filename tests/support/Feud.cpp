#include "tests/support/Feud.h"

#include "model/campaign/Muster.h"
#include "tests/support/Fixtures.h"

namespace fyrd::test {

Ledger feud()
{
    Ledger ledger(game(), {game().id(), "The feud"});
    const Force hwicce{.faction = "saxons",
                       .name = "Hwicce",
                       .units
                       = {{.troop = "gebur", .models = 6, .heroes = {{"chieftain", "Aelle"}}},
                          {.troop = "duguthe", .models = 9, .heroes = {{"warrior", "Wulf"}, {"scholar", "Deor"}}},
                          {.troop = "ered-threat", .name = "Riders", .models = 3}}};
    const Force elmet{.faction = "romano-british",
                      .name = "Elmet",
                      .units = {{.troop = "aulue", .models = 12, .heroes = {{"chieftain", "Ceredig"}}},
                                {.troop = "rherel", .models = 6, .heroes = {{"warrior", "Owain"}}},
                                {.troop = "helwyr", .models = 3}}};
    mustWork(ledger.enrol({game().id(), hwicce}, 0));
    mustWork(ledger.enrol({game().id(), elmet}, 50));
    return ledger;
}

CampaignFile feudAt(const QString &path)
{
    CampaignFile file = CampaignFile::create(systems(), path, game(), "The feud").value();
    mustWork(file.commit("The muster", feud()));
    return file;
}

QString idOf(const Ledger &ledger, const QString &name)
{
    for (const CampaignWarband &warband : ledger.campaign().warbands) {
        for (const QString &id : QStringList{warband.id} + idsOf(warband.units) + idsOf(warband.heroes)) {
            if (ledger.nameOf(id) == name)
                return id;
        }
    }
    qFatal("Nobody is called %s", qUtf8Printable(name));
}

QStringList books(const Ledger &ledger)
{
    QStringList lines;
    for (const CampaignWarband &warband : ledger.campaign().warbands) {
        QStringList members;
        for (const CampaignUnit &unit : warband.units)
            members << (QStringList{QString::number(unit.models), ledger.nameOf(unit.id)} + unit.skills).join(u' ');
        for (const CampaignHero &hero : warband.heroes) {
            const QString state = hero.captive             ? " captive"
                                  : hero.battlesToMiss > 0 ? " misses " + QString::number(hero.battlesToMiss)
                                                           : QString();
            members << (QStringList{hero.kind, ledger.nameOf(hero.id)} + hero.skills).join(u' ') + state;
        }
        lines << warband.name + u' ' + QString::number(warband.treasury) + ": " + members.join(", ");
    }
    return lines;
}

Result<> fight(Ledger &ledger, const Clash &fight)
{
    BattleReport report = blankReport(
        ledger, {{}, "A fight", fight.setup, idOf(ledger, fight.attacker), idOf(ledger, fight.defender), fight.result});
    for (BattleReport::UnitEntry &unit : report.units) {
        unit.left = fight.left.value(ledger.nameOf(unit.id), unit.began);
        unit.die = fight.dice.value(ledger.nameOf(unit.id)).value(0);
        for (BattleReport::HeroEntry &hero : unit.heroes) {
            hero.die = fight.dice.value(ledger.nameOf(hero.id)).value(0);
            hero.reroll = fight.dice.value(ledger.nameOf(hero.id)).value(1);
        }
    }
    return ledger.recordBattle(report);
}

Clash firstFight()
{
    return {.left = {{"Gebur", 4}, {"Aulue", 7}, {"Rherel", 0}, {"Helwyr", 0}},
            .dice = {{"Rherel", {5}}, {"Owain", {4}}, {"Helwyr", {3}}}};
}

} // namespace fyrd::test
