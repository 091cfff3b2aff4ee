#include "RulesDigest.h"

#include "model/reference/Markdown.h"
#include "model/support/Tr.h"
#include "model/table/Kinds.h"

#include <QRegularExpression>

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

QString withoutMarks(QString markdown)
{
    static const QRegularExpression mark(R"( ?\[(ruling|recovered)\])");
    return markdown.remove(mark);
}

Article rulesOnly(Article article)
{
    QStringList sections = article.source.section("\n## Example", 0, 0).split("\n## ");
    sections.removeIf(
        [](const QString &section) { return section.section(u'\n', 0, 0).contains(Article::notForPlay); });
    QStringList paragraphs = sections.join("\n## ").split("\n\n");
    paragraphs.removeIf([](const QString &paragraph) {
        return paragraph.contains("{{troops}}") || paragraph.startsWith("![")
               || paragraph.contains(Article::notForPlay);
    });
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
            galley
                += setter.subheading(title) + setter.markdown(withoutMarks(game.markdown(rulesOnly(article), rulings)));
    }
    return galley;
}

Galley typesetSummaries(const Typesetter &setter, const GameSystem &game, const QStringList &articles,
                        const Rulings &rulings, Extent extent)
{
    Galley galley;
    for (const Section &section : game.sections()) {
        Galley entries;
        for (const QString &id : section.articles) {
            if (!articles.contains(id))
                continue;
            const Article &article = *game.article(id);
            const QString lead = escapeMarkdown(article.title) + (article.title.back().isPunct() ? "" : ".");
            const QString summary = game.markdown(article, rulings).section("\n\n", 0, 0);
            entries
                += setter.markdown("***" + lead + "*** " + (extent == Extent::Rules ? withoutMarks(summary) : summary));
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
    // The sheet says how to set up, so the set-up's article is wanted only for an objective that is played for.
    const Setup &setup = table.game->setupOf(table.scenario);
    const bool hasObjective = !setup.objectiveKind.isEmpty() || !setup.specialRules.isEmpty();
    QStringList articles;
    if (table.scenario.goals.isEmpty() && (hasObjective || !table.game->setupRules()))
        articles << setup.id;
    // A club's own game is seldom long, and nobody has its rules in print.
    if (const QList<Article> &all = table.game->articles();
        table.game->catalogue().quickReference.isEmpty() && std::ranges::all_of(all, &Article::isHouseRule))
        articles += idsOf(all);
    // A game may explain how these terms are played, in articles of these ids.
    if (!table.entries.isEmpty())
        articles << "reserves";
    if (!table.scenario.goals.isEmpty())
        articles << "goals";
    if (!table.scenario.effects.isEmpty())
        articles << "effects";
    for (const Table::Piece &piece : table.pieces)
        articles << piece.type.article;
    for (const Force &force : table.scenario.forces)
        articles += articlesOfForce(table, force);
    articles.removeDuplicates();
    return articles;
}

} // namespace fyrd
