#include "Survey.h"

#include "Layout.h"
#include "model/game/GameSystem.h"
#include "model/games/brytenwalda/rules/Movement.h"
#include "model/support/Tr.h"
#include "model/table/Costs.h"
#include "model/table/Names.h"

namespace fyrd::brytenwalda {

namespace {

/// With nothing tracked, and with every unit somewhere, since a table holds only those that are deployed.
Scenario madeFresh(Scenario scenario)
{
    for (Force &force : scenario.forces) {
        force.spentSkills.clear();
        for (Unit &unit : force.units) {
            unit.state = {};
            unit.position = unit.position.value_or(QPointF());
        }
    }
    return scenario;
}

int lastTurnOf(const Scenario &scenario, Aim aim)
{
    return scenario.turns > 0 ? scenario.turns : aim == Aim::Plunder ? 8 : aim == Aim::Bridgehead ? 6 : 20;
}

QList<Marker> markersOfKind(const Scenario &scenario, const char *kind)
{
    QList<Marker> markers = scenario.markers;
    markers.removeIf([kind](const Marker &marker) { return marker.kind != QLatin1String(kind); });
    return markers;
}

/// Returns false if the table lacks what the set-up is fought over.
bool setAim(Battlefield &field, const Table &table, const Layout &layout)
{
    if (layout.setup() == SetupKind::RelicRaiders) {
        for (const Marker &marker : markersOfKind(table.scenario, "relic")) {
            field.aim = Aim::Relic;
            field.tokenIds << marker.id;
            field.opening.tokens << Token{Token::Status::Unsearched, marker.position};
        }
        return field.aim == Aim::Relic;
    }
    const bool isBridgehead = layout.setup() == SetupKind::Bridgehead;
    if (!isBridgehead && !layout.hasCentralBuilding())
        return true;

    const auto objective = std::ranges::find_if(
        field.ground.patches, [&](const Patch &patch) { return table.pieces[patch.piece].objective; });
    if (objective == field.ground.patches.end())
        return false;
    field.objectivePatch = int(objective - field.ground.patches.begin());
    field.aim = isBridgehead ? Aim::Bridgehead : layout.setup() == SetupKind::Kidnapping ? Aim::Victim : Aim::Plunder;
    if (field.aim == Aim::Victim) {
        const QList<Marker> victims = markersOfKind(table.scenario, "victim");
        field.tokenIds << victims.value(0).id;
        field.opening.tokens << Token{Token::Status::Indoors, objective->centre};
    }
    return true;
}

DeploymentRoom deploymentRoomOf(const Battlefield &field, const Table &table, const Layout &layout,
                                const Formation &unit)
{
    const bool scouts = unit.has(Talent::Scouts);
    DeploymentRoom room{.zones = layout.zonesFor(unit.side, scouts),
                        .fromEnemies = field.aim == Aim::Bridgehead ? keepAway : standOff};
    for (int i = 0; i < std::ssize(field.ground.patches); ++i) {
        if (scouts && layout.isCoverFor(unit.side, table.pieces[field.ground.patches[i].piece]))
            room.cover << i;
    }
    if (scouts && unit.side == Role::Attacker && (field.aim == Aim::Plunder || field.aim == Aim::Victim))
        room.fromObjective = keepAway;
    return room;
}

void enlist(Battlefield &field, const Table &table, const Layout &layout, const Lists &lists, const Scenario &scenario)
{
    QHash<QString, int> namesakes;
    for (const Table::Body &body : table.bodies)
        ++namesakes[body.title()];

    for (const Table::Body &body : table.bodies) {
        const QString title
            = namesakes[body.title()] > 1 ? QString("%1 (%2)").arg(body.title(), body.id) : body.title();
        Enlisted unit{{body.id, title.simplified(), body.role, body.models},
                      Formation::of(body, lists.profile(body.type))};
        for (const Hero &hero : body.heroes)
            unit.heroesPrice += costOf(*table.game, hero);
        unit.raids = body.skills.contains(warSkillIds(WarSkill::Raiders));
        if (!scenario.unit(body.id)->position)
            unit.room = deploymentRoomOf(field, table, layout, unit.fresh);

        field.roll.push_back(unit);
        field.opening.units << unit.fresh;
        field.opening.units.back().models = unit.room ? 0 : unit.models;
        field.opening.records << Record();
    }
}

} // namespace

Result<Battlefield> surveyBattlefield(const GameSystem &game, const Lists &lists, const Scenario &scenario)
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
                      .breakingShare = scenario.battle ? scenario.battle->breakingShare : 0,
                      .meleeStat = meleeStatIds.parse(rulings["meleeStat"]).value_or(MeleeStat::Combat),
                      .shotChecks = shotChecksIds.parse(rulings["shotChecks"]).value_or(ShotChecks::EveryModel),
                      .lengthUnit = scenario.board.unit};
    for (Patch &patch : field.ground.patches)
        patch.area.chart();
    if (!setAim(field, table, layout))
        field.ignored << Tr::tr("The set-up's objective, which is not on the table. It is played as a Pitched Battle.");
    if (!scenario.specialRules.trimmed().isEmpty())
        field.ignored << Tr::tr("The special rules, which are only prose.");
    if (!scenario.victory.trimmed().isEmpty())
        field.ignored << Tr::tr("The victory text, which is only prose. The set-up's own conditions decide.");
    field.lastTurn = lastTurnOf(scenario, field.aim);

    const bool areNamedAlike
        = titleOf(game, *scenario.force(Role::Attacker)) == titleOf(game, *scenario.force(Role::Defender));
    for (const Force &force : scenario.forces) {
        const QString title = titleOf(game, force).simplified();
        field.sideNames[force.role] = areNamedAlike ? QString("%1 (%2)").arg(title, nameOf(force.role)) : title;
        field.edges[force.role] = force.edge;
        field.opening.relentless[force.role] = force.skills.contains(warSkillIds(WarSkill::Relentless));
    }
    enlist(field, table, layout, lists, scenario);
    return field;
}

} // namespace fyrd::brytenwalda
