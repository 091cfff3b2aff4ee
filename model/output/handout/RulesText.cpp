#include "RulesText.h"

#include "model/base/Tr.h"
#include "model/game/TroopRules.h"
#include "model/reference/Markdown.h"
#include "model/table/Kinds.h"

#include <QRegularExpression>

namespace fyrd {

namespace {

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
    // A built-in game's lists are long, but a club that puts its troops in an article has them nowhere else.
    paragraphs.removeIf([&](const QString &paragraph) {
        return (!article.isHouseRule && paragraph.contains("{{troops}}")) || paragraph.startsWith("![")
               || paragraph.contains(Article::notForPlay);
    });
    article.source = paragraphs.join("\n\n");
    return article;
}

/// Calls \a read for each of \a wanted, once and in the order of the contents.
template<typename Read>
QList<RulesPart> partsOf(const GameSystem &game, const QStringList &wanted, Read read)
{
    const QSet<QString> ids(wanted.begin(), wanted.end());
    QList<RulesPart> parts;
    for (const Section &section : game.sections()) {
        RulesPart part{section.title};
        for (const QString &id : section.articles) {
            if (!ids.contains(id))
                continue;
            const Article &article = *game.article(id);
            part.entries << RulesEntry{
                id, game.isAmendedBy(article) ? Tr::tr("%1 (house rule)").arg(article.title) : article.title,
                readMarkdown(read(article), game.diagrams().keys())};
        }
        if (!part.entries.isEmpty())
            parts << part;
    }
    return parts;
}

} // namespace

QList<RulesPart> articlesOf(const GameSystem &game, const QStringList &articles, const Rulings &rulings, Extent extent)
{
    return partsOf(game, articles, [&](const Article &article) {
        return extent == Extent::Whole ? game.markdown(article, rulings)
                                       : withoutMarks(game.markdown(rulesOnly(article), rulings));
    });
}

QList<RulesPart> summariesOf(const GameSystem &game, const QStringList &articles, const Rulings &rulings, Extent extent)
{
    return partsOf(game, articles, [&](const Article &article) {
        const QString lead = escapeMarkdown(article.title) + (article.title.back().isPunct() ? "" : ".");
        const QString summary = game.markdown(article, rulings).section("\n\n", 0, 0);
        return QString("***" + lead + "*** " + (extent == Extent::Rules ? withoutMarks(summary) : summary));
    });
}

WholeRules::WholeRules(const GameSystem &game, const Rulings &rulings)
    : game(&game)
    , title(Tr::tr("%1: rules").arg(game.catalogue().name))
    , rulings(describeRulings(game, rulings))
    , parts(articlesOf(game, idsOf(game.articles()), rulings, Extent::Whole))
{
}

Grid gridOf(const RollTable &table)
{
    Grid grid{table.isSubstitute ? Tr::tr("%1 (Fyrd's own)").arg(table.name) : table.name,
              {{{plainSpans(table.diceText())}, {plainSpans(Tr::tr("Result"))}}}};
    for (const RollTable::Row &row : table.rows)
        grid.rows << GridRow{{boldSpans(row.rangeText())}, {plainSpans(row.text)}};
    return grid;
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
    // Nobody has the rules of a club's own game in print. A long one has been imported, and has a rulebook.
    constexpr qsizetype mostArticles = 40;
    if (const QList<Article> &all = table.game->articles(); table.game->catalogue().quickReference.isEmpty()
                                                            && all.size() <= mostArticles
                                                            && std::ranges::all_of(all, &Article::isHouseRule))
        articles += idsOf(all);
    // A game may explain how these terms are played, in articles of these ids.
    if (!table.entries.isEmpty())
        articles << "reserves";
    if (!table.scenario.goals.isEmpty())
        articles << "goals";
    if (std::ranges::any_of(table.scenario.markers, [&](const Marker &marker) { return table.isPlainToken(marker); }))
        articles << "tokens";
    if (std::ranges::any_of(table.scenario.forces, [](const Force &force) { return !force.commands.isEmpty(); }))
        articles << "commands";
    if (!table.scenario.effects.isEmpty())
        articles << "effects";
    for (const Table::Piece &piece : table.pieces)
        articles << piece.type.article;
    for (const Force &force : table.scenario.forces)
        articles += articlesOfForce(table, force);
    articles.removeDuplicates();
    return articles;
}

QStringList basicRulesOf(const Table &table)
{
    QList<Troop> troops;
    for (const Force &force : table.scenario.forces) {
        for (const Unit &unit : force.units)
            troops << troopOf(*table.game, table.scenario, unit);
    }
    return table.game->troopRules()->basicRules(troops);
}

} // namespace fyrd
