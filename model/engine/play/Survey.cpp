#include "Survey.h"

#include "model/base/Tr.h"
#include "model/game/GameSystem.h"
#include "model/scenario/Shapes.h"
#include "model/table/Names.h"
#include "model/table/TermText.h"

namespace fyrd {

namespace {

/// Clears what a counted battle recorded, and puts every unit somewhere, since a table holds only deployed units.
Scenario madeFresh(Scenario scenario)
{
    for (Force &force : scenario.forces) {
        force.spentSkills.clear();
        for (Unit &unit : force.units) {
            unit.state = {};
            unit.arrives.reset();
            unit.position = unit.position.value_or(QPointF());
        }
    }
    scenario.battle
        = Battle(); // The table then leaves a carried token where it is, and not with a unit that has no place.
    return scenario;
}

/// Whether \a text says more than the set-up's own, which is played.
bool isOwnProse(const QString &text, const QString &usual)
{
    return !text.trimmed().isEmpty() && text != usual;
}

DeploymentRoom roomWithin(const Footprint &ground, const CommonField &field)
{
    const QRectF &board = field.board;
    DeploymentRoom room{.outside = Area(Footprint(cornersOf(withMargin(board, 1))).subtracted(ground)),
                        .fromEnemies = field.lengths.standOff};
    for (const QPolygonF &ring : ground.rings())
        room.zones << (ring.boundingRect() & board);
    return room;
}

/// A unit whose zone is gone comes by its side's edge.
DeploymentRoom arrivalRoomOf(const CommonField &field, const Table &table, Role side, const Arrival &arrival)
{
    const Board &board = table.scenario.board;
    if (const Table::Region *region = findById(table.regions, arrival.zone))
        return roomWithin(region->ground, field);
    DeploymentRoom room{.fromEnemies = field.lengths.standOff};
    for (const Edge edge : arrival.zone.isEmpty() ? arrival.edges : QList{table.scenario.force(side)->edge})
        room.zones << board.strip(edge, field.lengths.edgeDepth);
    return room;
}

void makeRoster(CommonField &field, const Table &table, const Scenario &scenario)
{
    const auto isSecret = [&](const Table::Body &body) {
        return scenario.force(body.role)->secretReserves && scenario.unit(body.id)->arrives;
    };
    const QHash<ItemId, QString> tags = Table(*table.game, scenario).tags();
    // A unit's title must not tell that it has a secret namesake.
    QHash<QString, int> namesakes;
    QHash<QString, int> openNamesakes;
    for (const Table::Body &body : table.bodies) {
        ++namesakes[body.title()];
        openNamesakes[body.title()] += isSecret(body) ? 0 : 1;
    }

    for (const Table::Body &body : table.bodies) {
        const QString title = (isSecret(body) ? namesakes : openNamesakes)[body.title()] > 1
                                  ? QString("%1 (%2)").arg(body.title(), tags[body.id])
                                  : body.title();
        RosterUnit unit{{body.id, title.simplified(), body.role, body.models, scenario.unit(body.id)->arrives},
                        Box(body.centre(), directionOf(body.facing), formationSize(body, body.type.base))};
        unit.isSecret = isSecret(body);
        unit.command = scenario.force(body.role)->commands.value(body.commandIndex).id;
        if (unit.arrives) {
            unit.due = ArrivalTime::of(scenario, *unit.arrives);
            unit.room = arrivalRoomOf(field, table, body.role, *unit.arrives);
        } else if (!scenario.unit(body.id)->position) {
            unit.room = scenario.hasOwnZones(body.role) ? roomWithin(table.ownZonesOf(body.role), field)
                                                        : DeploymentRoom{.fromEnemies = field.lengths.standOff};
        }
        field.roster.push_back(unit);
    }
}

} // namespace

Result<Table> freshTableOf(const GameSystem &game, const Scenario &scenario)
{
    const auto unitsOf = [&](Role side) { return scenario.force(side) ? scenario.force(side)->units.size() : 0; };
    if (unitsOf(Role::Attacker) == 0)
        return failure(Tr::tr("the attacker has no units, so there is no battle to play"));
    if (unitsOf(Role::Defender) == 0)
        return failure(Tr::tr("the defender has no units, so there is no battle to play"));
    if (const qsizetype units = unitsOf(Role::Attacker) + unitsOf(Role::Defender); units > maxUnitsInBattle)
        return failure(
            Tr::tr("a battle may have %1 units at most, and this one has %2").arg(maxUnitsInBattle).arg(units));
    return Table(game, madeFresh(scenario));
}

void surveyTable(CommonField &field, const Table &fresh, const Scenario &scenario)
{
    const GameSystem &game = *fresh.game;
    field.board = scenario.board.rect();
    field.lengths = game.catalogue().termLengths();
    field.ground = Ground::of(fresh, field.board);
    field.effects = Effects(fresh);
    field.breakingShare = scenario.battle ? scenario.battle->breakingShare : 0;
    field.lengthUnit = scenario.board.unit;
    field.fallback = {.goesByLosses = true};

    if (isOwnProse(scenario.specialRules, game.setupOf(scenario).specialRules))
        field.ignored << Tr::tr("The special rules that are only prose.");
    if (isOwnProse(scenario.victory, game.setupOf(scenario).victory))
        field.ignored << (!scenario.goals.isEmpty()
                              ? Tr::tr("The victory text, which is only prose. The goals decide.")
                              : Tr::tr("The victory text, which is only prose. The set-up's own conditions decide."));

    const bool areNamedAlike
        = titleOf(game, *scenario.force(Role::Attacker)) == titleOf(game, *scenario.force(Role::Defender));
    for (const Force &force : scenario.forces) {
        const QString title = titleOf(game, force).simplified();
        field.sideNames[force.role] = areNamedAlike ? QString("%1 (%2)").arg(title, nameOf(force.role)) : title;
        field.edges[force.role] = force.edge;
        field.arrivalsPerTurn[force.role] = force.arrivalsPerTurn;
    }
    makeRoster(field, fresh, scenario);
}

void surveyGoals(CommonField &field, TermsState &opening, const Table &fresh)
{
    for (const Goal &goal : addOwnGoals(field, fresh))
        field.ignored << Tr::tr("A goal that can't be met: “%1”").arg(describe(fresh, goal));
    opening.goals.resize(std::ssize(field.goals));
    field.hasSecrets
        = std::ranges::any_of(field.roster, &RosterUnit::isSecret)
          || std::ranges::any_of(opening.tokens, [](const Token &token) { return token.hiddenFrom != ByRole<bool>(); });
}

} // namespace fyrd
