#include "Roster.h"

#include "model/base/Tr.h"
#include "model/counting/Pools.h"
#include "model/game/GameSystem.h"
#include "model/game/TroopRules.h"
#include "model/output/drawing/Colours.h"
#include "model/table/Costs.h"
#include "model/table/Kinds.h"
#include "model/table/Names.h"
#include "model/table/TermText.h"
#include "model/table/WarbandText.h"

namespace fyrd {

namespace {

constexpr int mostPoolBoxes = 48;

Spans notesOn(const GameSystem &game, const Force &force, const Unit &unit, const Troop &troop)
{
    Spans notes = plainSpans(abilitiesOf(game, troop, unit));
    const auto addLine = [&](const Spans &line) { notes += plainSpans(notes.isEmpty() ? "" : "\n") + line; };
    for (const Hero &hero : unit.heroes)
        addLine(italicSpans(describeHero(game, force, hero)));
    if (unit.arrives)
        addLine(boldSpans(Tr::tr("In reserve: %1").arg(describeBriefly(*unit.arrives))));
    return notes;
}

} // namespace

Roster::Roster(const Table &table, const Force &force, std::optional<int> command)
    : role(force.role)
    , heading(nameOf(force.role) + ": " + titleOf(*table.game, force))
    , note(describeForce(table, force))
    , isPriced(table.game->catalogue().hasPrices())
    , hasHeroes(!table.game->catalogue().heroes.isEmpty())
{
    const GameSystem &game = *table.game;
    for (const Troop::Stat &stat : game.troopRules()->build({}).stats)
        statLabels << stat.label;

    const QHash<ItemId, QString> tags = table.tags();
    Force part = force;
    if (command) {
        part.units = force.unitsOf(*command);
        colour = colourOf(force.role, *command);
        const QString side = std::exchange(heading, force.commands[*command].title());
        note = side
               + (isPriced
                      ? " · " + QString::number(costOf(game, table.scenario, part)) + u' ' + game.catalogue().currency
                      : QString());
    }
    for (const Unit &unit : std::as_const(part.units)) {
        const Troop troop = troopOf(game, table.scenario, unit);
        QStringList kinds{unit.name.isEmpty() ? QString() : troop.name,
                          troop.tier.name == troop.name ? QString() : troop.tier.name};
        kinds.removeAll(QString());
        Line line{.tag = tags[unit.id],
                  .name = unit.nameOr(troop.name),
                  .kind = kinds.join(", "),
                  .models = unit.models,
                  .strength = troop.strengthOf(unit.models),
                  .wounds = std::max(1, troop.wounds),
                  .notes = notesOn(game, force, unit, troop),
                  .cost = isPriced ? QString::number(costOf(game, table.scenario, unit)) : QString()};
        for (const Troop::Stat &stat : troop.stats)
            line.stats << stat.value;
        for (const Troop::Pool &pool : troop.pools) {
            if (pool.isSpent())
                line.pools.emplaceBack(pool.name, std::min(mostPointsOf(unit, pool), mostPoolBoxes));
        }
        lines << line;
    }
}

QList<Roster> rostersOf(const Table &table, const Force &force, const QString &only)
{
    QList<Roster> rosters;
    if (force.commands.isEmpty())
        rosters << Roster(table, force);
    for (int command = 0; command < force.commands.size(); ++command) {
        if (only.isEmpty() || force.commands[command].id == only)
            rosters << Roster(table, force, command);
    }
    rosters.removeIf([](const Roster &roster) { return roster.lines.isEmpty(); });
    return rosters;
}

QString describeForce(const Table &table, const Force &force)
{
    QStringList parts;
    if (!force.name.isEmpty())
        parts << findById(table.game->catalogue().factions, force.faction)->name;
    if (force.budget > 0)
        parts << describeSpending(*table.game, table.scenario, force);
    return (parts + skillNames(*table.game, force.skills)).join(" · ");
}

} // namespace fyrd
