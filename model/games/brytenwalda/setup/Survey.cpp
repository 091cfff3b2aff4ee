#include "Survey.h"

#include "Layout.h"
#include "Objectives.h"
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
    scenario.battle
        = Battle(); // The table then leaves a carried token where it is, and not with a unit that has no place.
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
    DeploymentRoom room{.fromEnemies = standOff};
    for (const Edge edge : arrival.zone.isEmpty() ? arrival.edges : QList{table.scenario.force(side)->edge})
        room.zones << board.strip(edge, Arrival::edgeDepth);
    return room;
}

DeploymentRoom deploymentRoomOf(const Battlefield &field, const Table &table, const Layout &layout,
                                const Formation &unit)
{
    if (table.scenario.hasOwnZones(unit.side))
        return roomWithin(table.ownZonesOf(unit.side), field.ground.board);
    const bool scouts = unit.has(Talent::Scouts);
    const Table::Piece *objective = objectiveOn(table);
    DeploymentRoom room{.zones = layout.zonesFor(unit.side, scouts),
                        .fromEnemies = objective && layout.setup() == SetupKind::Bridgehead ? keepAway : standOff};
    for (int i = 0; i < std::ssize(field.ground.patches); ++i) {
        if (scouts && layout.isCoverFor(unit.side, table.pieces[field.ground.patches[i].piece]))
            room.cover << i;
    }
    if (scouts && unit.side == Role::Attacker && objective && layout.hasCentralBuilding()) {
        room.shunned = Area(objective->ground);
        room.fromShunned = keepAway;
    }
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
        unit.command = scenario.force(body.role)->commands.value(body.commandIndex).id;
        if (unit.arrives) {
            unit.due = ArrivalTime::of(scenario, *unit.arrives);
            unit.room = arrivalRoomOf(table, body.role, *unit.arrives);
        } else if (!scenario.unit(body.id)->position) {
            unit.room = deploymentRoomOf(field, table, layout, unit.fresh);
        }

        field.roster.push_back(unit);
        field.opening.units << unit.fresh;
        field.opening.units.back().models = unit.room ? 0 : unit.models;
        field.opening.records << UnitRecord{.modelsAway = unit.arrives ? unit.models : 0};
    }
}

void setTerms(Battlefield &field, const Table &table, const Layout &layout)
{
    addPrize(field, table, layout);
    addTokens(field, field.opening, table);
    field.fallback = {.goesByLosses = true};
    if (table.scenario.goals.isEmpty() && !addObjective(field, table, layout))
        field.ignored.prepend(
            Tr::tr("The set-up's objective, which is not on the table. It is played as a Pitched Battle."));
    for (const Goal &goal : addOwnGoals(field, table))
        field.ignored << Tr::tr("A goal that can't be met: “%1”").arg(describe(table, goal));
    field.opening.goals.resize(std::ssize(field.goals));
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

                      .effects = Effects(table),
                      .breakingShare = scenario.battle ? scenario.battle->breakingShare : 0,
                      .meleeStat = meleeStatIds.parse(rulings["meleeStat"]).value_or(MeleeStat::Combat),
                      .shotChecks = shotChecksIds.parse(rulings["shotChecks"]).value_or(ShotChecks::EveryModel),
                      .lengthUnit = scenario.board.unit};
    for (Patch &patch : field.ground.patches)
        patch.area.chart();
    field.effects.chart();
    field.board = field.ground.board;
    if (isOwnProse(scenario.specialRules, game.setupOf(scenario).specialRules))
        field.ignored << Tr::tr("The special rules that are only prose.");
    if (isOwnProse(scenario.victory, game.setupOf(scenario).victory))
        field.ignored << (!scenario.goals.isEmpty()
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
        field.arrivalsPerTurn[force.role] = force.arrivalsPerTurn;
        field.opening.relentless[force.role] = force.skills.contains(warSkillIds(WarSkill::Relentless));
    }
    makeRoster(field, table, layout, lists, scenario);
    setTerms(field, table, layout);
    return field;
}

} // namespace fyrd::brytenwalda
