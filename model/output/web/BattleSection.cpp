#include "BattleSection.h"

#include "model/base/Tr.h"

#include <QJsonObject>

#include <algorithm>

namespace fyrd {

namespace {

Html turnsHtml(const QList<QStringList> &turns)
{
    Html boxes;
    for (qsizetype i = 0; i < turns.size(); ++i) {
        QList<Html::Attribute> radio{{"type", "radio"}, {"name", "turn"}, {"data-keep", {}}};
        if (i == 0)
            radio << Html::Attribute{"checked", {}};
        Html face = element("b", QString::number(i + 1));
        for (const QString &happening : turns[i])
            face += element("small", happening);
        boxes += element("label", Html::lone("input", radio) + element("span", face));
    }
    if (boxes.isEmpty())
        return {};
    return element("h3", Tr::tr("Turn track"))
           + Html::element("div", {{"class", "turns"}, {"role", "radiogroup"}, {"aria-label", Tr::tr("Turn track")}},
                           boxes);
}

Html casualtiesHtml(const Roster::Line &line)
{
    const Html box = Html::lone("input", {{"type", "checkbox"}, {"data-keep", {}}, {"aria-label", Tr::tr("Lost")}});
    Html model;
    for (int wound = 0; wound < line.wounds; ++wound)
        model += box;
    Html models;
    for (int i = 0; i < line.strength; ++i)
        models += element("span", model);
    return Html::element("div", {{"class", "casualties"}, {"role", "group"}, {"aria-label", line.name}}, models);
}

Html poolsHtml(const Roster::Line &line)
{
    Html pools;
    for (const auto &[name, points] : line.pools) {
        Html boxes = element("small", name);
        for (int point = 0; point < points; ++point)
            boxes += Html::lone("input", {{"type", "checkbox"}, {"data-keep", {}}, {"aria-label", name}});
        pools += Html::element("div", {{"class", "pool"}}, boxes);
    }
    return pools;
}

Html rosterHtml(const Roster &roster, const HtmlSetter &setter)
{
    Html cards;
    for (const Roster::Line &line : roster.lines) {
        Html stats;
        for (qsizetype i = 0; i < line.stats.size(); ++i)
            stats += element("div", element("dt", roster.statLabels.value(i)) + element("dd", line.stats[i]));
        if (roster.isPriced)
            stats += element("div", element("dt", Tr::tr("Cost")) + element("dd", line.cost));
        const Html title = element("h4", element("span", "tag", line.tag) + element("span", line.name)
                                             + element("output", QString::number(line.strength)));
        cards += Html::element("div", {{"class", "unit " + roleIds(roster.role)}, {"data-unit", line.tag}},
                               title + element("p", "note", line.kind) + element("dl", stats)
                                   + element("p", setter.spans(line.notes)) + casualtiesHtml(line) + poolsHtml(line));
    }
    // The page's security policy allows no style of an element's own, but an SVG's fill is not one.
    const Html swatch
        = roster.colour
              ? Html::element(
                    "svg", {{"width", "28"}, {"height", "14"}, {"aria-hidden", "true"}},
                    Html::element("rect",
                                  {{"width", "20"}, {"height", "14"}, {"rx", "3"}, {"fill", roster.colour->name()}},
                                  Html()))
              : Html();
    return element("h3", swatch + Html(roster.heading)) + element("p", "note", roster.note) + cards;
}

/// Ticks may also be in the browser as one row of digits, a digit for each box, under a digest of the boxes' markup.
/// That row is found only while the markup of the turns and the rosters, without their pools, stays the same to the
/// byte.
QString keyOfTickRow(const Handout &handout, const HtmlSetter &setter)
{
    Html rosters;
    for (Roster roster : handout.rosters) {
        for (Roster::Line &line : roster.lines)
            line.pools.clear();
        rosters += rosterHtml(roster, setter);
    }
    constexpr qsizetype turnsWithoutLimit = 12;
    const Scenario &scenario = handout.table.scenario;
    const Html turns = turnsHtml(scenario.turns > 0 ? handout.turns : handout.turns.mid(0, turnsWithoutLimit));
    return "fyrd-" + storageKey(scenario.title + (turns + rosters).markup());
}

} // namespace

QString keyOf(const Unit &unit)
{
    return storageKey(unit.id + u'\n' + unit.troop);
}

void addBattle(PageFrame &page, const Handout &handout, const HtmlSetter &setter)
{
    const Scenario &scenario = handout.table.scenario;
    // The script adds turns as they are needed, and these are for where it doesn't run.
    constexpr qsizetype leastTurnsWithoutLimit = 24;
    QList<QStringList> turns = handout.turns;
    if (!turns.isEmpty() && scenario.turns == 0)
        turns.resize(std::max(turns.size(), leastTurnsWithoutLimit));

    Html rosters;
    for (const Roster &roster : handout.rosters)
        rosters += rosterHtml(roster, setter);
    if (turns.isEmpty() && rosters.isEmpty())
        return;

    const Html warnings
        = element("p", "warning unscripted",
                  Tr::tr("Ticks are lost when you leave this page, since scripts are off. Open it in a browser."))
          + element("p", "warning unstored",
                    Tr::tr("Ticks are lost when you leave or reload this page, since the browser won't store them."));
    // Without this form, a browser refills the boxes by their order after Back, whichever units now stand there.
    page.addSection(
        "battle", Tr::tr("Battle"),
        Html::element("form", {{"autocomplete", "off"}, {"method", "dialog"}},
                      warnings + turnsHtml(turns) + rosters + scriptButton("clear", Tr::tr("Clear the ticks"))));

    const QHash<ItemId, QString> tags = handout.table.tags();
    QJsonObject keys;
    for (const Force &force : scenario.forces) {
        for (const Unit &unit : force.units)
            keys[tags[unit.id]] = keyOf(unit);
    }
    page.addScript("battle",
                   {{"keys", keys},
                    {"rowKey", keyOfTickRow(handout, setter)},
                    {"lastTurn", scenario.turns + (scenario.turns > 0 && scenario.ending.extraTurnOn > 0 ? 1 : 0)},
                    {"askToClear", Tr::tr("Clear every casualty, and go back to the first turn?")}});
}

} // namespace fyrd
