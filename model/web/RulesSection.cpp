#include "RulesSection.h"

#include "MatterHtml.h"
#include "model/reference/Words.h"
#include "model/support/Tr.h"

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

Html articlesIn(const WholeRules &book, const HtmlSetter &setter)
{
    Html articles;
    for (const RulesPart &part : book.parts) {
        articles += element("h2", "part", part.title);
        for (const RulesEntry &entry : part.entries)
            articles += Html::element("article",
                                      {{"id", HtmlSetter::anchorOf(entry.id)},
                                       {"class", book.game->article(entry.id)->isHouseRule ? "topic house" : "topic"}},
                                      element("h3", entry.title) + setter.prose(entry.prose))
                        + QString(u'\n');
    }
    return articles;
}

Html rollTableOf(const RollTable &table, const HtmlSetter &setter)
{
    const Grid grid = gridOf(table);
    const auto option = [](const QList<Html::Attribute> &attributes, const QString &label) {
        return element("label", "option",
                       Html::lone("input", QList<Html::Attribute>{{"type", "checkbox"}} + attributes) + label);
    };
    Html options;
    for (const RollTable::Modifier &modifier : table.modifiers)
        options += option({{"data-modifier", QString::number(modifier.value)}}, modifier.text());
    if (table.noRepeats)
        options += element("div", "scripted",
                           option({{"data-once", {}}, {"checked", {}}}, Tr::tr("No row comes up twice")));
    return Html::element("details", {{"class", "topic"}, {"id", "table-" + table.id}},
                         element("summary", grid.heading) + options
                             + scriptButton("roll", Tr::tr("Roll %1").arg(table.diceText())) + element("output", {})
                             + setter.grid(grid));
}

/// The script only throws the dice: which row each total gives is worked out here.
QJsonObject rollingData(const QList<RollTable> &tables)
{
    QJsonObject data;
    for (const RollTable &table : tables) {
        int least = table.dice;
        int most = table.dice * table.sides;
        for (const RollTable::Modifier &modifier : table.modifiers)
            (modifier.value < 0 ? least : most) += modifier.value;
        QJsonArray rowOfTotal;
        for (int total = least; total <= most; ++total)
            rowOfTotal << table.rowFor(total);
        QJsonArray leadsTo;
        for (const RollTable::Row &row : table.rows)
            leadsTo << (findById(tables, row.then) ? "table-" + row.then : QString());
        data["table-" + table.id] = QJsonObject{{"dice", table.dice},
                                                {"sides", table.sides},
                                                {"least", least},
                                                {"rowOfTotal", rowOfTotal},
                                                {"leadsTo", leadsTo}};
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
            = QJsonObject{{"keywords", QJsonArray::fromStringList(article.keywords + QStringList{article.id})},
                          {"questions", QJsonArray::fromStringList(questions.asked)}};
        for (const AbsentRule &rule : questions.absent)
            absent << QJsonObject{
                {"topic", anchor}, {"names", QJsonArray::fromStringList(rule.names)}, {"answer", rule.answer}};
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
    page.addScript("search", searchData(game, glossary));
    page.setCredit(game.catalogue().credit);
}

} // namespace fyrd
