#include "OddsSection.h"

#include "BattleSection.h"
#include "MatterHtml.h"
#include "StrengthOdds.h"
#include "model/base/Numbers.h"
#include "model/base/Tr.h"

#include <QJsonArray>

namespace fyrd {

namespace {

Html matchUpCell(const Answer &odds)
{
    if (!odds)
        return element("small", wordsForNoOdds(odds.error().isFault));
    Html cell = element("b", formatChance(odds->successChance()));
    if (const double setback = odds->setbackChance(); setback > 0)
        cell += element("small", " / " + formatChance(setback));
    if (!odds->bestReaction.isEmpty())
        cell += element("div", element("small", odds->bestReaction));
    return cell;
}

Html gridHtml(const Pairings &pairings, const UnitOdds::Matrix &grid)
{
    const QList<Contender> &actors = pairings.sides[grid.side];
    Html header = element("th", nameOf(actors.first().body.role));
    for (const Contender &target : pairings.sides[1 - grid.side])
        header += element("th", target.title());
    Html body;
    for (const UnitOdds::Matrix::Row &row : grid.rows) {
        Html cells = element("th", actors[row.actor].title());
        for (const Answer &odds : row.answers)
            cells += element("td", matchUpCell(odds));
        body += element("tr", cells);
    }
    return HtmlSetter::table(element("tr", header), body, "matchups");
}

Html gridsOf(const UnitOdds &matchUps)
{
    Html html;
    for (const UnitOdds::Action &action : matchUps.actions) {
        Html grids;
        for (const UnitOdds::Matrix &grid : action.matrices)
            grids += gridHtml(matchUps.pairings, grid);
        const QString key = Tr::tr("Each row acts against each column. In bold: %1. After it: the unit which acts "
                                   "is beaten. ★ counts heroes.")
                                .arg(action.success.toLower())
                            + u' ' + action.terms;
        html += element("details", element("summary", Tr::tr("%1, at full strength").arg(action.name))
                                       + element("p", "note", key) + grids);
    }
    return html;
}

Html picker()
{
    const auto choice = [](const char *id, const QString &label) {
        return element("label", Html(label) + Html::element("select", {{"id", id}, {"autocomplete", "off"}}, {}));
    };
    return element("div", "picker scripted",
                   choice("actor", Tr::tr("The attacker in this fight"))
                       + choice("target", Tr::tr("The defender in this fight"))
                       + scriptButton("swap", Tr::tr("The other way round"))
                       + Html::element("div", {{"id", "answers"}, {"aria-live", "polite"}}, {}));
}

QJsonArray unitsOf(const Table &table, const Pairings &pairings)
{
    const QHash<ItemId, QString> tags = table.tags();
    QJsonArray units;
    for (qsizetype side = 0; side < pairings.sides.size(); ++side) {
        const QList<Contender> &contenders = pairings.sides[side];
        for (const Unit &unit : table.scenario.force(contenders.first().body.role)->units) {
            const auto alike = std::ranges::find_if(
                contenders, [&](const Contender &contender) { return contender.tags.contains(tags[unit.id]); });
            if (alike != contenders.end())
                units << QJsonObject{
                    {"tag", tags[unit.id]},      {"key", keyOf(unit)}, {"name", unit.nameOr(alike->body.type.name)},
                    {"full", alike->strength()}, {"side", side},       {"contender", alike - contenders.begin()}};
        }
    }
    return units;
}

} // namespace

void addOdds(PageFrame &page, const Handout &handout, const Progress &progress)
{
    if (!handout.matchUps || handout.matchUps->actions.isEmpty())
        return;
    const UnitOdds &matchUps = *handout.matchUps;
    Html caveats;
    for (const QString &caveat : matchUps.pairings.caveats)
        caveats += element("p", "note", caveat);
    page.addSection("odds", Tr::tr("Odds"), picker() + caveats + gridsOf(matchUps));

    QJsonArray actions;
    for (const UnitOdds::Action &action : matchUps.actions)
        actions << QJsonObject{
            {"kind", action.kind}, {"name", action.name}, {"success", action.success}, {"terms", action.terms}};
    QJsonObject data = oddsAtEveryStrength(handout.table, matchUps, progress);
    data["actions"] = actions;
    data["units"] = unitsOf(handout.table, matchUps.pairings);
    data["words"] = QJsonObject{{"setback", Tr::tr("The attacker is beaten")},
                                {"mean", Tr::tr("%1, on average")},
                                {"pair", Tr::tr("%1 against %2")},
                                {"strengths", Tr::tr("%1 against %2", "numbers of models")},
                                {"destroyed", Tr::tr("One of these units is destroyed.")},
                                {"nothing", Tr::tr("This unit can do nothing to that one.")}};
    page.addScript("odds", data);
}

} // namespace fyrd
