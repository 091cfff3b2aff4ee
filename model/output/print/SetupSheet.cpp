#include "SetupSheet.h"

#include "MapPlate.h"
#include "model/base/Abridged.h"

namespace fyrd {

namespace {

Flow flowSheetAt(const Table &table, const SetupNotes &notes, const PrintOptions &options, double mapSide,
                 double points)
{
    Flow flow(options.paper, options.ink, runningTitleOf(table, options.edition.reader));
    const Typesetter wide = flow.wide().sized(points);
    const MapPlate map(
        table, {mapSide, mapSide}, options.ink,
        {.labels = MapOptions::Labels::Tags, .unit = options.edition.unit, .grid = options.edition.grid});
    flow.add(wide.title(abridged(table.scenario.title, 160),
                        QStringList{describeScenario(table, options.edition.unit), map.scaleText(),
                                    nameOfCopy(table.scenario, options.edition.reader)}
                            .join(" · "),
                        19));

    const double sideLeft = map.size.width() + 3 * mm;
    const Typesetter side = wide.at(wide.width - sideLeft);
    const Typesetter column = flow.column().sized(points);
    // As many whole sections as there is room for stand beside the map, and the rest below it.
    Galley words;
    Galley below;
    for (const Chapter &chapter : QList{notes.steps} + termsOf(table, options.edition.unit)) {
        if (const Galley narrow = side.chapter(chapter); heightOf(words + narrow) <= map.size.height() + 4 * mm)
            words += narrow;
        else {
            const Galley galley = column.chapter(chapter);
            below += heightOf(galley) <= mapSide ? keptTogether(galley) : galley;
        }
    }
    flow.add({{std::max(map.size.height(), heightOf(words) + mm), [=](QPainter &painter) {
                   map.picture(painter);
                   paintGalley(painter, words, {sideLeft, mm});
               }}});
    flow.addColumns(below);

    flow.add(keptTogether(wide.note(notes.key), true) + wide.tabulate(notes.terrain));
    if (notes.forces.size() == 1)
        flow.add(wide.headed(notes.forces.first().heading, wide.tabulate(notes.forces.first())));
    else {
        Galley forces;
        for (const Grid &force : notes.forces)
            forces += keptTogether(column.headed(force.heading, column.tabulate(force)));
        flow.addColumns(forces);
    }
    if (!notes.packing.isEmpty())
        flow.add(spacedBy(2 * mm, wide.paragraph(wide.text(notes.packing))));
    return flow;
}

std::optional<Flow> onOnePage(const Table &table, const SetupNotes &notes, const PrintOptions &options)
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
        if (Flow flow = flowSheetAt(table, notes, options, mapSide, points); flow.pageCount() == 1)
            return flow;
    }
    return std::nullopt;
}

} // namespace

Flow flowSetupSheet(const Table &table, const SetupNotes &notes, const PrintOptions &options)
{
    // A sheet that is too full for one page runs on to the next, so that no rule is cut short.
    const std::optional<Flow> single = onOnePage(table, notes, options);
    return single ? *single : flowSheetAt(table, notes, options, 135 * mm, 9);
}

} // namespace fyrd
