#include "Column.h"

#include "HiddenEnemy.h"
#include "model/base/Tr.h"
#include "model/counting/Newcomers.h"
#include "model/scenario/Shapes.h"
#include "model/table/Kinds.h"

#include <cmath>
#include <ranges>

namespace fyrd::solo {

namespace {

struct ColumnState {
    static constexpr auto key = "column";

    void remember(Memory &memory)
    {
        memory.keep("hasNews", hasNews);
        memory.keep("first", first);
        memory.keep("wagonsGoLast", wagonsGoLast);
        memory.keep("waits", waits);
    }

    bool hasNews = false;
    QString first; ///< The troop that has been moved to the front.
    bool wagonsGoLast = false;
    bool waits = false;
};

QList<Unit> unitsToCome(const Scenario &table)
{
    QList<Unit> units = table.force(Role::Attacker)->units;
    units.removeIf([](const Unit &unit) { return !unit.arrives; });
    return units;
}

/// The trail, from the attacker's edge; or, if there is none, a line up the middle of the table.
Polyline lineOfMarch(const Umpire &umpire)
{
    const Board &board = umpire.table.board;
    const QPointF home = board.strip(umpire.table.force(Role::Attacker)->edge, tolerance).center();
    const auto trail
        = std::ranges::find_if(umpire.pieces(), [](const Table::Piece &piece) { return piece.type.isWay(); });
    QPolygonF line = trail == umpire.pieces().end() ? QPolygonF({home, board.rect().center()})
                                                    : placement(*trail).map(localOutline(*trail));
    if (distance(line.last(), home) < distance(line.first(), home))
        std::ranges::reverse(line);
    return Polyline(line);
}

void bringOnColumn(Umpire &umpire, QList<Unit> units, const ColumnState &state)
{
    std::ranges::stable_partition(units, [&](const Unit &unit) { return unit.troop == state.first; });
    std::ranges::stable_partition(units,
                                  [&](const Unit &unit) { return !state.wagonsGoLast || unit.troop != u"wagon"; });
    const Polyline trail = lineOfMarch(umpire);
    double along = inch;
    for (const Unit &unit : units | std::views::reverse) {
        const double depth = formationSize(unit, troopOf(umpire.game(), umpire.table, unit).base).height();
        const double middle = std::min(along + depth / 2, trail.length());
        umpire.unit(unit.id).arrives.reset();
        umpire.unit(unit.id).facing = std::round(normalisedDegrees(trail.directionAt(middle) + 90));
        placeNear(umpire.game(), umpire.table, unit.id, trail.pointAt(middle));
        along += depth + inch / 2;
    }
}

} // namespace

void holdBackColumn(Scenario &table)
{
    Force &force = *table.force(Role::Attacker);
    for (Unit &unit : force.units) {
        if (!unit.position && !unit.arrives)
            unit.arrives = Arrival{.turn = 3, .on = 6, .edges = {force.edge}};
    }
}

bool awaitsNews(const Scenario &table)
{
    return !unitsToCome(table).isEmpty() && !recall<ColumnState>(table).hasNews;
}

Result<> sendNews(Umpire &umpire)
{
    const QPointF gate = lineOfMarch(umpire).pointAt(0);
    if (distanceFrom(gate, HiddenEnemy::units(umpire)) > 36 * inch)
        return failure(Tr::tr("There is no news: no enemy is known to be within 36″ of where the column arrives."));
    const RollTable::Row row = umpire.rollOn("order-of-march").row;
    const bool waits = row.effect == u"wait";
    store(umpire.table, ColumnState{true, row.effect, waits, waits});
    umpire.tell({Tr::tr("News reaches the column. %1.").arg(row.text), "arrival"});
    return {};
}

void moveColumn(Umpire &umpire)
{
    const QList<Unit> units = unitsToCome(umpire.table);
    if (units.isEmpty()) {
        const Umpire::Reading incident = umpire.rollOn("convoy-incident");
        umpire.tell({Tr::tr("Incident: %1.").arg(incident.row.text), "convoy-incidents"}, EventKind::Check);
        return;
    }
    const Arrival &terms = *units.first().arrives;
    if (umpire.turn() < terms.turn)
        return;
    auto state = recall<ColumnState>(umpire.table);
    const bool arrives = !std::exchange(state.waits, false)
                         && umpire.rollOne({Tr::tr("Roll a die for the column's arrival."), "arrival"}) >= terms.on;
    store(umpire.table, state);
    if (arrives)
        bringOnColumn(umpire, units, state);
    umpire.tell(
        {arrives ? Tr::tr("The column arrives, in its order of march.") : Tr::tr("The column has not yet come."),
         "arrival"},
        arrives ? EventKind::Objective : EventKind::Check);
}

} // namespace fyrd::solo
