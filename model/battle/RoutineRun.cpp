#include "RoutineRun.h"

#include "model/base/Tr.h"
#include "model/counting/Counting.h"
#include "model/counting/RoutineRules.h"
#include "model/counting/Umpire.h"
#include "model/table/Kinds.h"

namespace fyrd {

namespace {

bool isOnOffer(const RoutineRules &rules, const Scenario &table, const GivenOrder &order)
{
    const Unit *unit = table.unit(order.unit);
    const QList<Routine> offers = unit ? rules.routinesOf(table, *unit) : rules.routines(table);
    const Routine *routine = findById(offers, order.order);
    if (!routine || !routine->needsEnemy)
        return routine != nullptr;
    const Unit *enemy = table.unit(order.target);
    return enemy && enemy->isDeployed() && enemy->modelsLeft() > 0
           && table.forceOf(order.target) != table.forceOf(order.unit);
}

ToldEvent eventOf(const GameSystem &game, const Scenario &before, const Umpire::Entry &entry)
{
    ToldEvent event = entry.event;
    event.tokens = tokensOf(game, entry.table);
    for (const Force &force : entry.table.forces) {
        for (const Unit &unit : force.units) {
            const Unit *old = before.unit(unit.id);
            if (old && old->position == unit.position && old->facing == unit.facing
                && old->state.lost == unit.state.lost)
                continue;
            event.units << snapshotOf(game, entry.table, unit);
            if (unit.id == event.unit && unit.isDeployed() && (!old || old->position != unit.position))
                event.how = old && old->isDeployed() ? MoveKind::Forward : MoveKind::Arrive;
        }
    }
    return event;
}

Result<RoutineRun> runWith(const std::shared_ptr<const Table> &start, const QList<Reply> &replies)
{
    const GameSystem &game = *start->game;
    Umpire umpire(*start, replies.sliced(1));
    const Result<> ran = game.routineRules(start->scenario)->run(std::get<GivenOrder>(replies.first()), umpire);
    if (!ran || !umpire.fault().isEmpty())
        return failure(ran ? umpire.fault() : ran.error());
    RoutineRun run{start, replies, umpire.tableSoFar(), umpire.question()};
    const Scenario *before = &start->scenario;
    for (const Umpire::Entry &entry : umpire.entries())
        run.events << eventOf(game, *std::exchange(before, &entry.table), entry);
    return run;
}

} // namespace

Result<RoutineRun> RoutineRun::begin(const GameSystem &game, const Scenario &table, const GivenOrder &routine)
{
    const RoutineRules *rules = game.routineRules(table);
    if (!rules || !isOnOffer(*rules, table, routine))
        return failure(Tr::tr("That can't be done now."));
    return runWith(std::make_shared<Table>(game, table), {routine});
}

Result<RoutineRun> RoutineRun::after(const Reply &reply) const
{
    if (std::holds_alternative<Counted>(reply) || std::holds_alternative<GivenOrder>(reply))
        return failure(Tr::tr("Answer Fyrd's question first, or undo."));
    return runWith(start, replies + QList{reply});
}

UnitSnapshot snapshotOf(const GameSystem &game, const Scenario &table, const Unit &unit)
{
    const int left = unit.modelsLeft();
    return {unit.id,    unit.position.value_or(QPointF()), unit.facing, unit.isDeployed() ? left : 0,
            unit.front, unit.isDeployed() ? 0 : left,      false,       isRouted(game, table, unit)};
}

TokenPlaces tokensOf(const GameSystem &game, const Scenario &table)
{
    TokenPlaces tokens;
    for (const Marker &marker : table.markers) {
        if (const MarkerKind kind = kindOf(game, marker); kind.goesOnTable() && kind.look != MarkerLook::Pin)
            tokens[marker.id] = marker.position;
    }
    return tokens;
}

} // namespace fyrd
