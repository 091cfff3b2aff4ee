#include "tests/training/Tables.h"

#include "model/dice/DiceCup.h"
#include "model/game/Generator.h"
#include "model/games/Missions.h"
#include "tests/support/Fixtures.h"

#include <QThread>

#include <atomic>
#include <thread>

namespace fyrd::test {

namespace {

Edge anyEdge(DiceCup &dice)
{
    return std::array{Edge::North, Edge::East, Edge::South, Edge::West}[dice.roll(4) - 1];
}

void addGoal(Scenario &scenario, DiceCup &dice)
{
    const Role role = dice.roll(3) == 1 ? Role::Defender : Role::Attacker;
    const QPointF place(scenario.board.width * (1 + dice.roll(7)) / 10, scenario.board.depth * (2 + dice.roll(5)) / 10);
    Goal goal{.id = QString::number(scenario.goals.size()),
              .role = role,
              .kind = Goal::Kind(dice.roll(5) - 1),
              .wins = dice.roll(4) == 1,
              .points = dice.roll(3)};
    const Force &enemy = *scenario.force(opposite(role));
    switch (goal.kind) {
    case Goal::Kind::Destroy:
        goal.eachUnit = !goal.wins && dice.roll(2) == 1;
        goal.target = goal.eachUnit ? ItemId() : enemy.units[dice.roll(int(enemy.units.size())) - 1].id;
        break;
    case Goal::Kind::Exit:
        goal.edge = enemy.edge;
        goal.models = 3 * dice.roll(3);
        break;
    case Goal::Kind::Carry:
        scenario.markers << Marker{.id = scenario.unusedId("token"),
                                   .kind = Marker::tokenKind,
                                   .position = place,
                                   .pace = 3.0 * (dice.roll(3) - 1)};
        goal.edge = scenario.force(role)->edge;
        break;
    default:
        goal.target = scenario.unusedId("zone");
        scenario.zones << Zone{goal.target, {}, QRectF(place - QPointF(7, 6), QSizeF(14, 12))};
        goal.on = goal.kind == Goal::Kind::Task ? dice.roll(5) : 1;
        goal.turn = goal.kind == Goal::Kind::Hold && dice.roll(2) == 1 ? 2 + dice.roll(3) : 0;
        goal.until = goal.turn > 0 && !goal.wins ? scenario.turns : 0;
    }
    scenario.goals << goal;
}

/// Takes away or holds back a unit that has no hero and no part in the terms.
void weaken(Scenario &scenario, DiceCup &dice)
{
    Force &force = scenario.forces[dice.roll(2) - 1];
    Unit &unit = force.units[dice.roll(int(force.units.size())) - 1];
    if (!unit.heroes.isEmpty() || scenario.referredIds().contains(unit.id))
        return;
    if (dice.roll(2) == 1)
        force.units.remove(&unit - force.units.data());
    else
        unit.arrives = Arrival{
            .turn = 1 + dice.roll(3), .on = dice.roll(4), .edges = {dice.roll(2) == 1 ? force.edge : anyEdge(dice)}};
}

Scenario blankTable(DiceCup &dice, bool hasRandomGoals)
{
    static const QList<Mission> missions = missionsOf(systems(), game());
    const Catalogue &catalogue = game().catalogue();
    const int budget = std::array{600, 700, 700, 800, 800, 900, 1200, 1500, 1500, 2000}[dice.roll(10) - 1];
    const BoardSize board{catalogue.boardFor(budget).size, budget};
    if (!hasRandomGoals && dice.roll(5) <= 2)
        return missions[dice.roll(int(missions.size())) - 1].laidOutOn(board);

    const std::array setups{"pitched-battle", "loot-and-plunder", "bridgehead",
                            "relic-raiders",  "ambush",           "kidnapping"};
    return game().newScenario(
        *findById(catalogue.setups, hasRandomGoals ? setups.front() : setups[dice.roll(int(setups.size())) - 1]),
        board);
}

/// Any game but the main one has only its plain set-up and the missions.
Scenario blankTableOf(const GameSystem &played, DiceCup &dice, bool hasRandomGoals)
{
    BoardSize board = played.catalogue().boards.first();
    board.budget = board.budget * (7 + dice.roll(4)) / 10;
    const QList<Mission> missions
        = !hasRandomGoals && dice.roll(5) <= 2 ? missionsOf(clubSystems(), played) : QList<Mission>();
    return missions.isEmpty() ? played.newScenario(played.catalogue().setups.first(), board)
                              : missions[dice.roll(int(missions.size())) - 1].laidOutOn(board);
}

} // namespace

Scenario trialTable(quint32 seed, const GameSystem &played)
{
    SeededCup dice(seed);
    const bool hasRandomGoals = dice.roll(6) == 1;
    Result<Scenario> scenario = failure(QString());
    while (!scenario)
        scenario = played.generator()->generate(
            &played == &game() ? blankTable(dice, hasRandomGoals) : blankTableOf(played, dice, hasRandomGoals), seed);

    if (hasRandomGoals) {
        scenario->setup = &played == &game() ? "own" : scenario->setup;
        scenario->turns = 5 + dice.roll(5);
        scenario->ending.otherwise = dice.roll(2) == 1 ? std::optional(Role::Defender) : std::nullopt;
        for (int goals = dice.roll(4); goals > 0; --goals)
            addGoal(*scenario, dice);
    }
    while (dice.roll(3) == 1)
        weaken(*scenario, dice);
    return *scenario;
}

void inParallel(int count, const std::function<void(int)> &work)
{
    std::atomic<int> next = 0;
    const auto workOn = [&] {
        for (int number = next++; number < count; number = next++)
            work(number);
    };
    std::vector<std::jthread> helpers;
    while (std::ssize(helpers) + 1 < std::min(count, QThread::idealThreadCount()))
        helpers.emplace_back(workOn);
    workOn();
}

} // namespace fyrd::test
