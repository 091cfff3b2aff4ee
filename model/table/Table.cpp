#include "Table.h"

#include "Kinds.h"
#include "SetupRules.h"
#include "model/base/Language.h"
#include "model/base/Tr.h"
#include "model/game/GameSystem.h"

#include <ranges>

namespace fyrd {

bool actionApplies(const GameSystem &game, const Scenario &scenario)
{
    return game.setupRules() && game.setupRules()->allowsAction(scenario);
}

void exchangeSwapped(Scenario &scenario)
{
    if (!scenario.attackerAction.swap)
        return;
    Terrain *first = findById(scenario.terrain, scenario.attackerAction.swap->first);
    Terrain *second = findById(scenario.terrain, scenario.attackerAction.swap->second);
    if (first && second)
        std::swap(first->centre, second->centre);
}

Table::Table(const GameSystem &game, const Scenario &scenario)
    : game(&game)
    , scenario(scenario)
    , setupZones(game.setupRules() ? game.setupRules()->zones(scenario) : QList<SetupZone>())
{
    const auto piece
        = [&](const Terrain &terrain) { return Piece{terrain, kindOf(game, scenario, terrain), footprint(terrain)}; };

    Scenario result = scenario;
    if (actionApplies(game, scenario)) {
        for (const ItemId &id : scenario.attackerAction.items())
            ghosts << piece(*findById(scenario.terrain, id));
        exchangeSwapped(result);
        result.terrain.removeIf([&](const Terrain &each) { return each.id == scenario.attackerAction.remove; });
    }
    for (const Terrain &terrain : std::as_const(result.terrain))
        pieces << piece(terrain);

    const QList<HeroKind> &heroes = game.catalogue().heroes;
    const auto leader = std::ranges::find(heroes, true, &HeroKind::leads);
    for (const Force &force : scenario.forces) {
        for (Unit unit : force.units) {
            if (!unit.isDeployed() || unit.modelsLeft() == 0)
                continue;
            unit.models = unit.modelsLeft();
            unit.state.lost = 0;
            unit.skills += force.skills;
            unit.skills.removeIf([&](const QString &id) {
                return unit.state.spentSkills.contains(id) || force.spentSkills.contains(id);
            });
            const Troop troop = troopOf(game, scenario, unit);
            bodies << Body{unit, force.role, troop, footprint(unit, troop.base),
                           leader == heroes.end() ? QString() : leader->id};
        }
    }

    for (const Zone &zone : scenario.zones)
        regions << Region{zone, Footprint::within(zone.outline),
                          zone.label.isEmpty() ? Tr::tr("Zone %1").arg(regions.size() + 1) : zone.label};
    gatherEntries();
}

void Table::gatherEntries()
{
    constexpr double arrowLength = 7;
    constexpr double apart = 14;
    for (const Force &force : std::as_const(scenario.forces)) {
        for (const Unit &unit : force.units) {
            if (!unit.arrives)
                continue;
            const auto alike = std::ranges::find_if(entries, [&](const Entry &entry) {
                return entry.role == force.role && entry.arrival == *unit.arrives;
            });
            (alike == entries.end() ? entries.emplaceBack(Entry{force.role, *unit.arrives}) : *alike).units << unit.id;
        }
    }

    // The arrows that share a zone or an edge stand side by side.
    const auto placeOfEntry = [](const Entry &entry) {
        return entry.arrival.zone.isEmpty() ? u'\n' + edgeIds(entry.arrival.edge) : entry.arrival.zone;
    };
    QHash<QString, int> sharing;
    QHash<QString, int> drawn;
    for (const Entry &entry : std::as_const(entries))
        ++sharing[placeOfEntry(entry)];
    const QRectF board = scenario.board.rect();
    for (Entry &entry : entries) {
        const Region *region = findById(regions, entry.arrival.zone);
        if (!region && !entry.arrival.zone.isEmpty())
            continue;
        const QRectF room
            = region ? region->outline.boundingRect() : scenario.board.strip(entry.arrival.edge, arrowLength + 1);
        const QPointF border = nearestOnBorder(board, room.center());
        const double facing = !region                   ? facingFrom(entry.arrival.edge)
                              : border == room.center() ? bearing(border, board.center())
                                                        : bearing(border, room.center());
        const int count = sharing[placeOfEntry(entry)];
        const double breadth = placedAt({}, facing).mapRect(room).width();
        const double across = (drawn[placeOfEntry(entry)]++ - (count - 1) / 2.0) * std::min(apart, breadth / count);
        entry.arrow = placedAt(room.center(), facing).map(QLineF(across, arrowLength / 2, across, -arrowLength / 2));
    }
}

bool Table::isObjective(const Terrain &piece) const
{
    return piece.objective && !game->setupOf(scenario).objectiveKind.isEmpty();
}

Table Table::seenBy(std::optional<Role> role) const
{
    Table seen = *this;
    seen.fixTags(*this);
    seen.scenario.markers.removeIf([role](const Marker &marker) { return !marker.isKnownTo(role); });
    for (Force &force : seen.scenario.forces) {
        if (force.role == role)
            continue;
        force.briefing.clear();
        if (force.secretReserves)
            seen.forgetReserves(force);
        if (!role)
            continue;
        for (const Unit &unit : std::as_const(force.units))
            seen.m_enemyTitles.insert(unit.id, unit.nameOr(troopOf(*game, scenario, unit).name));
        seen.bodies.removeIf([&](const Body &body) { return body.role == force.role; });
        force = {.role = force.role, .faction = force.faction, .edge = force.edge};
    }
    return seen;
}

void Table::forgetReserves(Force &force)
{
    QSet<ItemId> secrets;
    for (const Entry &entry : std::as_const(entries)) {
        if (entry.role == force.role)
            secrets.unite({entry.units.begin(), entry.units.end()}).insert(entry.arrival.zone);
    }
    entries.removeIf([&](const Entry &entry) { return entry.role == force.role; });
    force.units.removeIf([](const Unit &unit) { return unit.arrives.has_value(); });
    scenario.customTroops.removeIf([this](const TroopDesign &troop) {
        return std::ranges::none_of(scenario.forces, [&](const Force &each) {
            return std::ranges::count(each.units, troop.id, &Unit::troop) > 0;
        });
    });

    // What a side has spent of its budget, beside what the other has, tells how much is missing.
    for (Force &each : scenario.forces)
        each.budget = 0;

    // A goal, an effect or a zone that serves only the secret reserves would give them away.
    const auto isSecret = [&](const ItemId &id) { return secrets.contains(id); };
    scenario.goals.removeIf(
        [&](const Goal &goal) { return goal.kind == Goal::Kind::Destroy && isSecret(goal.target); });
    scenario.effects.removeIf(
        [&](const Effect &effect) { return !effect.units.isEmpty() && std::ranges::all_of(effect.units, isSecret); });
    for (Effect &effect : scenario.effects)
        effect.units.removeIf(isSecret);
    const QSet<ItemId> stillNamed = scenario.referredIds();
    const auto givesAway
        = [&](const Zone &zone) { return isSecret(zone.id) && !zone.deploys && !stillNamed.contains(zone.id); };
    scenario.zones.removeIf(givesAway);
    regions.removeIf(givesAway);
}

QHash<ItemId, QString> Table::tags() const
{
    if (!m_tags.isEmpty())
        return m_tags;
    QHash<ItemId, QString> tags;
    for (const Terrain &piece : pieces)
        tags.insert(piece.id, QString::number(tags.size() + 1));
    QList<Marker> markers = scenario.markers;
    std::ranges::stable_sort(markers, {},
                             [](const Marker &marker) { return marker.secret ? marker.knownTo ? 1 : 2 : 0; });
    for (const Marker &marker : std::as_const(markers)) {
        if (kindOf(*game, marker).isToken())
            tags.insert(marker.id, QString::number(tags.size() + 1));
    }
    for (const Force &force : scenario.forces) {
        QList<Unit> units = force.units;
        std::ranges::stable_partition(units, [&](const Unit &unit) { return !force.secretReserves || !unit.arrives; });
        for (qsizetype i = 0; i < units.size(); ++i)
            tags.insert(units[i].id, nameOf(force.role).left(1) + QString::number(i + 1));
    }
    return tags;
}

const Footprint *Table::placeOf(const ItemId &id) const
{
    if (const Region *region = findById(regions, id))
        return &region->ground;
    const Piece *piece = findById(pieces, id);
    return piece ? &piece->ground : nullptr;
}

Footprint Table::ownZonesOf(Role role) const
{
    Footprint all;
    for (const Region &region : regions) {
        if (region.deploys == role)
            all = all.united(region.ground);
    }
    return all;
}

Footprint Table::groundOf(const ItemId &id) const
{
    if (const Body *body = findById(bodies, id))
        return body->ground;
    if (const Marker *marker = findById(scenario.markers, id))
        return marker->line.isEmpty() ? Footprint(ellipsePolygon({markerSize, markerSize}).translated(marker->position))
                                      : Footprint::alongLine(lineOf(*marker), markerSize);
    if (const Footprint *place = placeOf(id))
        return *place;
    for (const Entry &entry : entries) {
        if (entry.units.contains(id) && !entry.arrow.isNull())
            return Footprint::alongLine(QList{entry.arrow.p1(), entry.arrow.p2()}, 2 * markerSize);
    }
    const Piece *ghost = findById(ghosts, id);
    return ghost ? ghost->ground : Footprint();
}

bool Table::isSingleTextMarker(const QList<ItemId> &ids) const
{
    const Marker *marker = ids.size() == 1 ? findById(scenario.markers, ids.first()) : nullptr;
    return marker && kindOf(*game, *marker).isWriting();
}

const Table::Body *Table::bodyAt(QPointF point) const
{
    for (const Body &body : bodies | std::views::reverse) {
        if (body.ground.contains(point))
            return &body;
    }
    return nullptr;
}

QString Table::titleOf(const ItemId &id) const
{
    if (const Piece *piece = findById(pieces, id))
        return piece->title();
    if (const Region *region = findById(regions, id))
        return region->title;
    const Unit *unit = scenario.unit(id);
    return unit ? unit->nameOr(troopOf(*game, scenario, *unit).name) : m_enemyTitles.value(id);
}

QHash<ItemId, QString> Table::distinctTitles() const
{
    QHash<ItemId, QString> titles = m_enemyTitles;
    for (const Piece &piece : pieces)
        titles.insert(piece.id, piece.title());
    for (const Region &region : regions)
        titles.insert(region.id, region.title);
    for (const Force &force : scenario.forces) {
        for (const Unit &unit : force.units)
            titles.insert(unit.id, unit.name.isEmpty() ? troopOf(*game, scenario, unit).name : unit.name);
    }
    QHash<QString, int> bearers;
    for (const QString &title : std::as_const(titles))
        ++bearers[title];
    const QHash<ItemId, QString> numbers = tags();
    for (auto [id, title] : titles.asKeyValueRange()) {
        if (bearers[title] > 1 && numbers.contains(id))
            title += " (" + numbers[id] + u')';
    }
    return titles;
}

QString Table::titlesOf(const QList<ItemId> &ids) const
{
    QStringList titles;
    for (const ItemId &id : ids)
        titles << titleOf(id);
    titles.removeAll(QString());
    return listInWords(titles);
}

} // namespace fyrd
