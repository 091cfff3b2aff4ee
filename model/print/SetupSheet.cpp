#include "SetupSheet.h"

#include "MapPlate.h"
#include "Placements.h"
#include "model/support/Abridged.h"
#include "model/support/Tr.h"
#include "model/table/Names.h"
#include "model/table/PlacementRules.h"
#include "model/table/SetupRules.h"

namespace fyrd {

namespace {

Galley typesetSetupOrder(const Typesetter &setter, const Table &table, LengthUnit unit)
{
    if (!table.game->setupRules())
        return {};
    Galley galley;
    int number = 0;
    for (const GuideStep &step : table.game->setupRules()->guide(table, checkTable(table, unit), unit)) {
        if (step.task == GuideStep::Task::Warband)
            continue;
        const bool isLaidOut = step.done && step.task != GuideStep::Task::Deploy;
        const QString text = !isLaidOut                             ? step.instruction
                             : step.task != GuideStep::Task::Action ? Tr::tr("As on the map.")
                             : table.ghosts.isEmpty()               ? Tr::tr("He leaves the table as it is.")
                                                                    : Tr::tr("The map shows the result.");
        galley += setter.listItem(QString::number(++number) + u'.', Text::bold(step.title + ". ") + text);
    }
    return galley.isEmpty() ? galley : setter.heading(Tr::tr("Set-up", "the steps of setting a table")) + galley;
}

Galley typesetVictory(const Typesetter &setter, const Table &table)
{
    constexpr qsizetype mostLines = 18;
    Galley text = setter.markdown(table.game->victoryOf(table.scenario));
    if (text.size() > mostLines)
        text = text.first(mostLines - 2) + setter.note(Tr::tr("… continued in the booklet."));
    return setter.heading(Tr::tr("Victory")) + text;
}

Galley typesetForcePlacements(const Typesetter &setter, const Table &table, LengthUnit unit)
{
    Galley galley;
    for (const Force &force : table.scenario.forces) {
        const Galley rows = typesetUnitPlacements(setter, table, force, unit);
        if (!rows.isEmpty())
            galley += keptTogether(setter.heading(nameOf(force.role) + ": " + abridged(titleOf(*table.game, force), 80))
                                   + rows);
    }
    return galley;
}

Flow flowSheetAt(const Table &table, const PrintOptions &options, double mapSide, double points)
{
    Flow flow(options.paper, options.ink, runningTitleOf(table, options.reader));
    const Typesetter wide = flow.wide().sized(points);
    const MapPlate map(table, {mapSide, mapSide}, options.ink,
                       {.labels = MapOptions::Labels::Tags, .unit = options.unit});
    flow.add(wide.title(abridged(table.scenario.title, 160),
                        describeScenario(table, options.unit) + " · " + map.scaleText(), 19));

    const double sideLeft = map.size.width() + 3 * mm;
    const Typesetter side = wide.at(wide.width - sideLeft);
    const Galley words = typesetSetupOrder(side, table, options.unit) + typesetVictory(side, table);
    flow.add({{std::max(map.size.height(), heightOf(words) + mm), [=](QPainter &painter) {
                   map.picture(painter);
                   paintGalley(painter, words, {sideLeft, mm});
               }}});

    flow.add(keptTogether(
                 wide.note(Tr::tr("Distances are in %1, from the two nearest edges to an item's centre: “12 W” is 12 "
                                  "from the west edge. Angles are clockwise. Attackers are drawn dark, defenders pale.")
                               .arg(options.unit == LengthUnit::Inch ? Tr::tr("inches") : Tr::tr("centimetres"))),
                 true)
             + typesetTerrainPlacements(wide, table, options.unit));
    flow.addColumns(typesetForcePlacements(flow.column().sized(points), table, options.unit));
    return flow;
}

} // namespace

Flow flowSetupSheet(const Table &table, const PrintOptions &options)
{
    constexpr qsizetype hopelesslyMany = 150;
    if (table.scenario.itemIds().size() < hopelesslyMany) {
        for (const auto &[mapSide, points] : {std::pair(135 * mm, 9.0),
                                              {135 * mm, 8.0},
                                              {118 * mm, 8.0},
                                              {104 * mm, 7.5},
                                              {90 * mm, 7.0},
                                              {78 * mm, 6.5}}) {
            if (Flow flow = flowSheetAt(table, options, mapSide, points); flow.pageCount() == 1)
                return flow;
        }
    }
    return flowSheetAt(table, options, 135 * mm, 8);
}

QString runningTitleOf(const Table &table, Reader reader)
{
    const QString title = abridged(table.scenario.title, 80);
    if (reader == Reader::Umpire)
        return title;
    return (reader == Reader::Attacker ? Tr::tr("%1 · the attacker's copy") : Tr::tr("%1 · the defender's copy"))
        .arg(title);
}

} // namespace fyrd
