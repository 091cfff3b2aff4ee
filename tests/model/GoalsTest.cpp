#include "model/battle/LiveBattle.h"
#include "model/engine/Reserves.h"
#include "model/scenario/ScenarioFile.h"
#include "model/table/TermText.h"
#include "tests/support/Skirmish.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRandomGenerator>
#include <QTest>

#include <array>

namespace fyrd::test {

using namespace brytenwalda;

/// Tokens, goals, endings, reserves, deep rivers and commands, as they are played.
class GoalsTest : public QObject {
    Q_OBJECT

    using enum CommanderKind;
    using Kind = Goal::Kind;

    /// The attacker stands in the zone “camp”, and the defender far off in a wood. Nobody is in the zone “far”.
    static Scenario inCamp(const QList<Goal> &goals = {})
    {
        Scenario scenario
            = openTable({withHero(unitAt("a", "gebur", {30, 50}))}, {withHero(unitAt("d", "gebur", {5, 4}))}, "own");
        scenario.terrain = {pieceAt("wood", "forest", {0, 0, 14, 14})};
        scenario.zones = {{.id = "camp", .label = "Camp", .outline = cornersOf({20, 44, 26, 12})},
                          {.id = "far", .label = "Far", .outline = cornersOf({32, 2, 26, 24})}};
        scenario.turns = 6;
        scenario.victory.clear();
        scenario.goals = goals;
        return scenario;
    }

    static Marker tokenAt(const ItemId &id, QPointF place, double pace = 0)
    {
        return {.id = id, .kind = Marker::tokenKind, .position = place, .look = TokenLook::Cattle, .pace = pace};
    }

    static Scenario withHerd(double pace = 0)
    {
        Scenario scenario = inCamp({{.id = "g", .kind = Kind::Carry, .points = 2, .edge = Edge::South}});
        scenario.markers = {tokenAt("herd", {30, 48}, pace)};
        return scenario;
    }

    static PlayedBattle standingStill(const Scenario &scenario)
    {
        return preparedFor(scenario)->match({Hold, Hold}, {})->play(1);
    }
    static Moment refereed(const Scenario &scenario) { return game().battleRules()->referee(scenario).value(); }
    static Reply order(const ItemId &unit, const QString &id) { return GivenOrder{.unit = unit, .order = id}; }

private slots:
    void aPlaceScoresInEachOfItsTurnsAndForEachUnit()
    {
        Scenario scenario = inCamp({{.id = "g", .points = 2, .target = "camp", .turn = 2, .until = 4}});
        QCOMPARE(standingStill(scenario).points.attacker, 6);

        scenario.force(Role::Attacker)->units << unitAt("b", "gebur", {40, 50});
        scenario.force(Role::Defender)->units << unitAt("spy", "gebur", {22, 45}, 1);
        QCOMPARE(standingStill(scenario).points.attacker, 0);
        scenario.goals.first().eachUnit = true;
        QCOMPARE(standingStill(scenario).points.attacker, 12);
    }

    void aLeadMustReachTheMargin()
    {
        Scenario scenario = inCamp({{.id = "g", .points = 2, .target = "camp"}});
        scenario.ending.margin = 2;
        QCOMPARE(standingStill(scenario).conclusion.winner, Role::Attacker);
        scenario.ending.margin = 3;
        QVERIFY(!standingStill(scenario).conclusion.winner);
        scenario.ending.otherwise = Role::Defender;
        QCOMPARE(standingStill(scenario).conclusion.winner, Role::Defender);
        scenario.goals.clear();
        QVERIFY(standingStill(scenario).conclusion == (Conclusion{Role::Defender, EndReason::Time}));
    }

    void theLastTurnIsScoredOnceWheneverItComes()
    {
        Scenario scenario = inCamp({{.id = "g", .points = 2, .target = "camp"},
                                    {.id = "each", .points = 10, .target = "camp", .turn = 5, .until = 6}});
        scenario.ending.extraTurnOn = 5;
        const BattleTotals totals = simulated(scenario, {Hold, Hold}, 1500);
        QCOMPARE(totals.lengths.keys(), QList({6, 7}));
        QCOMPARE_LT(std::abs(totals.share(totals.lengths[7]) - 1.0 / 3), 0.04);
        QCOMPARE(totals.points.attacker, 22 * totals.battles + 10 * totals.lengths[7]);
    }

    void goalsWaitForOneAnotherInAnyOrder()
    {
        Scenario scenario
            = inCamp({{.id = "two", .kind = Kind::Some, .wins = true, .of = {"first", "second", "far"}, .least = 2},
                      {.id = "second", .points = 0, .target = "camp", .turn = 3, .after = {"first"}},
                      {.id = "first", .points = 0, .target = "camp", .turn = 3},
                      {.id = "far", .points = 0, .target = "far"}});
        QCOMPARE(standingStill(scenario).turns, 3);
        QCOMPARE(standingStill(scenario).conclusion.winner, Role::Attacker);
        scenario.goals[1].after = {"far"};
        QVERIFY(!standingStill(scenario).conclusion.winner);
        scenario.goals[3].after = {"second"};
        QVERIFY(brokenRules(scenario).contains("impossible-goal"));
    }

    void aShareOfLossesCountsTheReserves()
    {
        Scenario scenario = inCamp({{.id = "g", .kind = Kind::Destroy, .wins = true, .share = 30},
                                    {.id = "each", .kind = Kind::Destroy, .points = 3, .eachUnit = true}});
        scenario.force(Role::Defender)->units << unitAt("e", "gebur", {50, 10});
        const auto afterLosing = [&] { return refereed(scenario)->after(Amendment{.item = "e", .models = 0}).value(); };
        QVERIFY(afterLosing()->standing().conclusion);

        scenario.force(Role::Defender)->units
            << Unit{.id = "late", .troop = "gebur", .models = 12, .arrives = Arrival{.turn = 5}};
        QVERIFY(!afterLosing()->standing().conclusion);
        QVERIFY(afterLosing()->standing().score.contains("Points: attacker 3, defender 0."));
        QVERIFY(afterLosing()
                    ->after(Amendment{.item = "e", .models = 1})
                    .value()
                    ->standing()
                    .score.contains("Points: attacker 0, defender 0."));
    }

    void onlyNamedUnitsMayLeave()
    {
        Scenario scenario = inCamp(
            {{.id = "g", .kind = Kind::Exit, .points = 4, .eachUnit = true, .edge = Edge::South, .units = {"b"}}});
        scenario.force(Role::Attacker)->units << unitAt("b", "gebur", {45, 50});
        Skirmish battle(scenario);
        battle.play(battle.move("a", OrderKind::March, 180));
        battle.play(battle.move("b", OrderKind::March, 180));
        QVERIFY(battle.unit("a").isOnTable() && !battle.unit("b").isOnTable());
        FYRD_VERIFY_CONTAINS(battle.story(), "That scored 4 points.");
    }

    void aTaskTakesAnActivationAndItsRoll()
    {
        Scenario scenario = inCamp({{.id = "g", .kind = Kind::Task, .wins = true, .target = "camp", .on = 5}});
        Skirmish battle(scenario);
        battle.play(battle.move("a", OrderKind::Forward, 90), {6});
        battle.finishTurn();
        battle.play({battle.indexOf("a")}, {4});
        QVERIFY(!battle.state.conclusion);
        battle.finishTurn();
        battle.play(haltOnTheSpot(battle.state, battle.indexOf("a")), {5});
        QCOMPARE(battle.state.conclusion->winner, Role::Attacker);
    }

    void aTokenSlowsItsCarrierAndScoresOnce()
    {
        Skirmish battle(withHerd(3));
        battle.finishTurn();
        QCOMPARE(battle.state.tokenOf(battle.indexOf("a")), 0);
        QVERIFY(!battle.allows(battle.move("a", OrderKind::March, 180)));
        for (const int y : {53, 56, 58}) {
            battle.play(battle.move("a", OrderKind::Forward, 180));
            QCOMPARE(int(battle.unit("a").centre().y()), y);
            battle.finishTurn();
        }
        QCOMPARE(battle.state.tokens.first().status, Token::Status::Removed);
        QCOMPARE(battle.state.goals.first().times, 1);
        QVERIFY(battle.allows(battle.move("a", OrderKind::March, 0)));
    }

    void aTokenIsTakenOnlyByWhoMayAndWants()
    {
        Scenario scenario = withHerd();
        QCOMPARE(simulated(scenario, {Steady, Hold}, 20).points.attacker, 40);
        QCOMPARE(simulated(scenario, {Rush, Hold}, 20).points.attacker, 0);
        scenario.markers.first().takenBy = Role::Defender;
        QCOMPARE(simulated(scenario, {Steady, Hold}, 20).points.attacker, 0);
        QVERIFY(brokenRules(scenario).contains("impossible-goal"));
    }

    void aSideHoldsTheTokenThatItCarries()
    {
        Scenario scenario = inCamp({{.id = "g", .target = "herd"}});
        scenario.markers = {tokenAt("herd", {5, 4})};
        scenario.markers.first().carriedBy = "a";
        QCOMPARE(standingStill(scenario).conclusion.winner, Role::Attacker);
    }

    void aRelicIsAPlainTokenOutsideItsSetUp()
    {
        Scenario scenario = inCamp();
        scenario.markers = {{.id = "r", .kind = "relic", .position = {30, 48}}};
        QVERIFY(standingStill(scenario).conclusion == (Conclusion{std::nullopt, EndReason::Time}));
        scenario.setup = "relic-raiders";
        QVERIFY(standingStill(scenario).conclusion == (Conclusion{Role::Attacker, EndReason::Time}));
    }

    void theRefereeAsksAboutTokensAndRemembersThem()
    {
        Scenario scenario = withHerd(3);
        scenario.force(Role::Attacker)->units << unitAt("b", "gebur", {50, 50});
        Moment now = refereed(scenario)->after(order("a", "stand")).value();
        QCOMPARE(now->question().text, "a: take Cattle?");
        for (const Reply &reply : {Reply(Chosen{"yes"}), order("d", "stand"), order("b", "stand"), Reply(Rolled{{6}}),
                                   Reply(Rolled{{1}}), order("a", "put-down")})
            now = now->after(reply).value();

        now = refereed(scenario)->resumedAt({parseScenario(serialise(now->table())).value()});
        QCOMPARE(now->table().markers.first().carriedBy, ItemId());
        QCOMPARE(errorOf(now->after(order("b", "stand"))), "a must first finish its activation.");
        QVERIFY(!now->plansFor({.unit = "a", .order = "march-on", .spot = QPointF(30, 30)}).first().refusal);
    }

    void reservesWaitOnAGoalAndDoNotSaveTheirSide()
    {
        Scenario scenario = inCamp({{.id = "signal", .points = 0, .target = "camp", .turn = 2},
                                    {.id = "g", .target = "far", .turn = 1, .until = 6}});
        scenario.force(Role::Attacker)->units
            << Unit{.id = "r", .troop = "gebur", .arrives = Arrival{.turn = 1, .zone = "far", .after = "signal"}};
        QCOMPARE(standingStill(scenario).points.attacker, 4);
        QCOMPARE(refereed(scenario)->after(Amendment{.item = "a", .models = 0}).value()->standing().conclusion->winner,
                 Role::Defender);
    }

    void reservesComeOneAtATimeByAnyOfTheirEdges()
    {
        Scenario scenario = inCamp();
        scenario.force(Role::Attacker)->arrivalsPerTurn = 1;
        for (const char *id : {"r1", "r2", "r3"})
            scenario.force(Role::Attacker)->units
                << Unit{.id = id,
                        .troop = "gebur",
                        .models = 3,
                        .arrives = Arrival{.turn = 1, .edges = {Edge::East, Edge::West}}};

        QSet<ItemId> firstComers;
        QSet<bool> inTheWest;
        const auto prepared = preparedFor(scenario);
        for (int seed = 0; seed < 20; ++seed) {
            QList<ToldEvent> arrivals = prepared->match({Random, Hold}, {})->tell(seed).events;
            arrivals.removeIf([](const ToldEvent &event) { return event.how != MoveKind::Arrive; });
            QCOMPARE(QList({arrivals[0].turn, arrivals[1].turn, arrivals[2].turn}), QList({1, 2, 3}));
            firstComers << arrivals.first().unit;
            inTheWest << (arrivals.first().units.first().centre.x() < 10);
        }
        QCOMPARE(firstComers.size(), 3);
        QCOMPARE(inTheWest.size(), 2);
    }

    void lotsAreFair()
    {
        QRandomGenerator dice(1);
        std::array<int, 5> picks{};
        for (int draw = 0; draw < 5000; ++draw) {
            for (const int unit : drawLots({0, 1, 2, 3, 4}, 2, [&](int) { return dice.bounded(1, 7); }))
                ++picks.at(unit);
        }
        for (const int count : picks)
            QCOMPARE_LT(std::abs(count - 2000), 120);
    }

    void aDeepRiverIsPassedOnlyAtItsBridge()
    {
        Scenario scenario = inCamp({{.id = "g", .target = "far"}});
        scenario.turns = 14;
        scenario.terrain << riverAcross(32);
        scenario.terrain.last().deep = true;
        QCOMPARE(simulated(scenario, {Steady, Hold}, 20).wins.attacker, 0);
        for (const double bridge : {0.2, 0.33, 0.71}) {
            scenario.terrain.last().crossings = {{CrossingKind::Bridge, bridge, 4}};
            QCOMPARE_GE(simulated(scenario, {Steady, Hold}, 20).wins.attacker, 19);
        }
    }

    void eachCommandHasItsOwnChieftain()
    {
        Scenario scenario = inCamp();
        Force &force = *scenario.force(Role::Attacker);
        force.units << withHero(unitAt("b", "gebur", {55, 10})) << unitAt("c", "gebur", {55, 16});
        QVERIFY(brokenRules(scenario).contains("chieftain"));
        force.commands = {{"left"}, {"right"}};
        force.units[1].command = "right";
        QVERIFY(!brokenRules(scenario).contains("chieftain"));

        // The third unit stands beside a chieftain who is not its own.
        Skirmish battle(scenario);
        battle.finishTurn();
        QVERIFY(battle.allows(battle.move("b", OrderKind::Forward, 270)));
        QVERIFY(!battle.allows(battle.move("c", OrderKind::Forward, 270)));
    }

    void fyrdPlaysOnlyItsOwnCommand()
    {
        Scenario scenario = inCamp();
        Force &force = *scenario.force(Role::Attacker);
        force.commands = {{"mine"}, {"ally"}};
        force.units << withHero(unitAt("b", "gebur", {45, 50})) << unitAt("c", "gebur", {54, 50});
        force.units[1].command = force.units[2].command = "ally";

        Seating seating{.commanders = {std::nullopt, Hold}, .waitsForPlayers = false};
        seating.commands.attacker["ally"] = Steady;
        LiveBattle battle(refereed(scenario), seating);
        battle.proceed();
        for (int turn = 1; turn <= 3; ++turn) {
            QTRY_VERIFY(!battle.isThinking());
            QCOMPARE(battle.now().question().command, "mine");
            QCOMPARE(battle.now().standing().turn, turn);
            FYRD_VERIFY_OK(battle.answer(order("a", "stand")));
        }
        QCOMPARE(battle.now().table().unit("a")->position, QPointF(30, 50));
        QVERIFY(battle.now().table().unit("b")->position != QPointF(45, 50));
    }

    void everyGoalReadsAsASentence_data()
    {
        QTest::addColumn<QByteArray>("json");
        QTest::addColumn<QString>("sentence");
        const auto row
            = [](const char *json, const char *sentence) { QTest::newRow(json) << QByteArray(json) << sentence; };
        row("'kind': 'hold', 'target': 'camp', 'turn': 2, 'until': 4, 'points': 2",
            "scores 2 points by holding Camp at the end of each turn from 2 to 4.");
        row("'kind': 'hold', 'target': 'camp', 'turn': 2, 'until': 4, 'wins': true",
            "wins outright by holding Camp at the end of any turn from 2 to 4.");
        row("'kind': 'hold', 'target': 'CAMP', 'each': 'Unit', 'points': 1",
            "scores 1 point for each of its units at Camp at the end of the last turn.");
        row("'kind': 'destroy', 'share': 40, 'wins': true", "wins outright when the enemy has lost 40% of its cost.");
        row("'kind': 'destroy', 'each': 'unit', 'points': 1", "scores 1 point for each enemy unit that it destroys.");
        row("'kind': 'exit', 'edge': 'east', 'each': 'unit', 'units': ['a'], 'wins': true",
            "wins outright by taking a off the east edge.");
        row("'kind': 'carry', 'edge': 'south', 'points': 2",
            "scores 2 points for each token that it brings to the south edge.");
        row("'kind': 'carry', 'target': 'far', 'tokens': ['Herd'], 'wins': true",
            "wins outright by bringing Cattle to Far.");
        row("'kind': 'task', 'target': 'wood', 'on': 4, 'after': ['G']",
            "meets this goal when one of its units spends an activation at Forest, and rolls 4+. This counts only "
            "after “Goal 1”.");
        row("'kind': 'some', 'of': ['g'], 'points': 3", "scores 3 points by meeting “Goal 1”.");
    }

    void everyGoalReadsAsASentence()
    {
        QFETCH(QByteArray, json);
        QFETCH(const QString, sentence);
        QJsonObject file = QJsonDocument::fromJson(serialise(withHerd())).object();
        file["goals"] = file["goals"].toArray()
                        << QJsonDocument::fromJson(
                               json.prepend("{'id': 'x', 'role': 'attacker', ").append('}').replace('\'', '"'))
                               .object();
        const Scenario scenario = parseScenario(QJsonDocument(file).toJson()).value();
        QCOMPARE(describe(Table(game(), scenario), scenario.goals.last()), "The attacker " + sentence);
        QVERIFY(parseScenario(serialise(scenario)).value() == scenario);
    }
};

FYRD_SUITE(GoalsTest);

} // namespace fyrd::test

#include "GoalsTest.moc"
