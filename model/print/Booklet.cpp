#include "Booklet.h"

#include "MapPlate.h"
#include "MatchUpTable.h"
#include "Roster.h"
#include "RulesDigest.h"
#include "SetupSheet.h"
#include "model/game/TroopRules.h"
#include "model/support/Abridged.h"
#include "model/support/Tr.h"
#include "model/table/Kinds.h"
#include "model/table/Names.h"
#include "model/table/PlacementRules.h"

#include <QRegularExpression>

namespace fyrd {

namespace {

Galley headed(const Typesetter &setter, const QString &heading, const Galley &body)
{
    return body.isEmpty() ? body : setter.heading(heading) + body;
}

Galley typesetWaivers(const Typesetter &setter, const Table &table)
{
    const QList<CheckRule> rules = table.game->placementRules()->checkRules();
    Galley items;
    for (const QString &id : table.scenario.waived) {
        const CheckRule *rule = findById(rules, id);
        items += setter.listItem("•", Text(rule ? rule->name : QString()) + Text::faint(" (" + id + u')'));
    }
    return items.isEmpty() ? items
                           : keptTogether(setter.paragraph(Tr::tr("This scenario waives these rules:")), true) + items;
}

/// In full, which the map and the sheet have no room for.
Galley typesetNotes(const Typesetter &setter, const Table &table)
{
    const QHash<ItemId, QString> tags = tagsOf(table);
    Galley galley;
    for (const Marker &marker : table.scenario.markers) {
        if (kindOf(*table.game, marker).look == MarkerLook::Pin && !marker.label.isEmpty())
            galley += setter.listItem(tags[marker.id] + u'.',
                                      Text::bold(marker.secret ? Tr::tr("Umpire only.") + u' ' : QString())
                                          + marker.label);
    }
    return galley;
}

Galley typesetStory(const Typesetter &setter, const Table &table)
{
    const Scenario &scenario = table.scenario;
    Galley galley = headed(setter, Tr::tr("Briefing"), setter.markdown(scenario.briefing));
    for (const Force &force : scenario.forces)
        galley += headed(setter, force.role == Role::Attacker ? Tr::tr("For the attacker") : Tr::tr("For the defender"),
                         setter.markdown(force.briefing));

    return galley
           + headed(setter, Tr::tr("Special rules"),
                    setter.markdown(scenario.specialRules) + typesetWaivers(setter, table))
           + headed(setter, Tr::tr("Victory"), setter.markdown(table.game->victoryOf(scenario)))
           + headed(setter, Tr::tr("Notes on the map"), typesetNotes(setter, table));
}

/// Counting paragraphs takes no memory, and setting hundreds of thousands would take it all.
qsizetype leastPagesOfStory(const Scenario &scenario)
{
    constexpr qsizetype mostLinesOnPage = 140;
    static const QRegularExpression blockEnd(R"(\S[ \t\r]*\n(?:[ \t\r]*\n|[-*+#] ))");
    QStringList texts{scenario.briefing, scenario.specialRules, scenario.victory};
    for (const Force &force : scenario.forces)
        texts << force.briefing;
    qsizetype blocks = 0;
    for (auto matches = blockEnd.globalMatch(texts.join(u'\n')); matches.hasNext(); matches.next())
        ++blocks;
    return blocks / mostLinesOnPage;
}

Galley typesetTurnTrack(const Typesetter &setter, int turns)
{
    constexpr int inRow = 12;
    constexpr int mostTurns = 5 * inRow;
    const int boxes = turns > 0 ? std::min(turns, mostTurns) : inRow;
    const double pitch = setter.width / inRow;
    Galley galley;
    for (int first = 0; first < boxes; first += inRow) {
        galley << Slice{11 * mm,
                        [=](QPainter &painter) {
                            for (int turn = first + 1; turn <= std::min(first + inRow, boxes); ++turn) {
                                const QRectF box((turn - first - 1) * pitch + 2, 0, pitch - mm, 11 * mm);
                                painter.setPen(QPen(Qt::black, turn == turns ? 0.6 * mm : 0.2 * mm));
                                painter.drawRoundedRect(box, mm, mm);
                                paintGalley(
                                    painter,
                                    typesetLines(Text::bold(QString::number(turn)), setter.font(Face::Sans), pitch),
                                    box.topLeft() + QPointF(1.3 * mm, 0.6 * mm));
                            }
                        },
                        2 * mm};
    }
    return setter.heading(Tr::tr("Turn track")) + galley;
}

/// A small map with place names, beside who fights whom.
Galley typesetFrontispiece(const Typesetter &setter, const Table &table, const PrintOptions &options)
{
    const MapPlate map(table, {128 * mm, 112 * mm}, options.ink, {.unit = options.unit});
    const double left = map.size.width() + 4 * mm;
    const Typesetter side = setter.at(setter.width - left);
    Galley forces;
    for (const Force &force : table.scenario.forces) {
        if (force.units.isEmpty())
            continue;
        forces += side.heading(nameOf(force.role))
                  + side.paragraph(Text::bold(abridged(titleOf(*table.game, force), 80)))
                  + side.note(describeForce(table, force));
        constexpr qsizetype mostUnits = 6;
        for (const Unit &unit : force.units.mid(0, mostUnits))
            forces += side.sized(9).listItem(
                QString::number(unit.models),
                abridged(unit.nameOr(troopOf(*table.game, table.scenario, unit).name), 80).simplified());
        if (force.units.size() > mostUnits)
            forces += side.note(Tr::tr("and %n more unit(s)", nullptr, int(force.units.size() - mostUnits)));
    }
    forces += spacedBy(4 * mm, side.note(map.scaleText()));
    return {{std::max(map.size.height(), heightOf(forces) + mm),
             [=](QPainter &painter) {
                 map.picture(painter);
                 paintGalley(painter, forces, {left, mm});
             },
             mm}};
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

} // namespace

Result<Printout> planBooklet(const Table &table, const PrintOptions &options)
{
    const GameSystem &game = *table.game;
    const Scenario &scenario = table.scenario;
    if (const Result<> fits = checkPageCount(leastPagesOfStory(scenario)); !fits)
        return failure(fits.error());
    Flow flow(options.paper, options.ink, runningTitleOf(table, options.reader));
    const Typesetter wide = flow.wide();
    const Typesetter small = flow.column().sized(9);

    const QString byline = scenario.author.isEmpty() ? QString() : " · " + Tr::tr("by %1").arg(scenario.author);
    flow.add(wide.title(scenario.title, describeScenario(table, options.unit) + byline, 28)
             + typesetFrontispiece(wide, table, options));
    flow.addColumns(typesetStory(flow.column(), table));
    flow.insertPages(flowSetupSheet(table, options));

    for (const Force &force : scenario.forces) {
        if (!force.units.isEmpty())
            flow.add(keptTogether(wide.heading(nameOf(force.role) + ": " + titleOf(game, force))
                                  + wide.note(describeForce(table, force)) + typesetRoster(wide, table, force)));
    }
    flow.add(typesetTurnTrack(wide, scenario.turns));
    flow.add(headed(wide, Tr::tr("The odds"), typesetMatchUps(wide.sized(9), table)));

    flow.addColumns(typesetArticles(small, game, articlesOfScenario(table), scenario.rulings, Extent::Rules),
                    wide.heading(Tr::tr("Rules for this table")) + wide.note(describeRulings(game, scenario.rulings)));
    const QString marks = Tr::tr("“Ruling” marks Fyrd's decision where the rulebook is silent or at odds with itself; "
                                 "“recovered” marks what was restored from a damaged copy.");
    flow.addColumns(typesetSummaries(small, game, basicRulesOf(table), scenario.rulings)
                        + small.subheading(Tr::tr("Credits")) + small.note(game.catalogue().credit + u' ' + marks),
                    wide.heading(Tr::tr("The game in brief")));
    return flow.finish();
}

} // namespace fyrd
