#include "WebPages.h"

#include "BattleSection.h"
#include "MatterHtml.h"
#include "OddsSection.h"
#include "RulesSection.h"
#include "model/base/Tr.h"
#include "model/output/drawing/MapImage.h"
#include "model/output/handout/Handout.h"

#include <QBuffer>

namespace fyrd {

namespace {

/// A JPEG's size hardly depends on the table, whereas a forest in SVG takes a megabyte.
Html mapFigure(const Handout &handout, MapOptions::Labels labels, int side)
{
    constexpr int quality = 78;
    const QImage image = mapImage(handout.table, side, Ink::Screen, handout.edition.grid, labels);
    QBuffer jpeg;
    image.save(&jpeg, "JPEG", quality);
    const Html picture = Html::lone("img", {{"src", dataAddress("image/jpeg", jpeg.data())},
                                            {"width", QString::number(image.width())},
                                            {"height", QString::number(image.height())},
                                            {"alt", Tr::tr("The map of the table")}});
    return element("figure", "map",
                   element("div", picture)
                       + element("figcaption", "note scripted", Tr::tr("Pinch or tap twice to zoom.")));
}

Html setupHtml(const Handout &handout, const HtmlSetter &setter)
{
    if (!handout.setup)
        return {};
    const SetupNotes &setup = *handout.setup;
    Html grids = element("div", "terrain", setter.grid(setup.terrain));
    for (const Grid &force : setup.forces)
        grids += element("h3", force.heading) + setter.grid(force);
    return setter.prose(setup.steps.prose) + mapFigure(handout, MapOptions::Labels::Tags, 1100)
           + element("p", "note", setup.key) + element("div", "placements", grids)
           + element("p", setter.spans(setup.packing));
}

/// The whole rulebook is on the page, so the handout's choice of articles becomes lists of links into it.
QList<RulesPart> foremostRules(const Handout &handout)
{
    QList<RulesPart> foremost;
    for (const auto &[title, parts] :
         {std::pair(Tr::tr("Rules for this table"), handout.rules), {Tr::tr("The game in brief"), handout.basics}}) {
        RulesPart joined{title};
        for (const RulesPart &part : parts)
            joined.entries += part.entries;
        if (!joined.entries.isEmpty())
            foremost << joined;
    }
    return foremost;
}

Result<> checkFitsAPhone(const Table &table)
{
    constexpr qsizetype mostParagraphs = 10'000;
    constexpr qsizetype mostBoxes = 10'000;
    if (paragraphsOfStory(table.scenario) > mostParagraphs)
        return failure(Tr::tr("a web page may have a story of %L1 paragraphs at most").arg(mostParagraphs));
    qsizetype boxes = 0;
    for (const Force &force : table.scenario.forces) {
        for (const Roster::Line &line : Roster(table, force).lines)
            boxes += qsizetype(line.strength) * line.wounds;
    }
    if (boxes > mostBoxes)
        return failure(Tr::tr("a web page may have %L1 casualty boxes at most").arg(mostBoxes));
    return {};
}

} // namespace

bool isWebPage(const QString &path)
{
    return path.endsWith(".html", Qt::CaseInsensitive) || path.endsWith(".htm", Qt::CaseInsensitive);
}

Result<QByteArray> scenarioPage(const GameSystem &game, const Scenario &scenario, const Edition &edition,
                                const QList<Slang> &glossary, const Progress &progress)
{
    const Table table = tableFor(game, scenario, edition.reader);
    if (const Result<> fits = checkFitsAPhone(table); !fits)
        return failure(fits.error());
    const Handout handout(table, edition, [&] { return UnitOdds(table, {progress.stop}); });
    const bool hasRules = edition.has(HandoutPart::Rules) || edition.has(HandoutPart::Brief);
    const HtmlSetter setter(hasRules ? &game : nullptr);

    Html story = mapFigure(handout, MapOptions::Labels::Names, 1800);
    for (const Chapter &chapter : handout.story)
        story += setter.chapter(chapter);

    PageFrame page(table.scenario.title, handout.subtitle);
    page.addSection("story", Tr::tr("Story"), story + setter.chapter(handout.fairness));
    page.addScript("map");
    page.addSection("setup", Tr::tr("Set-up", "a short label on a phone"), setupHtml(handout, setter));
    addBattle(page, handout, setter);
    addOdds(page, handout, progress);
    if (hasRules)
        addRules(page, WholeRules(game, scenario.rulings), glossary, foremostRules(handout));
    if (progress.isStopped())
        return failure(Tr::tr("Cancelled."));
    return page.bytes();
}

QByteArray rulebookPage(const GameSystem &game, const Rulings &rulings, const QList<Slang> &glossary)
{
    const WholeRules book(game, rulings);
    PageFrame page(book.title, Tr::tr("%n article(s)", nullptr, int(game.articles().size())));
    addRules(page, book, glossary);
    return page.bytes();
}

} // namespace fyrd
