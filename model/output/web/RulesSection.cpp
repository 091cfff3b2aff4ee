#include "RulesSection.h"

#include "MatterHtml.h"
#include "ModifierControls.h"
#include "model/base/Tr.h"
#include "model/reference/Words.h"

#include <QHash>
#include <QJsonArray>

namespace fyrd {

namespace {

Html linksTo(const RulesPart &part)
{
    Html links;
    for (const RulesEntry &entry : part.entries)
        links += Html::element("a", {{"href", u'#' + HtmlSetter::anchorOf(entry.id)}}, entry.title);
    return element("div", "chips", links);
}

Html contentsOf(const WholeRules &book, const QList<RulesPart> &foremost)
{
    Html contents;
    for (const RulesPart &part : foremost)
        contents += Html::element("details", {{"open", {}}}, element("summary", part.title) + linksTo(part));
    for (const RulesPart &part : book.parts)
        contents += element("details", element("summary", part.title) + linksTo(part));
    return contents;
}

QString anchorOf(const RollTable &table)
{
    return "table-" + table.id;
}

Html articlesIn(const WholeRules &book, const HtmlSetter &setter)
{
    QHash<QString, Html> tablesOf;
    for (const RollTable &table : book.game->rollTables()) {
        if (const Article *article = setter.articleAt(table.article))
            tablesOf[article->id]
                += Html::element("a", {{"href", u'#' + anchorOf(table)}}, Tr::tr("Table: %1").arg(table.name));
    }
    Html articles;
    for (const RulesPart &part : book.parts) {
        articles += element("h2", "part", part.title);
        for (const RulesEntry &entry : part.entries)
            articles
                += Html::element(
                       "article",
                       {{"id", HtmlSetter::anchorOf(entry.id)},
                        {"class", book.game->isAmendedBy(*book.game->article(entry.id)) ? "topic house" : "topic"}},
                       element("h3", entry.title) + setter.prose(entry.prose)
                           + (tablesOf.contains(entry.id) ? element("div", "chips", tablesOf[entry.id]) : Html()))
                   + QString(u'\n');
    }
    return articles;
}

Html rollTableOf(const RollTable &table, const HtmlSetter &setter)
{
    const Grid grid = gridOf(table);
    const auto option = [](const QList<Html::Attribute> &attributes, const QString &label) {
        return element(
            "label", "option",
            Html::lone("input", QList<Html::Attribute>{{"type", "checkbox"}, {"autocomplete", "off"}} + attributes)
                + label);
    };
    Html options = modifierControls(table);
    Html buttons = scriptButton("roll", Tr::tr("Roll %1").arg(table.diceText()));
    if (table.noRepeats) {
        options += element("div", "scripted",
                           option({{"data-once", {}}, {"checked", {}}}, Tr::tr("No row comes up twice")));
        buttons += scriptButton("reset", Tr::tr("Put the rows back"))
                   + element("div", "warning unstored",
                             Tr::tr("Draws are lost when you leave or reload this page, since the browser won't "
                                    "store them."));
    }
    const Article *article = setter.articleAt(table.article);
    const Html rule = article
                          ? element("div", "chips", setter.linked(article->id, Tr::tr("Rule: %1").arg(article->title)))
                          : Html();
    return Html::element("details", {{"class", "topic"}, {"id", anchorOf(table)}},
                         element("summary", grid.heading) + options + buttons + element("output", {})
                             + setter.grid(grid) + rule);
}

/// The script only throws the dice: which row each total gives is worked out here.
QJsonObject rollingData(const QList<RollTable> &tables)
{
    QJsonObject data;
    for (const RollTable &table : tables) {
        int least = table.dice;
        int most = table.dice * table.sides;
        for (const RollTable::Modifier &modifier : table.modifiers)
            (modifier.value < 0 ? least : most) += modifier.value * modifier.times;
        QJsonArray rowOfTotal;
        for (int total = least; total <= most; ++total)
            rowOfTotal << table.rowFor(total);
        QJsonArray leadsTo;
        QJsonArray ranges;
        for (const RollTable::Row &row : table.rows) {
            const RollTable *next = findById(tables, row.then);
            leadsTo << (next ? anchorOf(*next) : QString());
            ranges << row.rangeText();
        }
        data[anchorOf(table)] = QJsonObject{{"dice", table.dice},       {"sides", table.sides}, {"least", least},
                                            {"rowOfTotal", rowOfTotal}, {"leadsTo", leadsTo},   {"ranges", ranges}};
    }
    return {{"tables", data}, {"allDrawn", Tr::tr("Every row within reach has been drawn.")}};
}

QJsonObject searchData(const GameSystem &game, const QList<Slang> &glossary)
{
    QJsonObject articles;
    QJsonArray absent;
    for (const Article &article : game.articles()) {
        const Questions questions = questionsOf(game, article);
        const QString anchor = HtmlSetter::anchorOf(article.id);
        articles[anchor]
            = QJsonObject{{"title", article.title},
                          {"keywords", QJsonArray::fromStringList(article.keywords + QStringList{article.id})},
                          {"questions", QJsonArray::fromStringList(questions.asked)}};
        for (const AbsentRule &rule : questions.absent) {
            QJsonArray overruledBy;
            for (const QString &id : rule.overruledBy)
                overruledBy << HtmlSetter::anchorOf(id);
            absent << QJsonObject{{"topic", anchor},
                                  {"names", QJsonArray::fromStringList(rule.names)},
                                  {"answer", rule.answer},
                                  {"isHouseRule", rule.isHouseRule},
                                  {"overruledBy", overruledBy}};
        }
    }
    QJsonArray slang;
    for (const Slang &each : glossary)
        slang << QJsonArray{QJsonArray::fromStringList(each.said), QJsonArray::fromStringList(each.meant)};
    QStringList fillers = fillerWords().values();
    fillers.sort();
    return {{"articles", articles},
            {"absent", absent},
            {"slang", slang},
            {"fillers", QJsonArray::fromStringList(fillers)},
            {"nothingFound", Tr::tr("Nothing found.")}};
}

} // namespace

void addRules(PageFrame &page, const WholeRules &book, const QList<Slang> &glossary, const QList<RulesPart> &foremost)
{
    const GameSystem &game = *book.game;
    const HtmlSetter setter(&game);
    const Html rulings = book.rulings.isEmpty() ? Html() : element("p", "note", book.rulings);
    if (!book.parts.isEmpty())
        page.addSection("rules", Tr::tr("Rules"), contentsOf(book, foremost) + rulings + articlesIn(book, setter));

    Html tables;
    for (const RollTable &table : game.rollTables())
        tables += rollTableOf(table, setter);
    page.addSection("tables", Tr::tr("Tables", "to roll on"), tables);
    page.addScript("tables", rollingData(game.rollTables()));
    page.addScript("hits");
    page.addScript("search", searchData(game, glossary));
    page.setCredit(game.catalogue().credit);
}

} // namespace fyrd
