#include "model/games/brytenwalda/battle/Goals.h"
#include "model/games/brytenwalda/battle/Turns.h"
#include "tests/support/Skirmish.h"

namespace fyrd::test {

using namespace brytenwalda;

/// A scenario's own terms, in the engine and at the pointer.
class TermsPlayTest : public QObject {
    Q_OBJECT

    using enum CommanderKind;

    /// Two units 37 cm apart, with a zone round the attacker.
    static Scenario apart()
    {
        Scenario scenario = openTable({withHero(unitAt("a", "duguthe", {30, 50}))},
                                      {withHero(unitAt("d", "saethwyr", {30, 10}))}, "own");
        scenario.zones = {{.id = "z", .outline = cornersOf({20, 44, 20, 12})}};
        scenario.turns = 3;
        return scenario;
    }

    static Conclusion endOf(const Scenario &scenario)
    {
        Skirmish battle(scenario);
        while (!battle.state.conclusion)
            battle.finishTurn();
        return *battle.state.conclusion;
    }

    static Engagement engagement(const Scenario &scenario, int which)
    {
        const Table table(game(), scenario);
        return game()
            .reachRules()
            ->engagements(table, *findById(table.bodies, "a"), *findById(table.bodies, "d"), LengthUnit::Centimetre)
            .at(which);
    }

    /// The attacker's edge is a lake, and its two units are not on the board.
    static Scenario besideALake()
    {
        Scenario scenario = openTable({withHero({.id = "a", .troop = "geoguthe"}), {.id = "b", .troop = "geoguthe"}},
                                      {withHero(unitAt("d", "gebur", {45, 5}))}, "own");
        scenario.terrain << pieceAt("sea", "lake", {0, 48, 60, 12});
        scenario.zones << Zone{.id = "z", .outline = cornersOf({5, 12, 20, 12})};
        scenario.goals << Goal{.id = "g", .target = "z"};
        return scenario;
    }

private slots:
    void aUnitWithNoRoomTakesTheNearestPlace()
    {
        const Scenario scenario = besideALake();
        QVERIFY(brokenRules(scenario).contains("zone-too-small"));
        for (const CommanderKind commander : {CommanderKind::Steady, CommanderKind::Random}) {
            const BattleAccount account = preparedFor(scenario)->match({commander, commander}, {})->tell(1);
            for (const char *id : {"a", "b"})
                QCOMPARE_GT(findById(account.start, id)->centre.y(), 43);
        }
    }

    void aReserveThatCanNeverComeIsFound()
    {
        Scenario scenario = besideALake();
        for (Unit &unit : scenario.force(Role::Attacker)->units)
            unit.arrives = Arrival{.edges = {Edge::South}};
        QVERIFY(brokenRules(scenario).contains("zone-too-small"));
        // Foot can come through a marsh, but horse can't.
        scenario.terrain.first().kind = "marsh";
        QVERIFY(!brokenRules(scenario).contains("zone-too-small"));
        scenario.unit("b")->troop = "ered-threat";
        QVERIFY(brokenRules(scenario).contains("zone-too-small"));
    }

    void pointsDecideAtTheEnd()
    {
        Scenario scenario = apart();
        scenario.goals = {{.id = "1", .role = Role::Defender, .points = 5, .target = "z"}};
        QVERIFY(endOf(scenario) == (Conclusion{std::nullopt, EndReason::Objective}));
        scenario.goals << Goal{.id = "2", .role = Role::Attacker, .points = 1, .target = "z", .turn = 2};
        QVERIFY(endOf(scenario) == (Conclusion{Role::Attacker, EndReason::Objective}));
        scenario.force(Role::Defender)->units << unitAt("spy", "aulue", {23, 46}, 3);
        QVERIFY(!endOf(scenario).winner);
    }

    void aWinningGoalEndsTheBattleInItsTurn()
    {
        Scenario scenario = apart();
        scenario.terrain = {pieceAt("church", "church", {25, 12, 10, 5})};
        scenario.goals = {{.id = "1", .role = Role::Defender, .wins = true, .target = "church", .turn = 2}};
        Skirmish battle(scenario);
        battle.finishTurn();
        QVERIFY(!battle.state.conclusion);
        battle.finishTurn();
        QCOMPARE(battle.state.conclusion->winner, Role::Defender);
        scenario.goals << Goal{.id = "2", .role = Role::Attacker, .wins = true, .target = "z", .turn = 2};
        QVERIFY(!endOf(scenario).winner);
    }

    void aUnitThatLeavesIsNoLoss()
    {
        Scenario scenario = apart();
        scenario.goals = {{.id = "1", .kind = Goal::Kind::Exit, .points = 2, .edge = Edge::South, .models = 6}};
        Skirmish battle(scenario);
        battle.play(battle.move("a", OrderKind::March, 180));
        QVERIFY(!battle.unit("a").isOnTable() && !battle.state.conclusion);
        QCOMPARE(battle.state.modelsLeft(battle.indexOf("a")), 6);
        while (!battle.state.conclusion)
            battle.finishTurn();
        QCOMPARE(battle.state.turn, 3);
        FYRD_VERIFY_CONTAINS(battle.story(), "the points stood at 2 to 0");
    }

    void destroyingTheTargetWins()
    {
        Scenario scenario = apart();
        scenario.force(Role::Defender)->units << unitAt("herald", "aulue", {30, 40}, 1);
        scenario.goals = {{.id = "1", .kind = Goal::Kind::Destroy, .wins = true, .target = "herald"}};
        Skirmish battle(scenario);
        battle.play(battle.attack("a", OrderKind::Charge, "herald"), {1, 6, 2, 1, 6, 6, 6, 6, 6, 6});
        QVERIFY(battle.state.conclusion == (Conclusion{Role::Attacker, EndReason::Objective}));
    }

    void reservesArriveByTheirDieAndInTheirPlace()
    {
        Scenario scenario = apart();
        scenario.zones << Zone{.id = "far", .outline = QPolygonF({{0, 20}, {16, 20}, {0, 40}})};
        scenario.unit("a")->arrives = Arrival{.turn = 2, .on = 5, .zone = "far"};
        scenario.unit("d")->arrives = Arrival{.turn = 2, .edges = {Edge::East}};
        const auto prepared = preparedFor(scenario);
        const Footprint zone = Footprint(scenario.zones.last().outline).grown(0.05);
        constexpr int battles = 600;
        int arrivals = 0;
        for (int seed = 0; seed < battles; ++seed) {
            const BattleAccount account = prepared->match({Hold, Random}, {})->tell(seed);
            QCOMPARE(account.start[0].models + account.start[1].models, 0);
            for (const ToldEvent &event : account.events) {
                if (event.how != MoveKind::Arrive)
                    continue;
                Unit placed = *scenario.unit(event.unit);
                placed.position = event.units.first().centre;
                placed.facing = event.units.first().facing;
                const Footprint ground = footprint(placed, baseOf(false));
                QVERIFY(event.unit == "a" ? event.turn >= 2 && ground.subtracted(zone).isEmpty()
                                          : event.turn == 2 && ground.bounds().left() > 49.95);
                arrivals += event.unit == "a";
            }
        }
        // Two tries at one in three.
        QCOMPARE_LT(std::abs(double(arrivals) / battles - 5.0 / 9), 0.07);
    }

    void reservesWaitForRoom()
    {
        Scenario scenario = apart();
        scenario.force(Role::Defender)->units << unitAt("late", "aulue", {});
        scenario.unit("late")->arrives = Arrival{.turn = 1, .zone = "z"};
        scenario.zones.first().outline = cornersOf({24, 45, 12, 10});
        Skirmish battle(scenario);
        FYRD_VERIFY_CONTAINS(battle.story(), "late found no room");
        battle.play(battle.move("a", OrderKind::March, 0));
        battle.finishTurn();
        QVERIFY(battle.unit("late").isOnTable());
    }

    void effectsAddUpWhereAndWhenTheyApply()
    {
        Scenario scenario = apart();
        scenario.effects = {{.id = "1", .quality = -1, .movement = 2, .in = "z"},
                            {.id = "2", .movement = 1, .role = Role::Attacker, .until = 1},
                            {.id = "3", .forbids = {"march-on"}, .units = {"a"}, .from = 2}};
        Skirmish battle(scenario);
        QCOMPARE(battle.unit("a").profile.quality, 4);
        QCOMPARE(battle.unit("d").profile.movement, 5.0);
        battle.play(battle.move("a", OrderKind::Forward, 0));
        QCOMPARE(battle.unit("a").centre().y(), 42.0);
        QCOMPARE(battle.unit("a").profile.quality, 5);
        battle.finishTurn();
        QCOMPARE(battle.unit("a").profile.movement, 5.0);
        QVERIFY(!battle.allows(battle.move("a", OrderKind::March, 0)));
        QVERIFY(battle.allows(battle.move("a", OrderKind::Forward, 0)));
    }

    void mistLimitsShotsAndCharges()
    {
        Scenario scenario = apart();
        scenario.unit("d")->position = QPointF(30, 39);
        QVERIFY(!engagement(scenario, 0).refusal);
        scenario.effects = {{.id = "1", .name = "Mist", .sight = 6}};
        Skirmish battle(scenario);
        QVERIFY(!battle.allows(battle.attack("a", OrderKind::Charge, "d")));
        QVERIFY(!battle.allows(battle.attack("d", OrderKind::Fire, "a")));
        FYRD_VERIFY_CONTAINS(engagement(scenario, 0).refusal->reason, "Out of sight");
    }

    void thePointersOddsAreTheEnginesUnderEffects()
    {
        Scenario scenario = apart();
        scenario.turns = 200;
        scenario.unit("d")->troop = "rherel";
        scenario.unit("d")->position = QPointF(30, 40);
        const auto odds = [&] { return engagement(scenario, 0).request(game(), {}).solve().value(); };
        const double plain = odds().successChance();
        // The charger leaves the zone, so its bonus there is of no use to it.
        scenario.zones.first().outline = cornersOf({20, 47, 20, 9});
        scenario.effects = {{.id = "1", .combat = 3, .in = "z"},
                            {.id = "2", .name = "Holy", .combat = 1, .defence = 1, .morale = -1, .units = {"d"}}};
        QCOMPARE_LT(odds().successChance(), plain - 0.1);
        FYRD_VERIFY_CONTAINS(engagement(scenario, 0).remarks.join(u' '), "Holy");
        QVERIFY(std::ranges::any_of(odds().working, [](const Working &part) {
            return std::ranges::count(part.lines, "Special rules", &Working::Line::label) == 1;
        }));
        const BattleTotals totals = simulated(scenario, {Rush, Hold}, 40'000);
        QCOMPARE_LT(std::abs(totals.share(totals.wins.attacker) - odds().successChance()), 0.01);
    }

    void steadyPlaysForEachKindOfGoal()
    {
        Scenario scenario = apart();
        scenario.turns = 8;
        scenario.unit("d")->troop = "aulue";
        scenario.force(Role::Defender)->units << unitAt("herald", "aulue", {55, 30}, 1);
        scenario.zones.first().outline = cornersOf({2, 22, 10, 10});
        for (const Goal &goal : {Goal{.id = "1", .target = "z"},
                                 {.id = "1", .kind = Goal::Kind::Destroy, .target = "herald"},
                                 {.id = "1", .kind = Goal::Kind::Exit, .edge = Edge::West, .models = 6}}) {
            scenario.goals = {goal};
            QCOMPARE_GT(simulated(scenario, {Steady, Hold}, 100).wins.attacker, 85);
        }
    }

    void everyActionUnderTheTermsIsLegal()
    {
        for (Scenario scenario : {shipped("ford"), shipped("breakout")}) {
            for (int seed = 0; seed < 32; ++seed) {
                scenario.effects.last() = {.id = "x",
                                           .quality = seed % 3 - 1,
                                           .movement = -double(seed % 7),
                                           .forbids = {orderIds.all().at(seed % 8)},
                                           .from = 2};
                const auto prepared = preparedFor(scenario);
                const auto attacker = prepared->commander(std::array{Steady, Random, Hold, Rush}[seed / 8]);
                const auto defender = prepared->commander(Steady);
                BattleState state = prepared->field().opening;
                SeededCup dice(seed);
                Play play{prepared->field(), state, dice, {attacker.get(), defender.get()}};
                for (beginBattle(play); !state.conclusion;) {
                    const Action action = play.commanders[state.toAct]->act(state);
                    QVERIFY2(isLegal(prepared->field(), state, action), qPrintable(QString::number(seed)));
                    activate(play, action);
                }
                QCOMPARE_LE(state.turn, scenario.turns);
            }
        }
    }

    void onlyProseIsReportedAsNotPlayed()
    {
        for (const char *name : {"ford", "breakout", "pitched-battle", "loot-and-plunder", "bridgehead",
                                 "relic-raiders", "ambush", "kidnapping"})
            QCOMPARE(preparedFor(shipped(name))->ignored(), QStringList());
        Scenario scenario = shipped("ford");
        scenario.specialRules = "Bees.";
        QCOMPARE(preparedFor(scenario)->ignored().size(), 1);
    }
};

FYRD_SUITE(TermsPlayTest);

} // namespace fyrd::test

#include "TermsPlayTest.moc"
