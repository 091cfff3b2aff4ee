#include "SetupNotes.h"

#include "Placements.h"
#include "model/base/Abridged.h"
#include "model/base/Tr.h"
#include "model/table/PackingList.h"
#include "model/table/PlacementRules.h"
#include "model/table/SetupRules.h"
#include "model/table/TermText.h"

namespace fyrd {

namespace {

Prose stepsOf(const Table &table, LengthUnit unit)
{
    if (!table.game->setupRules())
        return {};
    Prose steps;
    for (const GuideStep &step : table.game->setupRules()->guide(table, checkTable(table, unit), unit)) {
        if (step.task == GuideStep::Task::Warband)
            continue;
        const bool isLaidOut = step.done && step.task != GuideStep::Task::Deploy;
        const QString text = !isLaidOut                             ? step.instruction
                             : step.task != GuideStep::Task::Action ? Tr::tr("As on the map.")
                             : table.ghosts.isEmpty()               ? Tr::tr("He leaves the table as it is.")
                                                                    : Tr::tr("The map shows the result.");
        steps << listItem(QString::number(steps.size() + 1) + u'.', boldSpans(step.title + ". ") + plainSpans(text));
    }
    return steps;
}

Spans packingOf(const Table &table)
{
    constexpr qsizetype mostOnShelf = 40;
    QMap<PackedItem::Shelf, QStringList> shelves;
    for (const PackedItem &item : packingListOf(table)) {
        const QString entry = QStringLiteral("%1\u00a0×\u00a0%2")
                                  .arg(QString::number(item.needed), abridged(item.name.simplified(), 60));
        shelves[item.shelf] << (item.lacking() > 0
                                    ? Tr::tr("%1 (the club lacks %2)").arg(entry, QString::number(item.lacking()))
                                    : entry);
    }
    QStringList sentences;
    for (const QStringList &shelf : std::as_const(shelves))
        sentences << abridged(shelf, mostOnShelf).join(", ") + u'.';
    return sentences.isEmpty() ? Spans() : boldSpans(Tr::tr("To pack:") + u' ') + plainSpans(sentences.join(u' '));
}

} // namespace

SetupNotes::SetupNotes(const Table &table, const Edition &edition)
    : steps{Tr::tr("Set-up", "the steps of setting a table"), stepsOf(table, edition.unit)}
    , key(Tr::tr("Distances are in %1, from the two nearest edges to an item's centre: “12 W” is 12 "
                 "from the west edge. Angles are clockwise. Attackers are drawn dark, defenders pale.")
              .arg(edition.unit == LengthUnit::Inch ? Tr::tr("inches") : Tr::tr("centimetres")))
    , terrain(terrainPlacements(table, edition.unit))
    , packing(packingOf(table))
{
    if (edition.grid > 0)
        key += u' ' + Tr::tr("A square is %1.").arg(formatLength(edition.grid, edition.unit));
    for (const Force &force : table.scenario.forces) {
        for (int command = 0; command < std::max<qsizetype>(1, force.commands.size()); ++command) {
            if (!force.unitsOf(command).isEmpty())
                forces << unitPlacements(table, force, command, edition.unit);
        }
    }
}

QList<Chapter> termsOf(const Table &table, LengthUnit unit)
{
    return withoutEmpty({{Tr::tr("Victory"), readMarkdown(victoryTermsOf(table))},
                         {Tr::tr("Tokens"), readMarkdown(tokensOf(table, unit))},
                         {Tr::tr("Reserves"), readMarkdown(reservesOf(table))},
                         {Tr::tr("Special rules"), readMarkdown(specialRulesOf(table, unit))}});
}

} // namespace fyrd
