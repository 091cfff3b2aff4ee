#include "Layouts.h"

#include "Booklet.h"
#include "MapPlate.h"
#include "Mat.h"
#include "RosterTable.h"
#include "RulesDigest.h"
#include "SetupSheet.h"
#include "Templates.h"
#include "model/base/Tr.h"
#include "model/output/drawing/MapImage.h"
#include "model/table/Names.h"

#include <QBuffer>
#include <QFileInfo>

namespace fyrd {

namespace {

/// \a fill takes a flow and a size of type. A little shrinking is worth saving a page.
template<typename Fill>
Result<Printout> onFewestPages(const Flow &empty, Fill fill)
{
    std::optional<Flow> best;
    for (const double points : {9.0, 8.5, 8.0}) {
        Flow flow = empty;
        fill(flow, flow.column().sized(points));
        if (!best || flow.pageCount() < best->pageCount())
            best = flow;
    }
    return best->finish();
}

} // namespace

Result<Printout> planScenario(const GameSystem &game, const Scenario &scenario, PageLayout layout,
                              const PrintOptions &options)
{
    const Table table = tableFor(game, scenario, options.edition.reader);
    switch (layout) {
    case PageLayout::Sheet: return flowSetupSheet(table, SetupNotes(table, options.edition), options).finish();
    case PageLayout::Mat: return planMat(table, options);
    case PageLayout::Templates: return planTemplates(table, options);
    case PageLayout::Booklet: break;
    }
    return planBooklet(table, options);
}

Result<Printout> planWarband(const GameSystem &game, const Scenario &scenario, Role role, const PrintOptions &options)
{
    // Only the warband's own side and the umpire are told of its secret reserves.
    const Reader &reader = options.edition.reader;
    const Table table
        = tableFor(game, scenario, reader == Reader::Umpire || sideOf(reader) == role ? reader : Reader::Players);
    const Force *force = table.scenario.force(role);
    if (!force || force->units.isEmpty())
        return failure(Tr::tr("This warband has no units yet."));
    return onFewestPages({options.paper, options.ink, titleOf(game, *force)}, [&](Flow &flow, const Typesetter &small) {
        Galley rosters = flow.wide().title(titleOf(game, *force), describeForce(table, *force));
        for (const Roster &roster : rostersOf(table, *force, sideOf(reader) == role ? reader.command : QString()))
            rosters += (roster.colour ? typesetRosterHeading(flow.wide(), roster) : Galley())
                       + typesetRoster(flow.wide(), roster);
        flow.add(rosters);
        flow.addColumns(
            typesetRules(small, articlesOf(game, articlesOfForce(table, *force), scenario.rulings, Extent::Rules))
                + small.note(game.catalogue().credit),
            flow.wide().heading(Tr::tr("Talents and heroes")));
    });
}

Result<Printout> planQuickReference(const GameSystem &game, const Rulings &rulings, const PrintOptions &options)
{
    const QString title = Tr::tr("%1: quick reference").arg(game.catalogue().name);
    return onFewestPages({options.paper, options.ink, title}, [&](Flow &flow, const Typesetter &small) {
        flow.addColumns(
            typesetSummaries(small, summariesOf(game, game.catalogue().quickReference, rulings, Extent::Whole))
                + small.note(game.catalogue().credit),
            flow.wide().title(title, describeRulings(game, rulings), 18));
    });
}

Result<Printout> planReport(const QString &title, const QStringList &entries, const PrintOptions &options)
{
    Flow flow(options.paper, options.ink, title);
    Galley galley = flow.wide().title(title, {}, 20);
    for (const QString &entry : entries)
        galley += flow.wide().paragraph(Text::bold(entry.section(u'\n', 0, 0) + u'\n') + entry.section(u'\n', 1));
    flow.add(galley);
    return flow.finish();
}

Result<Printout> planArticles(const GameSystem &game, const QStringList &articles, const Rulings &rulings,
                              const PrintOptions &options)
{
    if (articles.isEmpty())
        return failure(Tr::tr("Tick the articles to print."));
    const QString title = Tr::tr("%1: rules").arg(game.catalogue().name);
    Flow flow(options.paper, options.ink, title);
    Galley galley;
    for (const RulesPart &part : articlesOf(game, articles, rulings, Extent::Whole))
        galley += typesetArticles(flow.column(), part, game.diagrams());
    flow.addColumns(galley + flow.column().note(game.catalogue().credit),
                    flow.wide().title(title, describeRulings(game, rulings), 18));
    return flow.finish();
}

Result<Printout> planRulebook(const GameSystem &game, const Rulings &rulings, const PrintOptions &options)
{
    const WholeRules book(game, rulings);
    return flowRulebook({options.paper, options.ink, book.title}, book).finish();
}

Result<Printout> planMap(const GameSystem &game, const Scenario &scenario, const PrintOptions &options)
{
    const Table table = tableFor(game, scenario, options.edition.reader);
    Flow flow(options.paper, options.ink, runningTitleOf(table, options.edition.reader));
    MapOptions look{.unit = options.edition.unit, .grid = options.edition.grid};
    if (options.barePixels > 0)
        look.hidden = Layer::Zones | Layer::Units | Layer::Markers | Layer::Labels;
    const MapPlate map(table, {flow.wide().width, 230 * mm}, options.ink, look);
    flow.add({{map.size.height(), map.picture}});
    return flow.finish();
}

Result<QByteArray> renderMap(const GameSystem &game, const Scenario &scenario, const PrintOptions &options,
                             const QString &path)
{
    constexpr int imageSide = 2400;
    const QString suffix = QFileInfo(path).suffix().toLower();
    const Table table = tableFor(game, scenario, options.edition.reader);
    const Ink ink = options.ink == Ink::Saving ? Ink::Saving : Ink::Screen;
    const QString caption = runningTitleOf(table, options.edition.reader).simplified();
    if (options.barePixels > 0 && suffix != "png")
        return failure(Tr::tr("a bare map is a PNG picture, so its name must end in .png"));
    if (suffix == "svg")
        return mapSvg(table, ink, options.edition.grid, caption);
    if (suffix != "png")
        return failure(
            Tr::tr("the name must end in .pdf for pages, in .html for a phone, or in .png or .svg for the map"));
    const Result<QImage> image
        = options.barePixels > 0
              ? bareMapImage(table, options.barePixels, ink, options.edition.grid)
              : mapImage(table, imageSide, ink, options.edition.grid, MapOptions::Labels::Names, caption);
    return image.map([](const QImage &picture) {
        QBuffer buffer;
        picture.save(&buffer, "PNG");
        return buffer.data();
    });
}

} // namespace fyrd
