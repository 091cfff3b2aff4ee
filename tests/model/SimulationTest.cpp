#include "model/games/ShippedScenarios.h"
#include "model/games/brytenwalda/battle/Play.h"
#include "model/games/brytenwalda/battle/Turns.h"
#include "tests/support/Skirmish.h"

#include <QJsonDocument>
#include <QRandomGenerator>

namespace fyrd::test {

using namespace brytenwalda;

/// What must hold of every battle, and how well the commanders play.
class SimulationTest : public QObject {
    Q_OBJECT

    using enum CommanderKind;

    static Scenario evenTable()
    {
        Scenario scenario = openTable({withHero(unitAt("a1", "duguthe", {22, 54}, 9)), unitAt("a2", "gebur", {33, 54}),
                                       unitAt("a3", "saethwyr", {44, 54})},
                                      {withHero(unitAt("d1", "duguthe", {38, 6}, 9)), unitAt("d2", "gebur", {27, 6}),
                                       unitAt("d3", "saethwyr", {16, 6})});
        scenario.terrain = {pieceAt("wood", "forest", {6, 24, 12, 12}), pieceAt("down", "hill", {36, 24, 16, 12})};
        return scenario;
    }

    static double attackersShare(const Scenario &scenario, ByRole<CommanderKind> commanders, int battles)
    {
        const BattleTotals totals = simulated(scenario, commanders, battles);
        return totals.share(totals.wins.attacker);
    }

    static QString faultIn(const Battlefield &field, const BattleState &before, const BattleState &after)
    {
        for (int i = 0; i < after.count(); ++i) {
            const Formation &unit = after.units[i];
            if (unit.models > before.units[i].models)
                return field.roster[i].id + " gained models";
            if (unit.isOnTable() && !isLegalPlace(field.positionOf(after), unit, unit.box))
                return field.roster[i].id + " is in no legal place";
            if (unit.engaged != (after.opponentOf(i) != nobody) || (unit.engaged && unit.fleeing))
                return field.roster[i].id + " is wrongly engaged";
        }
        return {};
    }

private slots:
    void everyBattleIsLegalAndReplays_data()
    {
        QTest::addColumn<QString>("setup");
        for (const Setup &setup : game().catalogue().setups)
            QTest::newRow(qPrintable(setup.id)) << setup.id;
    }

    void everyBattleIsLegalAndReplays()
    {
        QFETCH(const QString, setup);
        for (quint32 seed = 0; seed < 24; ++seed) {
            const auto prepared = preparedFor(generated(setup, seed / 4));
            const Battlefield &field = prepared->field();
            const ByRole<CommanderKind> kinds{seed % 2 == 0 ? Random : Steady, seed % 4 < 2 ? Random : Steady};
            // Those who choose the actions are apart from those who react, so that the replay can do without them.
            ByRole<std::unique_ptr<Commander>> choosers{prepared->commander(kinds.attacker),
                                                        prepared->commander(kinds.defender)};
            const std::unique_ptr<Commander> reactor = prepared->commander(Random);
            const auto playWith = [&](const auto &nextAction) {
                BattleState state = field.opening;
                SeededCup dice(seed);
                reactor->begin(seed);
                Play play{field, state, dice, {reactor.get(), reactor.get()}};
                for (beginBattle(play); !state.conclusion && state.turn <= field.lastTurn;) {
                    const BattleState before = state;
                    activate(play, nextAction(state));
                    if (const QString fault = faultIn(field, before, state); !fault.isEmpty())
                        return std::pair(state, QString("Seed %1: %2").arg(seed).arg(fault));
                }
                return std::pair(state, QString());
            };

            QList<Action> actions;
            int illegal = 0;
            const auto [played, fault] = playWith([&](const BattleState &state) {
                actions << choosers[state.toAct]->act(state);
                illegal += !isLegal(field, state, actions.last());
                return actions.last();
            });
            QCOMPARE(fault, QString());
            QCOMPARE(illegal, 0);
            QVERIFY(played.conclusion);
            QVERIFY(playWith([&](const BattleState &) { return actions.takeFirst(); }).first == played);
        }
    }

    void chartingAnAreaChangesNoAnswer()
    {
        QRandomGenerator random(1);
        const Table table(game(), firstShippedScenario(systems()));
        int overlaps = 0;
        for (const auto &piece : table.pieces) {
            const Area plain(piece.ground);
            Area charted = plain;
            charted.chart();
            const QRectF near = plain.bounds().adjusted(-8, -8, 8, 8);
            const auto anywhere
                = [&] { return near.topLeft() + QPointF(random.bounded(near.width()), random.bounded(near.height())); };
            for (int trial = 0; trial < 2000; ++trial) {
                const QPointF from = anywhere();
                const Ray ray = Ray::between(from, anywhere());
                const Box box(from, ray.direction, {6, 4});
                QCOMPARE(charted.contains(from), plain.contains(from));
                QCOMPARE(charted.entryOf(ray), plain.entryOf(ray));
                QCOMPARE(charted.isEnteredBy(ray), plain.entryOf(ray) != never);
                QCOMPARE(charted.overlaps(box), plain.overlaps(box));
                QCOMPARE(charted.isWithin(box, 1), plain.isWithin(box, 1));
                overlaps += plain.overlaps(box);
            }
        }
        QCOMPARE_GT(overlaps, 1000);
    }

    void threadsChangeNothing()
    {
        for (const CommanderKind kind : {Steady, Random})
            QVERIFY(simulated(evenTable(), {Steady, kind}, 300, 1) == simulated(evenTable(), {Steady, kind}, 300, 2));
        QVERIFY(simulated(evenTable(), {Cunning, Steady}, 3, 1) == simulated(evenTable(), {Cunning, Steady}, 3, 2));
    }

    void aRunCanBeStopped()
    {
        const std::stop_source stop;
        const Progress progress{stop.get_token(), [&](double) { stop.request_stop(); }};
        QVERIFY(!simulate(*preparedFor(evenTable()), {.battles = SimulationPlan::maxBattles}, progress));
    }

    void aDuelAgreesWithTheExactOdds()
    {
        Scenario duel
            = openTable({withHero(unitAt("a", "deaisbard", {30, 35}, 9))}, {withHero(unitAt("d", "rherel", {30, 25}))});
        duel.turns = 200;
        const QJsonObject outcomes
            = QJsonDocument::fromJson(
                  runFyrd({"odds", "brytenwalda/charge", "attacker.troop=deaisbard", "attacker.models=9",
                           "defender.troop=rherel", "defender.models=6", "attacker.chieftain=true",
                           "defender.chieftain=true", "orderCheck=false", "rounds=all", "--json"})
                      .output.toUtf8())["outcomes"]
                  .toObject();
        double exact = 0;
        for (const QString &outcome : outcomes.keys().filter("defender"))
            exact += outcomes[outcome].toDouble();
        QCOMPARE_LT(std::abs(attackersShare(duel, {Rush, Hold}, 40'000) - exact), 0.01);
    }

    void neitherAMirrorNorTheListsOrderMatters()
    {
        constexpr int battles = 2000;
        constexpr double chance = 0.05; // Three standard errors of a difference.
        const double share = attackersShare(evenTable(), {Steady, Steady}, battles);
        Scenario mirrored = evenTable();
        Scenario shuffled = evenTable();
        for (Terrain &piece : mirrored.terrain)
            piece.centre.setX(60 - piece.centre.x());
        for (Force &force : mirrored.forces) {
            for (Unit &unit : force.units)
                unit.position->setX(60 - unit.position->x());
        }
        std::ranges::reverse(shuffled.terrain);
        std::ranges::reverse(shuffled.forces);
        for (Force &force : shuffled.forces)
            std::ranges::reverse(force.units);
        QCOMPARE_LT(std::abs(attackersShare(mirrored, {Steady, Steady}, battles) - share), chance);
        QCOMPARE_LT(std::abs(attackersShare(shuffled, {Steady, Steady}, battles) - share), chance);
    }

    void steadyBeatsTheYardsticksFromEitherSide()
    {
        for (const auto &[rival, least] : {std::pair(Rush, 0.58), {Random, 0.9}}) {
            QCOMPARE_GT(attackersShare(evenTable(), {Steady, rival}, 400), least);
            QCOMPARE_LT(attackersShare(evenTable(), {rival, Steady}, 400), 1 - least);
        }
    }

    void steadyFindsTheWayRoundALakeAndOverABridge()
    {
        Scenario scenario = openTable({withHero(unitAt("a", "duguthe", {14, 54}, 9))},
                                      {withHero(unitAt("d", "gebur", {5, 4}, 3))}, "bridgehead");
        scenario.terrain = {pieceAt("mound", "hill", {14, 4, 14, 12}, true), pieceAt("mere", "lake", {0, 20, 40, 8}),
                            riverAcross(42, 0.8)};
        scenario.turns = 16;
        const BattleTotals totals = simulated(scenario, {Steady, Hold}, 100);
        QCOMPARE_GT(totals.wins.attacker, 95);
        QCOMPARE_LT(totals.fates.first().modelsLost, 60);
    }

    void steadyGoesRoundItsFriendsToJoinAMelee()
    {
        const Scenario scenario
            = openTable({withHero(unitAt("a1", "duguthe", {30, 36}, 9)), unitAt("a2", "duguthe", {30, 42}, 9)},
                        {withHero(unitAt("d", "aulue", {30, 28}))});
        Skirmish battle(scenario);

        battle.play(battle.attack("a1", OrderKind::Charge, "d"));
        QVERIFY(battle.unit("d").engaged);
        QVERIFY(!battle.allows(battle.attack("a2", OrderKind::Charge, "d")));

        const auto prepared = preparedFor(scenario);
        const std::unique_ptr<Commander> steady = prepared->commander(Steady);
        for (int turn = 0; turn < 4 && !battle.unit("a2").engaged; ++turn) {
            battle.state.toAct = Role::Attacker;
            for (const char *id : {"a1", "d"})
                battle.state.records[battle.indexOf(id)].activated = true;
            battle.play(steady->act(battle.state));
        }
        QVERIFY2(battle.unit("a2").engaged, qPrintable(battle.story()));
    }

    void steadyForcesTheFightAcrossTheRiver()
    {
        const auto shareOnTime = [](const Scenario &scenario) {
            const BattleTotals totals = simulated(scenario, {Steady, Steady}, 500);
            return totals.share(totals.reasons[EndReason::Time]);
        };
        // A side that is well ahead may let the clock run out on the last few of the enemy.
        Scenario scenario = firstShippedScenario(systems());
        QCOMPARE_LT(shareOnTime(scenario), 1.0 / 3);

        // Without the rain the last melees drag on, but the armies still don't sit on their banks.
        scenario.effects.clear();
        scenario.turns = 26;
        QCOMPARE_LT(shareOnTime(scenario), 0.2);
    }

    void oddTablesEndNormally()
    {
        Scenario heaped = evenTable();
        heaped.unit("a2")->position = heaped.unit("a1")->position;
        heaped.unit("d2")->position = heaped.unit("a3")->position;
        Scenario sunk = evenTable();
        sunk.terrain << pieceAt("mere", "lake", {14, 48, 14, 12});
        Scenario leaderless = evenTable();
        leaderless.unit("a1")->heroes.clear();
        Scenario walledIn = evenTable();
        walledIn.setup = "kidnapping";
        walledIn.terrain
            = {pieceAt("mere", "lake", {18, 18, 24, 24}), pieceAt("hall", "building", {27, 27, 6, 6}, true)};
        for (const Scenario &scenario : {heaped, sunk, leaderless, walledIn}) {
            for (const CommanderKind rival : {Steady, Random, Rush}) {
                const BattleTotals totals = simulated(scenario, {Steady, rival}, 20);
                QCOMPARE(totals.battles, 20);
                QVERIFY(std::ranges::any_of(totals.fates, &BattleTotals::Fate::modelsLost));
            }
        }
    }

    void aCommanderDeploysTheRestLegally()
    {
        for (const Setup &setup : game().catalogue().setups) {
            Scenario scenario = generated(setup.id, 2);
            for (Force &force : scenario.forces) {
                for (Unit &unit : force.units)
                    unit.position.reset();
            }
            for (const UnitSnapshot &placed : preparedFor(scenario)->match({Steady, Random}, {})->tell(1).start) {
                scenario.unit(placed.id)->position = placed.centre;
                scenario.unit(placed.id)->facing = placed.facing;
            }
            QCOMPARE(setup.id + brokenRules(scenario).join(u' '),
                     setup.id + brokenRules(generated(setup.id, 2)).join(u' '));
        }
    }

    void whatCannotBePlayedIsRefused()
    {
        FYRD_VERIFY_CONTAINS(errorOf(prepareBattle(game(), openTable({unitAt("a", "gebur", {9, 9})}, {}))),
                             "the defender has no units");
        Scenario horde = evenTable();
        for (int i = 0; i < 400; ++i)
            horde.force(Role::Attacker)->units << unitAt(QString::number(i), "gebur", {9, 9});
        FYRD_VERIFY_CONTAINS(errorOf(prepareBattle(game(), horde)), "400 units at most");
        for (const Scenario &scenario : shippedScenarios(systems())) {
            const QString refusal = errorOf(prepareBattle(systems().gameOf(scenario), scenario));
            QCOMPARE(refusal.contains("can't play battles of"),
                     scenario.system != "brytenwalda" && scenario.system != "coasts");
        }
    }
};

FYRD_SUITE(SimulationTest);

} // namespace fyrd::test

#include "SimulationTest.moc"
