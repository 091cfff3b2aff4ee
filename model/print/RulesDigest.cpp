#include "RulesDigest.h"

#include "model/reference/Markdown.h"
#include "model/support/Tr.h"
#include "model/table/Kinds.h"

namespace fyrd {

namespace {

/// Each once, in the order of the contents.
QStringList inContentsOrder(const GameSystem &game, const QStringList &wanted)
{
    QStringList ordered;
    for (const Section &section : game.sections())
        std::ranges::copy_if(section.articles, std::back_inserter(ordered),
                             [&](const QString &id) { return wanted.contains(id); });
    return ordered;
}

Article rulesOnly(Article article)
{
    QStringList paragraphs = article.source.section("\n## Example", 0, 0).split("\n\n");
    paragraphs.removeIf(
        [](const QString &paragraph) { return paragraph.contains("{{troops}}") || paragraph.startsWith("!["); });
    article.source = paragraphs.join("\n\n");
    return article;
}

} // namespace

Galley typesetArticles(const Typesetter &setter, const GameSystem &game, const QStringList &articles,
                       const Rulings &rulings, Extent extent)
{
    Galley galley;
    for (const QString &id : inContentsOrder(game, articles)) {
        const Article &article = *game.article(id);
        const QString title = article.isHouseRule ? Tr::tr("%1 (house rule)").arg(article.title) : article.title;
        if (extent == Extent::Whole)
            galley += setter.heading(title) + setter.markdown(game.markdown(article, rulings), game.diagrams());
        else
            galley += setter.subheading(title) + setter.markdown(game.markdown(rulesOnly(article), rulings));
    }
    return galley;
}

Galley typesetSummaries(const Typesetter &setter, const GameSystem &game, const QStringList &articles,
                        const Rulings &rulings)
{
    Galley galley;
    for (const Section &section : game.sections()) {
        Galley entries;
        for (const QString &id : section.articles) {
            if (!articles.contains(id))
                continue;
            const Article &article = *game.article(id);
            const QString lead = escapeMarkdown(article.title) + (article.title.back().isPunct() ? "" : ".");
            entries += setter.markdown("***" + lead + "*** " + game.markdown(article, rulings).section("\n\n", 0, 0));
        }
        if (!entries.isEmpty())
            galley += setter.subheading(section.title) + entries;
    }
    return galley;
}

QString describeRulings(const GameSystem &game, const Rulings &rulings)
{
    const Rulings inForce = game.catalogue().rulingsInForce(rulings);
    QStringList parts;
    for (const RulingSwitch &ruling : game.catalogue().switches)
        parts << ruling.name + ": " + findById(ruling.readings, inForce[ruling.id])->name;
    return parts.isEmpty() ? QString() : Tr::tr("Rulings in force. %1.").arg(parts.join(". "));
}

QStringList articlesOfForce(const Table &table, const Force &force)
{
    QStringList articles;
    for (const Unit &unit : force.units) {
        for (const TroopPart &talent : troopOf(*table.game, table.scenario, unit).talents)
            articles << talent.article;
        for (const Hero &hero : unit.heroes)
            articles << findById(table.game->catalogue().heroes, hero.kind)->article;
    }
    return articles;
}

QStringList articlesOfScenario(const Table &table)
{
    QStringList articles{table.scenario.setup};
    for (const Table::Piece &piece : table.pieces)
        articles << piece.type.article;
    for (const Force &force : table.scenario.forces)
        articles += articlesOfForce(table, force);
    articles.removeDuplicates();
    return articles;
}

} // namespace fyrd
