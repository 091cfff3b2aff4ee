#include "Checks.h"
#include "model/base/Abridged.h"
#include "model/base/Tr.h"
#include "model/game/GameSystem.h"
#include "model/games/brytenwalda/Lists.h"
#include "model/table/Kinds.h"

namespace fyrd::brytenwalda {

namespace {

constexpr int conscriptUnits = 2;
constexpr int groupSize = 6;

void checkUnit(const Table &table, const Force &force, const Unit &unit, const std::optional<Troop> &troop,
               Report &report)
{
    const QString title = !unit.name.isEmpty() ? unit.name : troop ? troop->name : unit.troop;
    const QList<Faction> &factions = table.game->catalogue().factions;
    if (!troop) {
        checkTroopIsKnown(table, unit, report);
    } else if (const Faction *own = findById(factions, troop->faction); own && own->id != force.faction) {
        report.add(Rule::Faction, {unit.id},
                   Tr::tr("%1 is from the list of the %2, but this warband is of the %3.")
                       .arg(title, own->name, findById(factions, force.faction)->name));
    }

    const bool underStrength = !force.campaignId.isEmpty() && unit.models < unitSizes.back();
    if (!underStrength && std::ranges::count(unitSizes, unit.models) == 0)
        report.add(Rule::UnitSize, {unit.id},
                   Tr::tr("%1 has %n model(s); a unit has 3, 6, 9 or 12.", nullptr, unit.models).arg(title));
    if (unit.front > maxFront)
        report.add(Rule::UnitSize, {unit.id},
                   Tr::tr("%1 has a front of %2; at most %3 is allowed.")
                       .arg(title, QString::number(unit.front), QString::number(maxFront)));
    if (unit.heroes.size() > maxHeroesInUnit)
        report.add(Rule::Heroes, {unit.id},
                   Tr::tr("%1 holds %2 heroes; at most %3 may join a unit.")
                       .arg(title, QString::number(unit.heroes.size()), QString::number(maxHeroesInUnit)));
    if (std::ranges::any_of(unit.heroes, [](const Hero &hero) { return hero.kind == "scholar" && hero.mounted; }))
        report.add(Rule::Heroes, {unit.id},
                   Tr::tr("%1 holds a mounted scholar; only the chieftain and warriors may ride.").arg(title));
}

/// Checks one command's heroes; or the whole force's, if it has no commands.
void checkHeroes(const Force &force, int command, Report &report)
{
    const QList<Unit> units = force.unitsOf(command);
    if (units.isEmpty())
        return;

    QList<Hero> heroes;
    for (const Unit &unit : units)
        heroes += unit.heroes;
    const HeroCount count = HeroCount::in(heroes);

    const auto add = [&](Rule rule, auto countIn, const QString &message) {
        QList<ItemId> items;
        for (const Unit &unit : units) {
            if (std::invoke(countIn, HeroCount::in(unit.heroes)) > 0)
                items << unit.id;
        }
        report.add(rule, items,
                   (force.commands.isEmpty() ? nameOf(force.role) : abridged(force.commands[command].title(), 80))
                       + ": " + message);
    };
    if (count.chieftains != 1)
        add(Rule::Chieftain, &HeroCount::chieftains,
            Tr::tr("the warband has %1 chieftains; it needs exactly 1.").arg(count.chieftains));
    if (count.total() > maxCharacters)
        add(Rule::Heroes, &HeroCount::total,
            Tr::tr("the warband has %1 characters; at most %2 are allowed.").arg(count.total()).arg(maxCharacters));
    if (count.warriors > maxWarriors)
        add(Rule::Heroes, &HeroCount::warriors,
            Tr::tr("the warband has %1 warrior heroes; at most %2 are allowed.").arg(count.warriors).arg(maxWarriors));
    if (count.scholars > maxScholars)
        add(Rule::Heroes, &HeroCount::scholars,
            Tr::tr("the warband has %1 scholars; at most %2 are allowed.").arg(count.scholars).arg(maxScholars));
}

} // namespace

void checkWarbands(const Table &table, Report &report)
{
    for (const Force &force : table.scenario.forces) {
        if (force.units.isEmpty())
            continue;
        report.setSide(force.role);
        int conscripts = 0;
        for (const Unit &unit : force.units) {
            const std::optional<Troop> troop = findTroop(*table.game, table.scenario, unit.troop);
            checkUnit(table, force, unit, troop, report);
            conscripts += troop && troop->tier.id == conscriptTier && unit.models >= groupSize ? 1 : 0;
        }
        for (int command = 0; command < std::max<qsizetype>(1, force.commands.size()); ++command)
            checkHeroes(force, command, report);
        if (conscripts < conscriptUnits)
            report.add(
                Rule::Conscripts, {},
                Tr::tr("%1: the warband has %n conscript unit(s) of six or more; it needs %2.", nullptr, conscripts)
                    .arg(nameOf(force.role))
                    .arg(conscriptUnits));
        checkBudget(table, force, report);
    }
}

} // namespace fyrd::brytenwalda
