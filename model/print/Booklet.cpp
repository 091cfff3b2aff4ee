#include "Booklet.h"

#include "Copies.h"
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
#include "model/table/TermText.h"

#include <QRegularExpression>

namespace fyrd {

namespace {

Galley headed(const Typesetter &setter, const QString &heading, const Galley &body)
{
    return body.isEmpty() ? body : setter.heading(heading) + body;
}

QString secrecyOf(const Marker &marker)
{
    if (!marker.secret)
        return {};
    return (!marker.knownTo                    ? Tr::tr("Umpire only.")
            : marker.knownTo == Role::Attacker ? Tr::tr("Kept from the defender.")
                                               : Tr::tr("Kept from the attacker."))
           + u' ';
}

/// In full, which the map and the sheet have no room for.
Galley typesetNotes(const Typesetter &setter, const Table &table)
{
    const QHash<ItemId, QString> tags = table.tags();
    Galley galley;
    for (const Marker &marker : table.scenario.markers) {
        if (kindOf(*table.game, marker).look == MarkerLook::Pin && !marker.label.isEmpty())
            galley += setter.listItem(tags[marker.id] + u'.', Text::bold(secrecyOf(marker)) + marker.label);
    }
    return galley;
}

Galley typesetStory(const Typesetter &setter, const Table &table, LengthUnit unit)
{
    const Scenario &scenario = table.scenario;
    Galley galley = headed(setter, Tr::tr("Briefing"), setter.markdown(scenario.briefing));
    for (const Force &force : scenario.forces)
        galley += headed(setter, force.role == Role::Attacker ? Tr::tr("For the attacker") : Tr::tr("For the defender"),
                         setter.markdown(force.briefing));

    return galley + headed(setter, Tr::tr("Victory"), setter.markdown(victoryTermsOf(table)))
           + headed(setter, Tr::tr("Reserves"), setter.markdown(reservesOf(table)))
           + headed(setter, Tr::tr("Special rules"), setter.markdown(specialRulesOf(table, unit)))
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

/// A few words for each thing that happens in \a turn.
QStringList happeningsOf(const Table &table, const QHash<ItemId, QString> &tags, int turn)
{
    QStringList lines;
    for (const Table::Entry &entry : table.entries) {
        if (entry.arrival.turn != turn)
            continue;
        QStringList units;
        for (const ItemId &id : entry.units)
            units << tags[id];
        lines << abridged(units, 4).join(u' ')
                     + (entry.arrival.isCertain() ? QString() : QStringLiteral(" (%1+)").arg(entry.arrival.on));
    }
    const auto isScored = [&](const Goal &goal) {
        return goal.kind == Goal::Kind::Hold && (goal.turn > 0 ? goal.turn : table.scenario.turns) == turn;
    };
    if (std::ranges::any_of(table.scenario.goals, isScored))
        lines << Tr::tr("Score", "what to do at the end of a turn");
    return abridged(lines, 3);
}

Galley typesetTurnTrack(const Typesetter &setter, const Table &table)
{
    const int turns = table.scenario.turns;
    const QHash<ItemId, QString> tags = table.tags();
    constexpr int inRow = 12;
    constexpr int mostTurns = 5 * inRow;
    const int boxes = turns > 0 ? std::min(turns, mostTurns) : inRow;
    const double pitch = setter.width / std::clamp(boxes, 8, inRow);
    Galley galley;
    for (int first = 0; first < boxes; first += inRow) {
        QList<Galley> contents;
        double height = 11 * mm;
        for (int turn = first + 1; turn <= std::min(first + inRow, boxes); ++turn) {
            contents << typesetLines(Text::bold(QString::number(turn)), setter.font(Face::Sans), pitch);
            for (const QString &line : happeningsOf(table, tags, turn))
                contents.last() += typesetLines(line, setter.sized(7).font(Face::Sans), pitch - 3 * mm);
            height = std::max(height, heightOf(contents.last()) + 2 * mm);
        }
        galley << Slice{height,
                        [=](QPainter &painter) {
                            for (int i = 0; i < contents.size(); ++i) {
                                const QRectF box(i * pitch + 2, 0, pitch - mm, height);
                                painter.setPen(QPen(Qt::black, first + i + 1 == turns ? 0.6 * mm : 0.2 * mm));
                                painter.drawRoundedRect(box, mm, mm);
                                paintGalley(painter, contents[i], box.topLeft() + QPointF(1.3 * mm, 0.6 * mm));
                            }
                        },
                        2 * mm};
    }
    return setter.heading(Tr::tr("Turn track")) + galley;
}

/// A small map with place names, beside who fights whom.
Galley typesetFrontispiece(const Typesetter &setter, const Table &table, const PrintOptions &options)
{
    const MapPlate map(table, {128 * mm, 112 * mm}, options.ink, {.unit = options.unit, .grid = options.grid});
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
    flow.add(wide.title(scenario.title,
                        describeScenario(table, options.unit) + byline + " · " + nameOfCopy(options.reader), 28)
             + typesetFrontispiece(wide, table, options));
    if (options.has(BookletPart::Story))
        flow.addColumns(typesetStory(flow.column(), table, options.unit));
    if (options.has(BookletPart::Sheet))
        flow.insertPages(flowSetupSheet(table, options));

    for (const Force &force : scenario.forces) {
        if (!force.units.isEmpty() && options.has(BookletPart::Rosters))
            flow.add(keptTogether(wide.heading(nameOf(force.role) + ": " + titleOf(game, force))
                                  + wide.note(describeForce(table, force)) + typesetRoster(wide, table, force)));
    }
    if (options.has(BookletPart::Turns))
        flow.add(typesetTurnTrack(wide, table));
    if (options.has(BookletPart::Odds))
        flow.add(headed(wide, Tr::tr("The odds"), typesetMatchUps(wide.sized(9), table)));

    if (options.reader == Reader::Umpire)
        flow.add(keptTogether(headed(wide, Tr::tr("Is it fair?"), wide.markdown(options.fairness))));

    const Galley rules = options.has(BookletPart::Rules)
                             ? typesetArticles(small, game, articlesOfScenario(table), scenario.rulings, Extent::Rules)
                             : Galley();
    const Galley brief = options.has(BookletPart::Brief)
                             ? typesetSummaries(small, game, basicRulesOf(table), scenario.rulings, Extent::Rules)
                             : Galley();
    // The credit goes wherever the game's rules end.
    const Galley credit = game.catalogue().credit.isEmpty()
                              ? Galley()
                              : small.subheading(Tr::tr("Credits")) + small.note(game.catalogue().credit);
    if (!rules.isEmpty())
        flow.addColumns(brief.isEmpty() ? rules + credit : rules,
                        wide.heading(Tr::tr("Rules for this table"))
                            + wide.note(describeRulings(game, scenario.rulings)));
    if (!brief.isEmpty())
        flow.addColumns(brief + credit, wide.heading(Tr::tr("The game in brief")));
    return flow.finish();
}

} // namespace fyrd
