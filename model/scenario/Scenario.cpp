#include "Scenario.h"

#include "Geometry.h"
#include "model/base/Tr.h"

namespace fyrd {

QString nameOf(Role role)
{
    return role == Role::Attacker ? Tr::tr("Attacker") : Tr::tr("Defender");
}

QString nameOf(Edge edge)
{
    switch (edge) {
    case Edge::North: return Tr::tr("north");
    case Edge::East: return Tr::tr("east");
    case Edge::South: return Tr::tr("south");
    case Edge::West: return Tr::tr("west");
    }
    return {};
}

QString nameOf(CrossingKind kind)
{
    return kind == CrossingKind::Ford ? Tr::tr("Ford") : Tr::tr("Bridge");
}

QRectF Board::strip(Edge edge, double reach) const
{
    switch (edge) {
    case Edge::North: return rect() & QRectF(0, 0, width, reach);
    case Edge::East: return rect() & QRectF(width - reach, 0, reach, depth);
    case Edge::South: return rect() & QRectF(0, depth - reach, width, reach);
    case Edge::West: return rect() & QRectF(0, 0, reach, depth);
    }
    return {};
}

QList<ItemId> AttackerAction::items() const
{
    QList<ItemId> ids;
    if (remove)
        ids << *remove;
    if (swap)
        ids << swap->first << swap->second;
    return ids;
}

int Force::commandOf(const Unit &unit) const
{
    const Command *named = findById(commands, unit.command);
    return named ? int(named - commands.constData()) : 0;
}

QList<Unit> Force::unitsOf(int command) const
{
    QList<Unit> own = units;
    own.removeIf([&](const Unit &unit) { return commandOf(unit) != command; });
    return own;
}

const Force *Scenario::force(Role role) const
{
    const auto found = std::ranges::find(forces, role, &Force::role);
    return found == forces.end() ? nullptr : &*found;
}

Force *Scenario::force(Role role)
{
    forces.detach();
    return const_cast<Force *>(std::as_const(*this).force(role));
}

const Force *Scenario::forceOf(const ItemId &unit) const
{
    const auto found = std::ranges::find_if(forces, [&](const Force &force) { return findById(force.units, unit); });
    return found == forces.end() ? nullptr : &*found;
}

const Unit *Scenario::unit(const ItemId &id) const
{
    const Force *owner = forceOf(id);
    return owner ? findById(owner->units, id) : nullptr;
}

Unit *Scenario::unit(const ItemId &id)
{
    const Force *owner = forceOf(id);
    return owner ? findById(force(owner->role)->units, id) : nullptr;
}

bool Scenario::hasOwnZones(Role role) const
{
    return std::ranges::count(zones, role, &Zone::deploys) > 0;
}

QList<ItemId> Scenario::itemIds() const
{
    QList<ItemId> ids = idsOf(terrain) + idsOf(zones) + idsOf(markers);
    for (const Force &force : forces)
        ids += idsOf(force.units);
    return ids;
}

QSet<ItemId> Scenario::takenIds() const
{
    const QList<ItemId> ids = itemIds();
    return referredIds().unite({ids.begin(), ids.end()});
}

QSet<ItemId> Scenario::referredIds() const
{
    QSet<ItemId> ids;
    Scenario(*this).forEachReference([&](const ItemId &id) { ids << id; });
    return ids;
}

void Scenario::forEachReference(const std::function<void(ItemId &)> &visit)
{
    // A list in which nothing changes is left alone, so that it stays shared with the undo history.
    const auto visitIn = [&visit](auto &list, auto referenceIn) {
        for (qsizetype i = 0; i < list.size(); ++i) {
            const ItemId *held = referenceIn(list.at(i));
            ItemId id = held ? *held : ItemId();
            if (!id.isEmpty())
                visit(id);
            if (held && id != *held)
                *referenceIn(list[i]) = id;
        }
    };
    const auto itself = [](auto &id) { return &id; };

    if (attackerAction.remove)
        visit(*attackerAction.remove);
    if (attackerAction.swap) {
        visit(attackerAction.swap->first);
        visit(attackerAction.swap->second);
    }
    visitIn(markers, [](auto &marker) { return &marker.carriedBy; });
    visitIn(goals, [](auto &goal) { return &goal.target; });
    for (Goal &goal : goals) {
        visitIn(goal.units, itself);
        visitIn(goal.tokens, itself);
    }
    visitIn(effects, [](auto &effect) { return &effect.in; });
    for (Effect &effect : effects)
        visitIn(effect.units, itself);
    for (Force &force : forces)
        visitIn(force.units, [](auto &unit) { return unit.arrives ? &unit.arrives->zone : nullptr; });
}

ItemId Scenario::unusedId(const QString &prefix) const
{
    const QSet<ItemId> used = takenIds();
    for (int number = 1;; ++number) {
        if (ItemId id = prefix + QString::number(number); !used.contains(id))
            return id;
    }
}

bool hasSameUnits(const Scenario &one, const Scenario &other)
{
    return one.system == other.system
           && std::ranges::equal(one.forces, other.forces, [](const Force &a, const Force &b) {
                  return a.role == b.role && idsOf(a.units) == idsOf(b.units);
              });
}

bool keepsUnitsOf(const Scenario &earlier, const Scenario &later)
{
    return earlier.system == later.system
           && std::ranges::equal(earlier.forces, later.forces, [](const Force &a, const Force &b) {
                  return a.role == b.role && idsOf(a.units) == idsOf(b.units).mid(0, a.units.size());
              });
}

bool looksTheSame(const Scenario &one, const Scenario &other)
{
    const auto standAlike = [](const Unit &a, const Unit &b) {
        const double turn = normalisedDegrees(a.facing - b.facing);
        return a.state.lost == b.state.lost && a.state.activated == b.state.activated
               && a.isDeployed() == b.isDeployed()
               && (!a.isDeployed() || a.modelsLeft() == 0
                   || (distance(*a.position, *b.position) < tolerance && std::min(turn, 360 - turn) < tolerance));
    };
    const auto turnOf = [](const Scenario &table) { return std::max(1, table.battle.value_or(Battle()).turn); };
    const auto liesAlike = [&](const Marker &marker) {
        const Marker *twin = findById(other.markers, marker.id);
        return twin && distance(marker.position, twin->position) < tolerance;
    };
    return hasSameUnits(one, other) && turnOf(one) == turnOf(other) && std::ranges::all_of(one.markers, liesAlike)
           && std::ranges::equal(one.forces, other.forces, [&](const Force &a, const Force &b) {
                  return std::ranges::equal(a.units, b.units, standAlike);
              });
}

} // namespace fyrd
