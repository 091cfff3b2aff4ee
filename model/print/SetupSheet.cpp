#include "SetupSheet.h"

#include "Copies.h"
#include "MapPlate.h"
#include "Placements.h"
#include "model/support/Abridged.h"
#include "model/support/Tr.h"
#include "model/table/Names.h"
#include "model/table/PlacementRules.h"
#include "model/table/SetupRules.h"
#include "model/table/TermText.h"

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

/// The set-up, and how the scenario is played and won. None of them is to be split.
QList<Galley> typesetSections(const Typesetter &setter, const Table &table, LengthUnit unit)
{
    QList<Galley> sections{typesetSetupOrder(setter, table, unit)};
    for (const auto &[heading, text] : {std::pair(Tr::tr("Victory"), victoryTermsOf(table)),
                                        {Tr::tr("Reserves"), reservesOf(table)},
                                        {Tr::tr("Special rules"), specialRulesOf(table, unit)}})
        sections << (text.isEmpty() ? Galley() : setter.heading(heading) + setter.markdown(text));
    return sections;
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
                       {.labels = MapOptions::Labels::Tags, .unit = options.unit, .grid = options.grid});
    flow.add(wide.title(
        abridged(table.scenario.title, 160),
        QStringList{describeScenario(table, options.unit), map.scaleText(), nameOfCopy(options.reader)}.join(" · "),
        19));

    const double sideLeft = map.size.width() + 3 * mm;
    const Typesetter side = wide.at(wide.width - sideLeft);
    const QList<Galley> narrow = typesetSections(side, table, options.unit);
    const QList<Galley> broad = typesetSections(flow.column().sized(points), table, options.unit);
    // As many whole sections as there is room for stand beside the map, and the rest below it.
    Galley words;
    Galley below;
    for (qsizetype i = 0; i < narrow.size(); ++i) {
        if (heightOf(words + narrow[i]) <= map.size.height() + 4 * mm)
            words += narrow[i];
        else
            below += keptTogether(broad[i]);
    }
    flow.add({{std::max(map.size.height(), heightOf(words) + mm), [=](QPainter &painter) {
                   map.picture(painter);
                   paintGalley(painter, words, {sideLeft, mm});
               }}});
    flow.addColumns(below);

    flow.add(keptTogether(
                 wide.note(Tr::tr("Distances are in %1, from the two nearest edges to an item's centre: “12 W” is 12 "
                                  "from the west edge. Angles are clockwise. Attackers are drawn dark, defenders pale.")
                               .arg(options.unit == LengthUnit::Inch ? Tr::tr("inches") : Tr::tr("centimetres"))
                           + (options.grid > 0
                                  ? u' ' + Tr::tr("A square is %1.").arg(formatLength(options.grid, options.unit))
                                  : QString())),
                 true)
             + typesetTerrainPlacements(wide, table, options.unit));
    flow.addColumns(typesetForcePlacements(flow.column().sized(points), table, options.unit));
    return flow;
}

std::optional<Flow> onOnePage(const Table &table, const PrintOptions &options)
{
    constexpr qsizetype hopelesslyMany = 150;
    constexpr qsizetype hopelesslyLong = 6'000;
    const Scenario &scenario = table.scenario;
    if (scenario.itemIds().size() >= hopelesslyMany
        || scenario.specialRules.size() + scenario.victory.size() >= hopelesslyLong)
        return std::nullopt;
    for (const auto &[mapSide, points] : {std::pair(135 * mm, 9.0),
                                          {135 * mm, 8.0},
                                          {118 * mm, 8.0},
                                          {104 * mm, 7.5},
                                          {90 * mm, 7.0},
                                          {78 * mm, 6.5}}) {
        if (Flow flow = flowSheetAt(table, options, mapSide, points); flow.pageCount() == 1)
            return flow;
    }
    return std::nullopt;
}

} // namespace

Flow flowSetupSheet(const Table &table, const PrintOptions &options)
{
    if (std::optional<Flow> whole = onOnePage(table, options))
        return *whole;
    // Only prose is ever cut short.
    constexpr qsizetype longestProse = 600;
    Table brief = table;
    bool isCut = false;
    for (QString *prose : {&brief.scenario.victory, &brief.scenario.specialRules}) {
        if (prose->size() > longestProse) {
            *prose = abridged(*prose, longestProse) + "\n\n*" + Tr::tr("Continued in the booklet.") + u'*';
            isCut = true;
        }
    }
    const std::optional<Flow> cut = isCut ? onOnePage(brief, options) : std::nullopt;
    return cut ? *cut : flowSheetAt(brief, options, 135 * mm, 8);
}

QString runningTitleOf(const Table &table, Reader reader)
{
    return abridged(table.scenario.title, 60) + " · " + nameOfCopy(reader);
}

} // namespace fyrd
