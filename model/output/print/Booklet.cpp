#include "Booklet.h"

#include "MapPlate.h"
#include "MatchUpTable.h"
#include "RosterTable.h"
#include "RulesDigest.h"
#include "SetupSheet.h"
#include "model/base/Abridged.h"
#include "model/base/Tr.h"
#include "model/output/handout/Handout.h"
#include "model/table/Kinds.h"
#include "model/table/Names.h"

namespace fyrd {

namespace {

Galley typesetTurnTrack(const Typesetter &setter, const Handout &handout)
{
    const int turns = handout.table.scenario.turns;
    constexpr int inRow = 12;
    const auto boxes = int(handout.turns.size());
    const double pitch = setter.width / std::clamp(boxes, 8, inRow);
    Galley galley;
    for (int first = 0; first < boxes; first += inRow) {
        QList<Galley> contents;
        double height = 11 * mm;
        for (int turn = first + 1; turn <= std::min(first + inRow, boxes); ++turn) {
            contents << typesetLines(Text::bold(QString::number(turn)), setter.font(Face::Sans), pitch);
            for (const QString &line : handout.turns[turn - 1])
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
    return setter.headed(Tr::tr("Turn track"), galley);
}

/// A small map with place names, beside who fights whom.
Galley typesetFrontispiece(const Typesetter &setter, const Table &table, const PrintOptions &options)
{
    const MapPlate map(table, {128 * mm, 112 * mm}, options.ink,
                       {.unit = options.edition.unit, .grid = options.edition.grid});
    const double left = map.size.width() + 4 * mm;
    const Typesetter side = setter.at(setter.width - left);
    Galley forces;
    for (const Force &force : table.scenario.forces) {
        if (force.units.isEmpty())
            continue;
        forces += side.heading(nameOf(force.role))
                  + side.paragraph(Text::bold(abridged(titleOf(*table.game, force), 80)))
                  + side.note(describeForce(table, force));
        for (int command = 0; command < force.commands.size(); ++command)
            forces += side.sized(9).listItem("•", Tr::tr("%1: %n unit(s)", nullptr, int(force.unitsOf(command).size()))
                                                      .arg(abridged(force.commands[command].title(), 80)));
        if (!force.commands.isEmpty())
            continue;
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

} // namespace

Result<Printout> planBooklet(const Table &table, const PrintOptions &options)
{
    constexpr qsizetype mostLinesOnPage = 140;
    if (const Result<> fits = checkPageCount(paragraphsOfStory(table.scenario) / mostLinesOnPage); !fits)
        return failure(fits.error());
    const GameSystem &game = *table.game;
    const Handout handout(table, options.edition,
                          [&] { return options.matchUps ? *options.matchUps : UnitOdds(table); });
    Flow flow(options.paper, options.ink, runningTitleOf(table, options.edition.reader));
    const Typesetter wide = flow.wide();
    const Typesetter small = flow.column().sized(9);

    flow.add(wide.title(table.scenario.title, handout.subtitle, 28) + typesetFrontispiece(wide, table, options));
    Galley story;
    for (const Chapter &chapter : handout.story)
        story += flow.column().chapter(chapter);
    flow.addColumns(story);
    if (handout.setup)
        flow.insertPages(flowSetupSheet(table, *handout.setup, options));
    for (const Roster &roster : handout.rosters)
        flow.add(keptTogether(typesetRosterHeading(wide, roster) + typesetRoster(wide, roster)));
    flow.add(typesetTurnTrack(wide, handout));
    if (handout.matchUps)
        flow.add(wide.headed(Tr::tr("The odds"), typesetMatchUps(wide.sized(9), *handout.matchUps)));
    flow.add(keptTogether(wide.chapter(handout.fairness)));

    const Galley rules = typesetRules(small, handout.rules);
    const Galley brief = typesetSummaries(small, handout.basics);
    // The credit goes wherever the game's rules end.
    const Galley credit = game.catalogue().credit.isEmpty()
                              ? Galley()
                              : small.subheading(Tr::tr("Credits")) + small.note(game.catalogue().credit);
    if (!rules.isEmpty())
        flow.addColumns(brief.isEmpty() ? rules + credit : rules,
                        wide.heading(Tr::tr("Rules for this table"))
                            + wide.note(describeRulings(game, table.scenario.rulings)));
    if (!brief.isEmpty())
        flow.addColumns(brief + credit, wide.heading(Tr::tr("The game in brief")));
    return flow.finish();
}

} // namespace fyrd
