#include "Survey.h"

#include "Layout.h"
#include "model/base/Tr.h"
#include "model/game/GameSystem.h"
#include "model/games/brytenwalda/rules/Movement.h"
#include "model/table/Costs.h"
#include "model/table/Names.h"
#include "model/table/TermText.h"

namespace fyrd::brytenwalda {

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
    return scenario;
}

constexpr int longestSimulation = 20;

int lastTurnOf(const Scenario &scenario, SetupKind setup, PlayedBy playedBy)
{
    return scenario.turns > 0                   ? scenario.turns
           : setup == SetupKind::LootAndPlunder ? 8
           : setup == SetupKind::Bridgehead     ? 6
           : playedBy == PlayedBy::People       ? Scenario::maxTurns
                                                : longestSimulation;
}

/// Whether \a text says more than the set-up's own, which is played.
bool isOwnProse(const QString &text, const QString &usual)
{
    return !text.trimmed().isEmpty() && text != usual;
}

QList<Marker> markersOfKind(const Scenario &scenario, const char *kind)
{
    QList<Marker> markers = scenario.markers;
    markers.removeIf([kind](const Marker &marker) { return marker.kind != QLatin1String(kind); });
    return markers;
}

/// Returns false if the table lacks what the set-up is fought over.
bool setObjective(Battlefield &field, const Table &table, const Layout &layout)
{
    if (layout.setup() == SetupKind::RelicRaiders || layout.setup() == SetupKind::Own) {
        for (const Marker &marker : markersOfKind(table.scenario, "relic")) {
            field.objectiveKind = ObjectiveKind::Relic;
            field.tokenIds << marker.id;
            field.opening.tokens << Token{.place = marker.position,
                                          .hiddenFrom
                                          = {!marker.isKnownTo(Role::Attacker), !marker.isKnownTo(Role::Defender)}};
        }
        return field.objectiveKind == ObjectiveKind::Relic || layout.setup() == SetupKind::Own;
    }
    const bool isBridgehead = layout.setup() == SetupKind::Bridgehead;
    if (field.hasGoals ? layout.setup() != SetupKind::Kidnapping : !isBridgehead && !layout.hasCentralBuilding())
        return true;

    const auto objective = std::ranges::find_if(
        field.ground.patches, [&](const Patch &patch) { return table.pieces[patch.piece].objective; });
    if (objective == field.ground.patches.end())
        return false;
    field.objectivePatch = int(objective - field.ground.patches.begin());
    field.objectiveName = table.pieces[objective->piece].title().simplified();
    field.objectiveKind = isBridgehead                              ? ObjectiveKind::Bridgehead
                          : layout.setup() == SetupKind::Kidnapping ? ObjectiveKind::Victim
                                                                    : ObjectiveKind::Plunder;
    if (field.objectiveKind == ObjectiveKind::Victim) {
        const QList<Marker> victims = markersOfKind(table.scenario, "victim");
        field.tokenIds << victims.value(0).id;
        field.opening.tokens << Token{Token::Status::Indoors, objective->centre};
    }
    return true;
}

DeploymentRoom roomWithin(const Footprint &ground, const QRectF &board)
{
    DeploymentRoom room{.outside = Area(Footprint(cornersOf(withMargin(board, 1))).subtracted(ground)),
                        .fromEnemies = standOff};
    for (const QPolygonF &ring : ground.rings())
        room.zones << (ring.boundingRect() & board);
    return room;
}

/// A unit whose zone is gone comes by its side's edge.
DeploymentRoom arrivalRoomOf(const Table &table, Role side, const Arrival &arrival)
{
    const Board &board = table.scenario.board;
    if (const Table::Region *region = findById(table.regions, arrival.zone))
        return roomWithin(region->ground, board.rect());
    return {.zones = {board.strip(arrival.zone.isEmpty() ? arrival.edge : table.scenario.force(side)->edge,
                                  Arrival::edgeDepth)},
            .fromEnemies = standOff};
}

DeploymentRoom deploymentRoomOf(const Battlefield &field, const Table &table, const Layout &layout,
                                const Formation &unit)
{
    if (table.scenario.hasOwnZones(unit.side))
        return roomWithin(table.ownZonesOf(unit.side), field.ground.board);
    const bool scouts = unit.has(Talent::Scouts);
    DeploymentRoom room{.zones = layout.zonesFor(unit.side, scouts),
                        .fromEnemies = field.objectiveKind == ObjectiveKind::Bridgehead ? keepAway : standOff};
    for (int i = 0; i < std::ssize(field.ground.patches); ++i) {
        if (scouts && layout.isCoverFor(unit.side, table.pieces[field.ground.patches[i].piece]))
            room.cover << i;
    }
    if (scouts && unit.side == Role::Attacker
        && (field.objectiveKind == ObjectiveKind::Plunder || field.objectiveKind == ObjectiveKind::Victim))
        room.fromObjective = keepAway;
    return room;
}

void makeRoster(Battlefield &field, const Table &table, const Layout &layout, const Lists &lists,
                const Scenario &scenario)
{
    const auto isSecret = [&](const Table::Body &body) {
        return scenario.force(body.role)->secretReserves && scenario.unit(body.id)->arrives;
    };
    // A unit's title must not tell that it has a secret namesake.
    QHash<QString, int> namesakes;
    QHash<QString, int> openNamesakes;
    for (const Table::Body &body : table.bodies) {
        ++namesakes[body.title()];
        openNamesakes[body.title()] += isSecret(body) ? 0 : 1;
    }

    for (const Table::Body &body : table.bodies) {
        const QString title = (isSecret(body) ? namesakes : openNamesakes)[body.title()] > 1
                                  ? QString("%1 (%2)").arg(body.title(), body.id)
                                  : body.title();
        RosterUnit unit{{body.id, title.simplified(), body.role, body.models, scenario.unit(body.id)->arrives},
                        Formation::of(body, lists.profile(body.type))};
        for (const Hero &hero : body.heroes)
            unit.heroesPrice += costOf(*table.game, hero);
        unit.isSecret = isSecret(body);
        unit.raids = body.skills.contains(warSkillIds(WarSkill::Raiders));
        if (unit.arrives)
            unit.room = arrivalRoomOf(table, body.role, *unit.arrives);
        else if (!scenario.unit(body.id)->position)
            unit.room = deploymentRoomOf(field, table, layout, unit.fresh);

        field.roster.push_back(unit);
        field.opening.units << unit.fresh;
        field.opening.units.back().models = unit.room ? 0 : unit.models;
        field.opening.records << UnitRecord{.modelsAway = unit.arrives ? unit.models : 0};
    }
}

void setGoals(Battlefield &field, const Table &table)
{
    for (const Goal &goal : table.scenario.goals) {
        BattleGoal played{goal};
        played.targetName = table.titleOf(goal.target).simplified();
        played.turn = goal.turn > 0 ? goal.turn : field.lastTurn;
        if (goal.kind == Goal::Kind::Hold && played.turn <= field.lastTurn)
            played.site = Site::of(table, goal.target);
        if (played.site)
            played.site->area.chart();
        if (const RosterUnit *unit = findById(field.roster, goal.target); unit && goal.kind == Goal::Kind::Destroy)
            played.targetUnit = int(unit - field.roster.data());
        if (played.site || played.targetUnit != nobody || goal.kind == Goal::Kind::Exit)
            field.goals.push_back(played);
        else
            field.ignored << Tr::tr("A goal that can't be met: “%1”").arg(describe(table, goal));
    }
}

} // namespace

Result<Battlefield> surveyBattlefield(const GameSystem &game, const Lists &lists, const Scenario &scenario,
                                      PlayedBy playedBy)
{
    const Layout layout(game, scenario);
    if (!layout.fielded(Role::Attacker))
        return failure(Tr::tr("the attacker has no units, so there is no battle to play"));
    if (!layout.fielded(Role::Defender))
        return failure(Tr::tr("the defender has no units, so there is no battle to play"));
    if (const qsizetype units
        = layout.fielded(Role::Attacker)->units.size() + layout.fielded(Role::Defender)->units.size();
        units > maxUnitsInBattle)
        return failure(
            Tr::tr("a battle may have %1 units at most, and this one has %2").arg(maxUnitsInBattle).arg(units));

    const Table table(game, madeFresh(scenario));
    const Rulings rulings = game.catalogue().rulingsInForce(scenario.rulings);
    Battlefield field{.ground = Ground::of(table, scenario.board.rect()),
                      .hasGoals = !scenario.goals.isEmpty(),
                      .effects = Effects(table),
                      .breakingShare = scenario.battle ? scenario.battle->breakingShare : 0,
                      .meleeStat = meleeStatIds.parse(rulings["meleeStat"]).value_or(MeleeStat::Combat),
                      .shotChecks = shotChecksIds.parse(rulings["shotChecks"]).value_or(ShotChecks::EveryModel),
                      .lengthUnit = scenario.board.unit};
    for (Patch &patch : field.ground.patches)
        patch.area.chart();
    field.effects.chart();
    if (!setObjective(field, table, layout))
        field.ignored << Tr::tr("The set-up's objective, which is not on the table. It is played as a Pitched Battle.");
    if (isOwnProse(scenario.specialRules, game.setupOf(scenario).specialRules))
        field.ignored << Tr::tr("The special rules that are only prose.");
    if (isOwnProse(scenario.victory, game.setupOf(scenario).victory))
        field.ignored << (field.hasGoals
                              ? Tr::tr("The victory text, which is only prose. The goals decide.")
                              : Tr::tr("The victory text, which is only prose. The set-up's own conditions decide."));
    field.lastTurn = lastTurnOf(scenario, layout.setup(), playedBy);
    field.horizon = lastTurnOf(scenario, layout.setup(), PlayedBy::Simulation);

    const bool areNamedAlike
        = titleOf(game, *scenario.force(Role::Attacker)) == titleOf(game, *scenario.force(Role::Defender));
    for (const Force &force : scenario.forces) {
        const QString title = titleOf(game, force).simplified();
        field.sideNames[force.role] = areNamedAlike ? QString("%1 (%2)").arg(title, nameOf(force.role)) : title;
        field.edges[force.role] = force.edge;
        field.opening.relentless[force.role] = force.skills.contains(warSkillIds(WarSkill::Relentless));
    }
    makeRoster(field, table, layout, lists, scenario);
    setGoals(field, table);
    return field;
}

} // namespace fyrd::brytenwalda
