#include "Fragments.h"

#include "Arranging.h"
#include "Edits.h"
#include "model/counting/Counting.h"
#include "model/scenario/Scenario.h"
#include "model/table/Recasting.h"

#include <QSet>

namespace fyrd {

namespace {

QList<TroopDesign> designsUsedBy(const QList<Force> &forces, QList<TroopDesign> designs)
{
    designs.removeIf([&](const TroopDesign &design) {
        return std::ranges::none_of(
            forces, [&](const Force &force) { return std::ranges::count(force.units, design.id, &Unit::troop) > 0; });
    });
    return designs;
}

/// Brings custom troops into a scenario, and returns the id that each has there.
QHash<QString, QString> importDesigns(Scenario &scenario, const QList<TroopDesign> &designs)
{
    QHash<QString, QString> ids;
    for (const TroopDesign &design : designs) {
        const auto alike = std::ranges::find_if(scenario.customTroops,
                                                [&](const TroopDesign &other) { return other.isLike(design); });
        if (alike != scenario.customTroops.end()) {
            ids.insert(design.id, alike->id);
            continue;
        }
        TroopDesign copy = design;
        if (findById(scenario.customTroops, design.id))
            copy.id = unusedTroopId(scenario);
        ids.insert(design.id, copy.id);
        scenario.customTroops << copy;
    }
    return ids;
}

/// Hands out unused ids, without searching the scenario anew for each.
class IdSource {
public:
    explicit IdSource(const Scenario &scenario)
        : m_used(scenario.takenIds())
    {
    }

    /// Returns an id for the copy of the item \a original.
    ItemId next(const QString &prefix, const ItemId &original)
    {
        ItemId id;
        do
            id = prefix + QString::number(++m_last[prefix]);
        while (m_used.contains(id));
        issued << id;
        copies.insert(original, id);
        return id;
    }

    QList<ItemId> issued;
    QHash<ItemId, ItemId> copies;

private:
    QSet<ItemId> m_used;
    QHash<QString, int> m_last;
};

/// A campaign's unit or hero can stand in a scenario only once, so a second copy is a stranger to the campaign.
void forgetTakenCampaignIds(Unit &unit, const QSet<QString> &taken)
{
    if (taken.contains(unit.campaignId))
        unit.campaignId.clear();
    for (Hero &hero : unit.heroes) {
        if (taken.contains(hero.campaignId))
            hero.campaignId.clear();
    }
}

QSet<QString> campaignIdsIn(const Scenario &scenario)
{
    QSet<QString> ids;
    for (const Force &force : scenario.forces) {
        for (const Unit &unit : force.units) {
            ids << unit.campaignId;
            for (const Hero &hero : unit.heroes)
                ids << hero.campaignId;
        }
    }
    return ids;
}

QString idPrefixOf(Role role)
{
    return roleIds(role).left(1);
}

} // namespace

Scenario extractItems(const Scenario &scenario, const QList<ItemId> &ids)
{
    const QSet<ItemId> wanted(ids.begin(), ids.end());
    const auto unwanted = [&](const auto &item) { return !wanted.contains(item.id); };
    Scenario fragment{.system = scenario.system,
                      .setup = scenario.setup,
                      .board = scenario.board,
                      .terrain = scenario.terrain,
                      .markers = scenario.markers,
                      .zones = scenario.zones,
                      .groups = scenario.groups,
                      .labelOffsets = scenario.labelOffsets,
                      .customTerrain = scenario.customTerrain,
                      .carriedGame = scenario.carriedGame};
    fragment.zones.removeIf(unwanted);
    QList<ItemId> rest = scenario.itemIds();
    rest.removeIf([&](const ItemId &id) { return wanted.contains(id); });
    ungroupItems(fragment, rest);
    fragment.terrain.removeIf(unwanted);
    fragment.markers.removeIf(unwanted);
    for (const Force &force : scenario.forces) {
        Force &part = fragment.forces.emplaceBack(
            Force{.role = force.role, .faction = force.faction, .edge = force.edge, .units = force.units});
        part.units.removeIf(unwanted);
    }
    fragment.customTroops = designsUsedBy(fragment.forces, scenario.customTroops);
    setLocked(fragment, ids, false);
    return fragment;
}

QList<ItemId> insertItems(Scenario &scenario, const Scenario &fragment, QPointF offset)
{
    IdSource ids(scenario);
    for (Terrain piece : fragment.terrain) {
        if (const TerrainKind *kind = findById(fragment.customTerrain, piece.kind);
            kind && !findById(scenario.customTerrain, piece.kind))
            scenario.customTerrain << *kind;
        piece.id = ids.next("t", piece.id);
        scenario.terrain << piece;
    }
    for (Zone zone : fragment.zones) {
        zone.id = ids.next("z", zone.id);
        scenario.zones << zone;
    }
    for (Marker marker : fragment.markers) {
        marker.id = ids.next("m", marker.id);
        scenario.markers << marker;
    }
    const QHash<QString, QString> troopIds = importDesigns(scenario, fragment.customTroops);
    const QSet<QString> campaignIds = campaignIdsIn(scenario);
    for (const Force &force : fragment.forces) {
        for (Unit unit : force.units) {
            unit.id = ids.next(idPrefixOf(force.role), unit.id);
            if (unit.arrives)
                unit.arrives->zone = ids.copies.value(unit.arrives->zone, unit.arrives->zone);
            unit.troop = troopIds.value(unit.troop, unit.troop);
            forgetTakenCampaignIds(unit, campaignIds);
            Force &joined = ensureForce(scenario, force.role, force.faction);
            if (!findById(joined.commands, unit.command))
                unit.command.clear();
            joined.units << unit;
        }
    }
    for (Marker &marker : scenario.markers) {
        if (!marker.carriedBy.isEmpty() && ids.issued.contains(marker.id))
            marker.carriedBy = ids.copies.value(marker.carriedBy);
    }
    for (const auto &[original, copy] : ids.copies.asKeyValueRange()) {
        if (fragment.labelOffsets.contains(original))
            scenario.labelOffsets.insert(copy, fragment.labelOffsets[original]);
    }
    for (QList<ItemId> group : fragment.groups) {
        group.removeIf([&](const ItemId &id) { return !ids.copies.contains(id); });
        for (ItemId &id : group)
            id = ids.copies[id];
        groupItems(scenario, group);
    }
    moveItems(scenario, ids.issued, offset);
    return ids.issued;
}

Warband extractWarband(const Scenario &scenario, Role role)
{
    Force force = *scenario.force(role);
    force.briefing.clear();
    force.secretReserves = false;
    force.arrivalsPerTurn = 0;
    for (Command &command : force.commands)
        command.briefing.clear();
    for (Unit &unit : force.units) {
        unit.position.reset();
        unit.arrives.reset();
        unit.facing = 0;
        unit.locked = false;
    }
    return {scenario.system, force, designsUsedBy({force}, scenario.customTroops)};
}

void insertWarband(const GameSystem &game, Scenario &scenario, Role role, const Warband &warband)
{
    Force &force = ensureForce(scenario, role, warband.force.faction);
    force.faction = warband.force.faction;
    force.name = warband.force.name;
    force.skills = warband.force.skills;
    force.campaignId = warband.force.campaignId;
    const QList<Unit> former = std::exchange(force.units, {});
    // The scenario's commands keep their briefings, unless the warband has its own.
    if (!warband.force.commands.isEmpty() || warband.force.units.isEmpty())
        force.commands = warband.force.commands;
    if (force.budget == 0)
        force.budget = warband.force.budget;
    Scenario fragment{.forces = {warband.force}, .customTroops = warband.customTroops};
    fragment.forces[0].role = role;
    withdrawUnits(scenario, insertItems(scenario, fragment, {}));
    recast(game, scenario, role, former);
}

Force &ensureForce(Scenario &scenario, Role role, const QString &faction)
{
    if (!scenario.force(role)) {
        const Force *enemy = std::as_const(scenario).force(opposite(role));
        const Edge usual = role == Role::Defender ? Edge::North : Edge::South;
        scenario.forces << Force{.role = role,
                                 .faction = faction,
                                 .budget = enemy ? enemy->budget : 0,
                                 .edge = enemy ? opposite(enemy->edge) : usual};
    }
    return *scenario.force(role);
}

ItemId addUnit(Scenario &scenario, Role role, Unit unit)
{
    unit.id = scenario.unusedId(idPrefixOf(role));
    scenario.force(role)->units << unit;
    return unit.id;
}

QString unusedTroopId(const Scenario &scenario)
{
    for (int number = 1;; ++number) {
        if (QString id = "custom-" + QString::number(number); !findById(scenario.customTroops, id))
            return id;
    }
}

void fieldWarbands(const GameSystem &game, Scenario &scenario, const QList<Warband> &warbands)
{
    for (const Warband &warband : warbands) {
        const auto claimOf = [&](const Force &force) {
            return std::tuple(!force.name.isEmpty() && force.name == warband.force.name, force.units.isEmpty(),
                              force.role == Role::Attacker);
        };
        const Force side = std::ranges::max(scenario.forces, {}, claimOf);
        if (const auto [isNamesake, isEmpty, isAttacker] = claimOf(side); !isNamesake && !isEmpty)
            continue;
        insertWarband(game, scenario, side.role, warband);
        scenario.force(side.role)->budget = std::max(side.budget, warband.force.budget);
        lineUp(game, scenario, *scenario.force(side.role));
    }
}

} // namespace fyrd
