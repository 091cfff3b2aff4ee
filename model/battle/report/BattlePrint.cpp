#include "BattlePrint.h"

#include "BattleText.h"
#include "DebriefPrint.h"
#include "Secrets.h"
#include "TurnMap.h"
#include "model/base/Tr.h"
#include "model/game/GameSystem.h"
#include "model/output/drawing/MapPainter.h"
#include "model/output/print/Flow.h"
#include "model/table/Names.h"
#include "model/table/Table.h"

#include <span>

namespace fyrd {

namespace {

/// \a end has followed the whole battle.
Galley typesetArmy(const Typesetter &setter, const Table &table, const TurnMap &end, Role side)
{
    const QHash<ItemId, QString> tags = table.tags();
    QList<CellRow> rows{
        {QString(), Tr::tr("Unit"), Cell(Tr::tr("Began"), Qt::AlignRight), Cell(Tr::tr("Ended"), Qt::AlignRight)}};
    const QHash<ItemId, QString> titles = table.distinctTitles();
    for (const Unit &unit : table.scenario.force(side)->units) {
        const QString left = QString::number(end.modelsOf(unit.id));
        rows << CellRow{tags[unit.id], titles[unit.id].simplified(), Cell(QString::number(unit.models), Qt::AlignRight),
                        Cell(end.isFleeing(unit.id) ? Tr::tr("%1, fleeing").arg(left) : left, Qt::AlignRight)};
    }
    return setter.subheading(nameOf(side) + ": " + titleOf(*table.game, *table.scenario.force(side)))
           + setter.grid(rows);
}

/// A paragraph for each activation, under the tag that its unit has on the map.
Galley typesetEvents(const Typesetter &setter, const QHash<ItemId, QString> &tags, std::span<const ToldEvent> events)
{
    Galley galley;
    for (auto event = events.begin(); event != events.end();) {
        Text paragraph = Text::bold(tags.contains(event->unit) ? tags[event->unit] + u' ' : QString());
        do {
            paragraph += event->kind == EventKind::End ? Text::bold(event->text) : Text(event->text + u' ');
            if (!event->dice.isEmpty())
                paragraph += Text::faint(u'[' + describeDice(event->dice).replace(u' ', QChar::Nbsp) + "] ");
            ++event;
        } while (event != events.end() && !event->opens);
        galley += setter.paragraph(paragraph);
    }
    return galley;
}

} // namespace

ToldBattle battleFor(const Reader &reader, const GameSystem &game, const ToldBattle &battle)
{
    return reader == Reader::Umpire ? battle : inSightOf(sideOf(reader), game, battle);
}

Result<Printout> printBattle(const GameSystem &game, const ToldBattle &battle, const Reader &reader,
                             const QString &match, const QStringList &caveats, Paper paper, const Debrief *debrief)
{
    const ToldBattle known = battleFor(reader, game, battle);
    const Scenario &scenario = known.opening;
    const BattleAccount &account = known.account;
    // No page holds more than two turns.
    if (const Result<> fits = checkPageCount(account.turns / 2); !fits)
        return failure(fits.error());

    const Table table(game, scenario);
    const QString title = scenario.title.isEmpty() ? Tr::tr("Battle report") : scenario.title;
    Flow flow(paper, Ink::Print, title);
    const Typesetter wide = flow.wide();
    const QSizeF mapRoom(wide.width, 150 * mm);
    TurnMap map(game, scenario, account);
    TurnMap end = map;
    for (const ToldEvent &event : account.events)
        end.follow(event);

    flow.add(wide.title(title, game.setupOf(scenario).name + " · " + match + " · " + nameOfCopy(battle.opening, reader))
             + wide.paragraph(Text::bold(account.events.constLast().text)));
    const Galley key = keptTogether(wide.sized(8).note(map.legend()) << TurnMap::key(wide.width));
    flow.add(Galley{map.takePicture(mapRoom)} + key);
    Galley armies;
    for (const Role side : {Role::Attacker, Role::Defender}) {
        if (scenario.force(side))
            armies += keptTogether(typesetArmy(flow.column(), table, end, side));
    }
    flow.addColumns(armies);
    if (!caveats.isEmpty())
        flow.add(wide.note(caveats.join(u' ').simplified()));

    if (debrief)
        addDebrief(flow, game, battle, scenario, *debrief);

    const QHash<ItemId, QString> tags = table.tags();
    for (auto first = account.events.begin(); first != account.events.end();) {
        const auto last = std::find_if(first, account.events.end(),
                                       [&](const ToldEvent &event) { return event.turn != first->turn; });
        const std::span<const ToldEvent> events(&*first, last - first);
        for (const ToldEvent &event : events)
            map.follow(event);
        flow.addColumns(typesetEvents(flow.column().sized(8.5), tags, events),
                        (wide.heading(titleOfTurn(first->turn)) << map.takePicture(mapRoom)) + key);
        first = last;
    }
    return flow.finish();
}

} // namespace fyrd
