#include "Table.h"

#include "Kinds.h"
#include "SetupRules.h"
#include "model/game/GameSystem.h"
#include "model/support/Language.h"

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
    , zones(game.setupRules() ? game.setupRules()->zones(scenario) : QList<Zone>())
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
            if (!unit.position || unit.modelsLeft() == 0)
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
}

bool Table::isObjective(const Terrain &piece) const
{
    return piece.objective && !game->setupOf(scenario).objectiveKind.isEmpty();
}

Table Table::seenBy(Role role) const
{
    Table seen = *this;
    seen.scenario.markers.removeIf([](const Marker &marker) { return marker.secret; });
    seen.bodies.removeIf([role](const Body &body) { return body.role != role; });
    if (Force *enemy = seen.scenario.force(opposite(role)))
        *enemy = {.role = enemy->role, .faction = enemy->faction, .edge = enemy->edge};
    return seen;
}

Footprint Table::groundOf(const ItemId &id) const
{
    if (const Body *body = findById(bodies, id))
        return body->ground;
    if (const Marker *marker = findById(scenario.markers, id))
        return Footprint(ellipsePolygon({markerSize, markerSize}).translated(marker->position));
    const Piece *piece = findById(pieces, id) ? findById(pieces, id) : findById(ghosts, id);
    return piece ? piece->ground : Footprint();
}

bool Table::isOneWriting(const QList<ItemId> &ids) const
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

QString Table::titlesOf(const QList<ItemId> &ids) const
{
    QStringList titles;
    for (const ItemId &id : ids) {
        if (const Piece *piece = findById(pieces, id))
            titles << piece->title();
        else if (const Body *body = findById(bodies, id))
            titles << body->title();
    }
    return listInWords(titles);
}

} // namespace fyrd
