#include "Table.h"

#include "Kinds.h"
#include "Names.h"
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
            const int modelsAtStart = std::exchange(unit.models, unit.modelsLeft());
            unit.state.lost = 0;
            unit.skills += force.skills;
            unit.skills.removeIf([&](const QString &id) {
                return unit.state.spentSkills.contains(id) || force.spentSkills.contains(id);
            });
            const Troop troop = troopOf(game, scenario, unit);
            bodies << Body{unit,
                           force.role,
                           troop,
                           footprint(unit, troop.base),
                           leader == heroes.end() ? QString() : leader->id,
                           force.commandOf(unit),
                           modelsAtStart};
        }
    }

    for (const Zone &zone : scenario.zones)
        regions << Region{zone, Footprint::within(zone.outline),
                          zone.label.isEmpty() ? Tr::tr("Zone %1").arg(regions.size() + 1) : zone.label};
    gatherEntries();

    // In a battle, the referee or the players move the tokens.
    for (qsizetype i = 0; !scenario.battle && i < scenario.markers.size(); ++i) {
        const Marker &marker = scenario.markers[i];
        if (const Body *carrier = marker.isToken() && !marker.carriedBy.isEmpty()
                                      ? findById(std::as_const(bodies), marker.carriedBy)
                                      : nullptr)
            this->scenario.markers[i].position = carrier->centre();
    }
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
    struct Gate {
        Entry *entry;
        QString key;
        QRectF room;
        double facing;
    };
    QList<Gate> gates;
    const QRectF board = scenario.board.rect();
    for (Entry &entry : entries) {
        for (const Edge edge : entry.arrival.zone.isEmpty() ? entry.arrival.edges : QList<Edge>())
            gates << Gate{&entry, u'\n' + edgeIds(edge), scenario.board.strip(edge, arrowLength + 1), facingFrom(edge)};
        if (const Region *region = findById(regions, entry.arrival.zone)) {
            const QRectF room = region->outline.boundingRect();
            const QPointF border = nearestOnBorder(board, room.center());
            gates << Gate{&entry, region->id, room,
                          bearing(border, border == room.center() ? board.center() : room.center())};
        }
    }

    QHash<QString, int> sharing;
    QHash<QString, int> drawn;
    for (const Gate &gate : std::as_const(gates))
        ++sharing[gate.key];
    for (const Gate &gate : std::as_const(gates)) {
        const int count = sharing[gate.key];
        const double breadth = placedAt({}, gate.facing).mapRect(gate.room).width();
        const double across = (drawn[gate.key]++ - (count - 1) / 2.0) * std::min(apart, breadth / count);
        gate.entry->arrows
            << placedAt(gate.room.center(), gate.facing).map(QLineF(across, arrowLength / 2, across, -arrowLength / 2));
    }
}

bool Table::isObjective(const Terrain &piece) const
{
    return piece.objective && !game->setupOf(scenario).objectiveKind.isEmpty();
}

bool Table::isPlainToken(const Marker &marker) const
{
    return marker.isToken() && marker.kind != game->setupOf(scenario).prizeKind;
}

Table Table::seenBy(std::optional<Role> role) const
{
    Table seen = *this;
    seen.fixTags(*this);
    seen.forgetMarkers(role);
    for (Force &force : seen.scenario.forces) {
        if (force.role == role)
            continue;
        force.briefing.clear();
        for (Command &command : force.commands)
            command.briefing.clear();
        if (force.secretReserves)
            seen.forgetReserves(force);
        if (!role)
            continue;
        for (const Unit &unit : std::as_const(force.units))
            seen.m_enemyTitles.insert(unit.id, unit.nameOr(troopOf(*game, scenario, unit).name));
        seen.bodies.removeIf([&](const Body &body) { return body.role == force.role; });
        force = {
            .role = force.role, .faction = force.faction, .edge = force.edge, .arrivalsPerTurn = force.arrivalsPerTurn};
    }
    return seen;
}

Table Table::seenBy(Role role, const QString &command) const
{
    Table seen = seenBy(role);
    for (Command &each : seen.scenario.force(role)->commands) {
        if (each.id != command)
            each.briefing.clear();
    }
    return seen;
}

void Table::forgetMarkers(std::optional<Role> reader)
{
    // A side's goal is as secret as its own markers that it names. A side is always told its own goals.
    const auto givesAway = [&](const Goal &goal) {
        const auto isSecret = [&](const ItemId &id) {
            const Marker *marker = findById(std::as_const(scenario.markers), id);
            return marker && !marker->isKnownTo(reader) && marker->knownTo == goal.role;
        };
        return isSecret(goal.target) || (!goal.tokens.isEmpty() && std::ranges::all_of(goal.tokens, isSecret));
    };
    scenario.goals.removeIf(givesAway);
    scenario.markers.removeIf([reader](const Marker &marker) { return !marker.isKnownTo(reader); });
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
    force.arrivalsPerTurn = 0;
    for (qsizetype index = force.commands.size() - 1; index > 0; --index) {
        if (force.unitsOf(int(index)).isEmpty())
            force.commands.removeAt(index);
    }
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
    const auto servesSecrets
        = [&](const auto &term) { return !term.units.isEmpty() && std::ranges::all_of(term.units, isSecret); };
    scenario.goals.removeIf(
        [&](const Goal &goal) { return servesSecrets(goal) || (goal.hasQuarry() && isSecret(goal.target)); });
    scenario.effects.removeIf(servesSecrets);
    scenario.markers.removeIf(
        [&](const Marker &marker) { return !marker.carriedBy.isEmpty() && isSecret(marker.carriedBy); });
    for (Goal &goal : scenario.goals)
        goal.units.removeIf(isSecret);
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
        if (kindOf(*game, marker).goesOnTable())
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
        return marker->line.isEmpty()
                   ? Footprint(ellipsePolygon(QSizeF(1, 1) * MarkerKind::sizeOf(kindOf(*game, *marker).look))
                                   .translated(marker->position))
                   : Footprint::alongLine(lineOf(*marker), markerSize);
    if (const Footprint *place = placeOf(id))
        return *place;
    for (const Entry &entry : entries) {
        if (entry.units.contains(id) && !entry.arrows.isEmpty())
            return Footprint::alongLine(QList{entry.arrows.first().p1(), entry.arrows.first().p2()}, 2 * markerSize);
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
    if (const Marker *marker = findById(scenario.markers, id))
        return fyrd::titleOf(*game, *marker);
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
    for (const Marker &marker : scenario.markers) {
        if (kindOf(*game, marker).goesOnTable())
            titles.insert(marker.id, fyrd::titleOf(*game, marker));
    }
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
