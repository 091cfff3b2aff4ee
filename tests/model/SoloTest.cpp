#include "model/battle/BattleTable.h"
#include "model/battle/SavedBattle.h"
#include "model/battle/report/Replay.h"
#include "tests/support/CountedBattle.h"

#include <QTemporaryDir>

#include <cmath>

namespace fyrd::test {

/// The solo games, as Fyrd runs them on the map.
class SoloTest : public QObject {
    Q_OBJECT

    static Unit at(const ItemId &id, const QString &troop, double x, double y, int models = 1, double facing = 0)
    {
        return {.id = id, .troop = troop, .models = models, .position = inInches(x, y), .facing = facing};
    }

    static Scenario convoyWith(const QList<Unit> &column, const QList<QPointF> &points = {})
    {
        Scenario scenario = bareTable("solo", "convoy", column);
        for (const QPointF point : points)
            scenario.markers << Marker{.id = scenario.unusedId("m"), .kind = "ambush-point", .position = point};
        return scenario;
    }

    /// Whether so many \a hits are within four standard errors of the \a chance.
    static bool agrees(int hits, int trials, double chance)
    {
        return std::abs(hits - trials * chance) <= 4 * std::sqrt(trials * chance * (1 - chance));
    }

    static double chanceOf(const QString &request, const char *outcome)
    {
        return requestFor(request).solve().value().chanceOf(outcome);
    }

private slots:
    void theMapsThreatsAgreeWithTheExactOdds()
    {
        // Two points are within 14″ of the scouts, one is just beyond, and both edges are too far away.
        const Scenario scenario
            = convoyWith({at("a", "scouts", 36, 36)}, {inInches(23, 36), inInches(49, 36), inInches(36, 52)});
        constexpr int trials = 1200;
        int quiet = 0;
        int cards = 0;
        for (int seed = 0; seed < trials; ++seed) {
            CountedBattle battle(scenario, seed);
            const QString log = battle.endMove() + battle.endMove() + battle.endMove();
            quiet += int(!log.contains("is placed"));
            cards += int(log.contains("will become a card"));
        }
        QVERIFY2(agrees(quiet, trials, chanceOf("solo/ambush moves=3 threats=2", "quiet")),
                 qPrintable(QString::number(quiet)));
        QVERIFY2(agrees(cards, trials, chanceOf("solo/ambush moves=3 threats=2", "card")),
                 qPrintable(QString::number(cards)));
    }

    void theMapsArrivalsAgreeWithTheExactOdds_data()
    {
        QTest::addColumn<QString>("setup");
        QTest::addColumn<QString>("unit");
        QTest::addColumn<QString>("what");
        QTest::addColumn<int>("moves");
        QTest::newRow("column") << "convoy" << "first" << "column" << 4;
        QTest::newRow("town force") << "albany" << "second" << "town-force" << 8;
        QTest::newRow("smoke") << "albany" << "first" << "smoke" << 14;
    }

    void theMapsArrivalsAgreeWithTheExactOdds()
    {
        QFETCH(const QString, setup);
        QFETCH(const QString, unit);
        QFETCH(const QString, what);
        QFETCH(const int, moves);
        Scenario scenario = bareTable(
            "solo", setup,
            {at("a", "scouts", 36, 36), {.id = "first", .troop = "infantry"}, {.id = "second", .troop = "infantry"}});
        scenario.markers = {{.id = "w", .kind = "waypoint", .position = inInches(10, 60)}};
        constexpr int trials = 500;
        int arrived = 0;
        for (int seed = 0; seed < trials; ++seed) {
            CountedBattle battle(scenario, seed);
            for (int move = 0; move < moves; ++move)
                battle.endMove();
            arrived += int(battle.unit(unit).isDeployed());
        }
        const double chance = chanceOf(QString("solo/arrival what=%1 moves=%2").arg(what).arg(moves), "arrived");
        QVERIFY2(agrees(arrived, trials, chance), qPrintable(QString::number(arrived)));
    }

    void aBlindBecomesACardAndThenUnits()
    {
        CountedBattle battle(convoyWith({at("a", "scouts", 36, 36)}, {inInches(36, 22.5)}));
        QCOMPARE(CountedBattle(battle).endMove({7}), "Give 1 face, from 1 to 6.");
        FYRD_VERIFY_CONTAINS(battle.endMove({6, 6, 3, 3}), "Blind 1 will become a card");
        QCOMPARE(battle.markers("blind"), 1);
        battle.endMove({1, 3, 3});
        QCOMPARE(battle.markers("card"), 1);
        FYRD_VERIFY_CONTAINS(battle.endMove({3, 1, 4, 6, 1}), "Riders 3 appear");
        QCOMPARE(battle.markers("card"), 0);
        QCOMPARE(battle.table().force(Role::Defender)->units.size(), 3);
        FYRD_VERIFY_CONTAINS(battle.endMove() + battle.endMove(), "attack Scouts");
    }

    void edgesThreatenByTheStretchAndScoutsSeeBeyondThem()
    {
        FYRD_VERIFY_CONTAINS(CountedBattle(convoyWith({at("a", "infantry", 20, 60)})).endMove({1}),
                             "Threats: The west edge.");
        FYRD_VERIFY_CONTAINS(CountedBattle(convoyWith({at("a", "infantry", 6, 23)})).endMove({1, 1}),
                             "Threats: The west edge, The west edge.");
        CountedBattle battle(convoyWith({at("a", "scouts", 2, 60)}));
        FYRD_VERIFY_CONTAINS(battle.endMove({6, 1, 4, 3, 3}), "stays beyond the edge");
        FYRD_VERIFY_CONTAINS(battle.endMove({1, 1, 5, 0}), "nobody there");
    }

    void aPointIsClearedByItsTestsOrByPassingThrough()
    {
        Scenario scenario = convoyWith({at("a", "infantry", 36, 41)}, {inInches(36, 34), inInches(50, 30)});
        scenario.terrain = {{.id = "t", .kind = "forest", .centre = inInches(36, 36), .size = {20, 20}}};
        CountedBattle battle(scenario);
        const QList<int> ones(9, 1);
        const auto moveTo = [&](double x, double y) {
            battle.edit([=](Scenario &table) { table.unit("a")->position = inInches(x, y); });
        };
        FYRD_VERIFY_CONTAINS(battle.endMove(ones), "2 tests to go");
        QVERIFY(!battle.endMove(ones).contains("to go")); // The later tests are made from inside.
        moveTo(36, 38);
        FYRD_VERIFY_CONTAINS(battle.endMove(ones), "1 test to go");
        FYRD_VERIFY_CONTAINS(battle.endMove(ones), "It is clear");
        moveTo(57, 26);
        battle.endMove(ones);
        QCOMPARE(battle.markers("cleared-point"), 2);
    }

    void aHerdStampedesFromACrowdForThreeMoves()
    {
        CountedBattle battle(
            bareTable("solo", "convoy", {at("a", "infantry", 36, 50, 13)}, {at("h", "herd", 36, 45, 6)}));
        QString log;
        for (int move = 0; move < 4; ++move)
            log += battle.endMove(QList<int>(9, 3));
        QCOMPARE(log.count("stampedes 6″ on a bearing of 345°"), 3);
        QCOMPARE(log.count("wanders 3″ on a bearing of 120°"), 1);
        QCOMPARE_LT(battle.unit("h").position->y(), inInches(0, 30).y());
    }

    void theConvoyWinsOnlyWithTheKraalBurnt()
    {
        Scenario scenario = convoyWith({at("a", "infantry", 36, 50), at("w", "wagon", 36, 1)});
        scenario.terrain = {{.id = "t", .kind = "kraal", .centre = inInches(36, 36), .size = {20, 20}}};
        CountedBattle battle(scenario);
        FYRD_VERIFY_CONTAINS(battle.endMove(), "leave by the far edge");
        QVERIFY(!battle.now->standing().conclusion);
        battle.edit([](Scenario &table) { table.unit("a")->position = inInches(36, 36); });
        battle.endMove();
        QCOMPARE(battle.now->standing().conclusion.value().winner, Role::Attacker);
    }

    void theTokenDrawLeavesTwo()
    {
        CountedBattle battle(shipped("solo-albany"));
        int draws = 0;
        while (!battle.run({.order = "draw-token"}).contains("can't"))
            ++draws;
        QCOMPARE(draws, 11); // Eleven units and two blanks.
        battle.endMove();
        QVERIFY(!battle.unit("a1").state.activated);
    }

    void theFlankMarchIsSecretUntilItAppearsWhereItHasGot()
    {
        const QTemporaryDir folder;
        SavedBattle saved(systems(), folder.filePath("battle"));
        FYRD_VERIFY_OK(saved.begin(shipped("solo-albany")));
        saved.live()->setSeating({.seed = 3});
        BattleTable view(systems(), saved.live());
        const auto tellsOfMarch = [&] {
            return std::ranges::any_of(view.told().account.events,
                                       [](const ToldEvent &event) { return event.text.contains("off line"); });
        };
        QPointF reached;
        while (!saved.table().unit("a6")->isDeployed()) {
            QVERIFY(!tellsOfMarch() && !findById(view.scenario().markers, "flank-march"));
            if (const Scenario table = saved.table(); findById(table.markers, "flank-march"))
                reached = findById(table.markers, "flank-march")->position;
            QCOMPARE_LT(saved.table().battle->turn, 60);
            FYRD_VERIFY_OK(saved.live()->answer(saved.live()->now().question().options.isEmpty()
                                                    ? Reply(GivenOrder{.order = "end-move"})
                                                    : Chosen{"0"}));
        }
        QVERIFY(tellsOfMarch());
        QCOMPARE_LE(distance(reached, *saved.table().unit("a6")->position), inInches(14, 0).x());
    }

    void theTownForceAlwaysFinishes()
    {
        Scenario scenario
            = bareTable("solo", "albany", {{.id = "flank", .troop = "infantry"}, {.id = "town", .troop = "infantry"}});
        scenario.turns = 0;
        QSet<QString> endings;
        for (int seed = 0; seed < 60; ++seed) {
            CountedBattle battle(scenario, seed);
            QString log;
            // Half the forces are met by militia.
            for (int move = 1; move < 150 && !log.contains("are taken") && !log.contains("join Gates by"); ++move)
                log = battle.endMove(move == 7 && seed % 2 == 0 ? QList{6, 6} : QList<int>());
            endings << battle.now->standing().remarks.value("town");
            QCOMPARE(battle.table().force(Role::Defender)->units.size(), log.count("join Gates by"));
        }
        QCOMPARE(endings, (QSet<QString>{"Holds the warehouses", "Thrown back"}));
    }

    void aPathIsDrawnAsItIsFoundAndFollowed()
    {
        CountedBattle battle(shipped("solo-forest"));
        FYRD_VERIFY_CONTAINS(battle.endMove({4, 5, 1}), "no path along");
        QCOMPARE(battle.markers("searched"), 2);
        FYRD_VERIFY_CONTAINS(battle.endMove({1}), "Nobody searches");
        battle.edit([](Scenario &table) { table.unit("a1")->position = inInches(34, 41); });
        FYRD_VERIFY_CONTAINS(battle.endMove({5, 3, 3, 2, 1}), "8″ of it can be seen");
        QVERIFY(std::abs(Polyline(battle.table().terrain.last().nodes).length() - inInches(8, 0).x()) < 0.1);
        FYRD_VERIFY_CONTAINS(battle.endMove({6, 6, 1, 6, 6, 6, 6, 12, 3, 1}), "towards the goal");
        battle.endMove({6, 1});
        FYRD_VERIFY_CONTAINS(battle.endMove({6, 1}), "found the barrow");
        FYRD_VERIFY_CONTAINS(battle.now->standing().score.join(u' '), "1 h 30 min in, by daylight");
        FYRD_VERIFY_CONTAINS(battle.endMove({0, 5}), "agrees");
    }

    void restingAtNightIsRiskier()
    {
        CountedBattle battle(shipped("solo-forest"));
        QString log;
        for (int move = 0; move < 40; ++move)
            log += battle.run({.order = "rest"}, {8});
        QVERIFY(log.endsWith("Night falls.") && !log.contains("An encounter"));
        FYRD_VERIFY_CONTAINS(battle.run({.order = "rest"}, {8}), "An encounter");
    }

    void chiefsKeepKudosAndCommandPoints()
    {
        CountedBattle battle(
            bareTable("solo", "tribal-clash", {at("a", "chief", 36, 60), at("w", "warband", 50, 60, 15)}));
        // 11 Kudos, 2 lost in a fall, and a 4 for the points.
        FYRD_VERIFY_CONTAINS(battle.run({.order = "kudos"}, {5, 6, 1, 4}), "has 6 Command Points");
        FYRD_VERIFY_CONTAINS(battle.run({"w", "order"}, {2}), "costs 2 Command Points. Ignores");
        QCOMPARE(battle.unit("a").state.counts,
                 (QMap<QString, int>{{"commandPoints", 4}, {"crashWounds", 1}, {"kudos", 9}}));
    }

    void duelsAndCombatsAgreeWithTheExactOdds()
    {
        const Scenario scenario
            = bareTable("solo", "tribal-clash", {at("a", "chief", 10, 38), at("aw", "fanatics", 50, 37.2, 15)},
                        {at("d", "chief", 10, 34, 1, 180), at("dw", "warband", 50, 34.8, 15, 180)});
        const QString duel = "solo/duel attacker.highChief=true defender.highChief=true defender.combatWounds=2";
        const QString clash
            = "solo/clash attacker.fanatics=true attacker.higherClass=true attacker.ranks=3 defender.ranks=3";
        constexpr int trials = 500;
        int killed = 0;
        int beaten = 0;
        for (int seed = 0; seed < trials; ++seed) {
            const auto without = [&](const ItemId &one, const ItemId &other) {
                CountedBattle battle(scenario, seed);
                battle.edit([&](Scenario &table) {
                    table.battle->memory["hasBegun"] = true;
                    table.unit("d")->state.counts["combatWounds"] = 2;
                    table.unit(one)->position.reset();
                    table.unit(other)->position.reset();
                });
                return battle;
            };
            CountedBattle chiefs = without("aw", "dw");
            chiefs.endMove({0, 6, 6});
            killed += int(chiefs.unit("d").modelsLeft() == 0);
            CountedBattle warbands = without("a", "d");
            QString log;
            for (int round = 0; round < 3 && !log.contains(" beat "); ++round)
                log = warbands.endMove();
            beaten += int(log.contains("Fanatics beat"));
        }
        QVERIFY2(agrees(killed, trials, chanceOf(duel, "defenderKilled")), qPrintable(QString::number(killed)));
        QVERIFY2(agrees(beaten, trials, chanceOf(clash, "attackerWins")), qPrintable(QString::number(beaten)));
    }

    void aRoutineSurvivesARestartAndIsUndone()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("battle");
        const auto answerAll = [](SavedBattle &battle, const QList<Reply> &replies) {
            for (const Reply &reply : replies)
                mustWork(battle.live()->answer(reply));
        };
        const GivenOrder endMove{.order = "end-move"};
        {
            SavedBattle battle(systems(), path);
            FYRD_VERIFY_OK(battle.begin(convoyWith({at("a", "scouts", 36, 36)}, {inInches(36, 27)})));
            battle.live()->setSeating({.typesDice = {true, true}});
            answerAll(battle, {endMove, Rolled{{6}}, Rolled{{6}}, Rolled{{3, 3}}, endMove, Rolled{{1}}, RollResult{2},
                               Rolled{{1}}});
        }
        {
            SavedBattle battle(systems(), path);
            FYRD_VERIFY_OK(battle.resume());
            FYRD_VERIFY_CONTAINS(battle.live()->now().question().text, "A unit of the hidden enemy");
            QVERIFY(!battle.live()->answer(Counted{"Drag", battle.table()}));
            answerAll(battle, {Rolled{{6}}});
            QCOMPARE(battle.table().force(Role::Defender)->units.size(), 2);
            battle.live()->undoStack().setIndex(4);
        }
        SavedBattle battle(systems(), path);
        FYRD_VERIFY_OK(battle.resume());
        QCOMPARE(battle.table().force(Role::Defender)->units.size(), 0);
        battle.live()->undoStack().setIndex(battle.live()->undoStack().count());
        answerAll(battle, {Rolled{{3, 3}}});
        const FinishedBattle finished = battle.end().value();
        const Replay replay(systems().gameOf(finished.table), finished.told.opening, finished.told.account);
        const auto onTable = [&](int step) {
            return Table(systems().gameOf(finished.table), replay.frameAt(step).scenario).bodies.size();
        };
        QCOMPARE(onTable(0), 1);
        QCOMPARE(onTable(replay.steps() - 1), 3);
    }

    void aReplayShowsTheWholeColumnArrive()
    {
        const QTemporaryDir folder;
        SavedBattle battle(systems(), folder.filePath("battle"));
        FYRD_VERIFY_OK(battle.begin(convoyWith({{.id = "a", .troop = "infantry"}, {.id = "b", .troop = "wagon"}})));
        battle.live()->setSeating({.seed = 1});
        while (!battle.table().unit("a")->isDeployed())
            FYRD_VERIFY_OK(battle.live()->answer(GivenOrder{.order = "end-move"}));
        const auto [opening, account] = battle.end().value().told;
        const Replay replay(systems().gameOf(opening), opening, account);
        QCOMPARE(Table(systems().gameOf(opening), replay.frameAt(replay.steps() - 1).scenario).bodies.size(), 2);
    }

    void theFrozenSoloBattleGoesOn()
    {
        const QTemporaryDir folder;
        SavedBattle battle(systems(), folder.filePath("battle"));
        FYRD_VERIFY_OK(battle.takeUpCopy(dataPath("formats/journal-2-convoy.fyrd")));
        QVERIFY(battle.live()->seating().typesDice.attacker);
        QCOMPARE(battle.live()->now().question().kind, Question::Kind::Dice);
        QCOMPARE_GT(battle.table().force(Role::Defender)->units.size(), 1);
        QCOMPARE_GT(battle.table().battle->memory.value("blindsPlaced").toInt(), 0);
        FYRD_VERIFY_OK(battle.live()->answer(battle.live()->rolledByFyrd()));
    }
};

FYRD_SUITE(SoloTest);

} // namespace fyrd::test

#include "SoloTest.moc"
