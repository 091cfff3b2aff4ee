#include "Survey.h"

#include "Layout.h"
#include "Objectives.h"
#include "model/base/Tr.h"
#include "model/engine/play/Survey.h"
#include "model/game/GameSystem.h"
#include "model/games/brytenwalda/rules/Movement.h"
#include "model/table/Costs.h"

namespace fyrd::brytenwalda {

namespace {

constexpr int longestSimulation = 20;

int lastTurnOf(const Scenario &scenario, SetupKind setup, PlayedBy playedBy)
{
    return scenario.turns > 0                   ? scenario.turns
           : setup == SetupKind::LootAndPlunder ? 8
           : setup == SetupKind::Bridgehead     ? 6
           : playedBy == PlayedBy::People       ? Scenario::maxTurns
                                                : longestSimulation;
}

DeploymentRoom deploymentRoomOf(const Battlefield &field, const Table &table, const Layout &layout,
                                const Formation &unit)
{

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

void addRecruit(Battlefield &field, const Table &table, const Layout &layout, const Table::Body &body,
                const Profile &profile)
{
    Recruit &recruit = field.recruits.emplace_back(Recruit{Formation::of(body, profile)});
    for (const Hero &hero : body.heroes)
        recruit.heroesPrice += costOf(*table.game, hero);
    RosterUnit &listed = field.roster[field.recruits.size() - 1];
    listed.pace = profile.doubleMove();
    listed.range = profile.range();
    listed.headStart = body.skills.contains(warSkillIds(WarSkill::Raiders)) ? 1 : 0;
    listed.shunsDifficult = recruit.fresh.rides();
    if (listed.room && !listed.arrives && !table.scenario.hasOwnZones(body.role))
        listed.room = deploymentRoomOf(field, table, layout, recruit.fresh);
    enrol(field, field.opening, recruit.fresh);
}

void setTerms(Battlefield &field, const Table &table, const Layout &layout)
{
    addPrize(field, table, layout);
    addTokens(field, field.opening, table);
    if (table.scenario.goals.isEmpty() && !addObjective(field, table, layout))
        field.ignored.prepend(
            Tr::tr("The set-up's objective, which is not on the table. It is played as a Pitched Battle."));
    surveyGoals(field, field.opening, table);
}

} // namespace

Result<Battlefield> surveyBattlefield(const GameSystem &game, const Lists &lists, const Scenario &scenario,
                                      PlayedBy playedBy, const TrialPrices &prices)
{
    return freshTableOf(game, scenario).map([&](const Table &table) {
        const Layout layout(game, scenario);
        const Rulings rulings = game.catalogue().rulingsInForce(scenario.rulings);
        Battlefield field;
        surveyTable(field, table, scenario);
        field.chart();
        field.meleeStat = meleeStatIds.parse(rulings["meleeStat"]).value_or(MeleeStat::Combat);
        field.shotChecks = shotChecksIds.parse(rulings["shotChecks"]).value_or(ShotChecks::EveryModel);
        field.lastTurn = lastTurnOf(scenario, layout.setup(), playedBy);
        field.horizon = lastTurnOf(scenario, layout.setup(), PlayedBy::Simulation);
        for (const Force &force : scenario.forces)
            field.opening.relentless[force.role] = force.skills.contains(warSkillIds(WarSkill::Relentless));
        for (const Table::Body &body : table.bodies) {
            Profile profile = lists.profile(body.type);
            profile.price = qRound(prices.value(body.troop, profile.price));
            addRecruit(field, table, layout, body, profile);
        }
        setTerms(field, table, layout);
        return field;
    });
}

} // namespace fyrd::brytenwalda
