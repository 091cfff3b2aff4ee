#include "Newcomers.h"

#include "Pools.h"
#include "model/scenario/Shapes.h"
#include "model/table/Kinds.h"
#include "model/table/NewPiece.h"
#include "model/table/Wounds.h"

#include <cmath>

namespace fyrd {

namespace {

constexpr auto blindsKey = "blindsPlaced";

QString idPrefixOf(Role side)
{
    return side == Role::Attacker ? "a" : "d";
}

} // namespace

void placeNear(const GameSystem &game, Scenario &table, const ItemId &id, QPointF spot)
{
    QList<Footprint> others;
    for (const Force &force : std::as_const(table.forces)) {
        for (const Unit &other : force.units) {
            if (other.id != id && other.isDeployed() && other.modelsLeft() > 0)
                others << footprint(other, troopOf(game, table, other).base);
        }
    }
    Unit &unit = *table.unit(id);
    const QSizeF base = troopOf(game, table, unit).base;
    // A sunflower's seeds cover the ground evenly, from the middle outwards.
    constexpr int mostTries = 600;
    constexpr double goldenAngle = 137.5;
    for (int tried = 0; tried < mostTries; ++tried) {
        unit.position = tidied(spot + QLineF::fromPolar(1.5 * std::sqrt(tried), tried * goldenAngle).p2());
        const Footprint ground = footprint(unit, base);
        if (overhang(ground.bounds(), table.board.rect()) <= tolerance
            && std::ranges::none_of(others, [&](const Footprint &other) { return other.overlaps(ground); }))
            return;
    }
    unit.position = tidied(spot);
}

void placeAtOwnEdge(const GameSystem &game, Scenario &table, const ItemId &id)
{
    const Force *force = table.forceOf(id);
    if (!force)
        return;
    const QRectF board = table.board.rect();
    const QSizeF room = runsEastWest(force->edge) ? board.size() : board.size().transposed();
    const auto deployed = std::ranges::count_if(force->units, &Unit::isDeployed);
    const qsizetype steps = deployed % 2 == 0 ? deployed / 2 : -(deployed / 2);
    const QPointF place(std::remainder(double(steps) * room.width() / 6.5, room.width()), room.height() / 2);
    placeNear(game, table, id, placedAt(board.center(), facingFrom(force->edge)).map(place));
}

ItemId addUnit(const GameSystem &game, Scenario &table, Role side, Unit unit, QPointF spot)
{
    unit.id = table.unusedId(idPrefixOf(side));
    table.force(side)->units << unit;
    placeNear(game, table, unit.id, spot);
    return unit.id;
}

ItemId addBlind(Scenario &table, QPointF spot)
{
    int number = table.battle->memory.value(blindsKey).toInt() + 1;
    const QSet<ItemId> taken = table.takenIds();
    const auto id = [&] { return Marker::blindKind + QString::number(number); };
    while (taken.contains(id()))
        ++number;
    table.battle->memory[blindsKey] = number;
    table.markers << Marker{id(), Marker::blindKind, QString::number(number), tidied(spot)};
    return id();
}

bool canSplit(const GameSystem &game, const Scenario &table, const ItemId &id)
{
    const Unit *unit = table.unit(id);
    if (!table.battle || !unit || !unit->isDeployed() || unit->modelsLeft() < 2 || game.battleRules())
        return false;
    return troopOf(game, table, *unit).roundBases;
}

ItemId splitOff(const GameSystem &game, Scenario &table, const ItemId &id, QPointF spot)
{
    Unit &group = *table.unit(id);
    const Troop troop = troopOf(game, table, group);
    Unit model{.id = table.unusedId(idPrefixOf(table.forceOf(id)->role)),
               .troop = group.troop,
               .name = group.name,
               .models = 1,
               .position = tidied(spot),
               .facing = group.facing,
               .command = group.command};
    for (const Troop::Pool &pool : troop.pools) {
        model.state.counts[pool.id] = std::min(pool.start, pointsOf(group, pool));
        addPoints(group, troop, pool.id, -model.state.counts[pool.id]);
    }
    const int wounds = woundsLeftOf(troop, group) - troop.wounds;
    --group.models;
    setWoundsLeft(troop, group, wounds);
    table.force(table.forceOf(id)->role)->units << model;
    return model.id;
}

ToldBattle withNewcomers(ToldBattle battle, const Scenario &table)
{
    auto &[opening, account] = battle;
    for (const Force &force : table.forces) {
        for (Unit unit : force.units) {
            if (opening.unit(unit.id))
                continue;
            account.start << UnitSnapshot{.id = unit.id, .front = unit.front, .modelsAway = unit.models};
            unit.position.reset();
            unit.state = {};
            opening.force(force.role)->units << unit;
        }
    }
    for (const Terrain &piece : table.terrain) {
        if (!findById(opening.terrain, piece.id))
            opening.terrain << piece;
    }
    for (const Marker &marker : table.markers) {
        if (!findById(opening.markers, marker.id))
            opening.markers << marker;
    }
    for (const ToldEvent &event : std::as_const(account.events)) {
        for (const auto &[id, place] : event.tokens.asKeyValueRange()) {
            if (id.startsWith(Marker::blindKind) && !findById(opening.markers, id))
                opening.markers << Marker{id, Marker::blindKind, id.sliced(Marker::blindKind.size()), place};
        }
    }
    return battle;
}

} // namespace fyrd
