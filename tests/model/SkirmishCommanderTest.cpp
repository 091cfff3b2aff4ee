#include "model/dice/DiceCup.h"
#include "model/playtest/balance/Balance.h"
#include "model/playtest/balance/Valuation.h"
#include "model/playtest/balance/WorthFit.h"
#include "model/skirmish/commanders/PreparedSkirmish.h"
#include "model/skirmish/commanders/WinningChance.h"
#include "model/table/Costs.h"
#include "tests/support/ClubTable.h"
#include "tests/support/Suite.h"

#include <QTest>

#include <cmath>

namespace fyrd::test {

/// How well games that are only data are played and priced. The commanders were tuned on neither The Harrying nor
/// Lanterns.
class SkirmishCommanderTest : public QObject {
    Q_OBJECT

    using enum CommanderKind;

    /// The first commander's score over both sides, a draw counting half.
    static double scoreOf(const Scenario &scenario, CommanderKind first, CommanderKind second, int battles)
    {
        return 0.5
               + (totalsOf(scenario, {first, second}, battles).shares().lead()
                  - totalsOf(scenario, {second, first}, battles).shares().lead())
                     / 4;
    }

private slots:
    void steadyBeatsTheYardsticks()
    {
        for (const char *name : {"even-harrying", "even-lanterns", "even-coasts"}) {
            const Scenario scenario = skirmishSample(name);
            for (const auto &[rival, least] : {std::pair(Rush, 0.8), {Random, 0.9}, {Hold, 0.7}, {Green, 0.58}})
                QVERIFY2(scoreOf(scenario, Steady, rival, 300) >= least,
                         qPrintable(name + (u' ' + commanderIds(rival))));
        }
    }

    void cunningBeatsSteady() { QCOMPARE_GT(scoreOf(skirmishSample("even-lanterns"), Cunning, Steady, 50), 0.53); }

    void steadyMeetsAGoalThatNobodyContests_data()
    {
        QTest::addColumn<QByteArray>("terms");
        const QByteArray zone = "'zones': [{'id': 'z', 'points': [[4, 12], [12, 12], [12, 18], [4, 18]]}], ";
        const QByteArray hall
            = "'terrain': [{'id': 't', 'kind': 'building', 'x': 10, 'y': 14, 'width': 5, 'depth': 3}], ";
        const QByteArray token = "'markers': [{'id': 'm', 'kind': 'token', 'x': 12, 'y': 20, 'pace': 5}], ";
        const QByteArray goal = "'goals': [{'id': 'g', 'role': 'attacker', 'wins': true, ";
        QTest::newRow("hold a zone") << zone + goal + "'kind': 'hold', 'target': 'z'}]";
        QTest::newRow("hold a building") << hall + goal + "'kind': 'hold', 'target': 't'}]";
        QTest::newRow("hold a token") << token + goal + "'kind': 'hold', 'target': 'm'}]";
        QTest::newRow("do a task") << hall + goal + "'kind': 'task', 'target': 't', 'on': 3}]";
        QTest::newRow("carry home") << token + goal + "'kind': 'carry', 'edge': 'south'}]";
        QTest::newRow("carry to a zone") << zone + token + goal + "'kind': 'carry', 'target': 'z'}]";
        QTest::newRow("leave") << goal + "'kind': 'exit', 'edge': 'west', 'models': 10}]";
        QTest::newRow("find the bridge")
            << zone
                   + "'terrain': [{'id': 'r', 'kind': 'river', 'deep': true, 'width': 3, 'points': [[0, 24], [48, 24]],"
                     " 'crossings': [{'kind': 'bridge', 'at': 0.7, 'width': 3}]}], "
                   + goal + "'kind': 'hold', 'target': 'z'}]";
        QTest::newRow("go round a cliff") << zone
                                                 + "'terrain': [{'id': 'c', 'kind': 'cliff', 'shape': 'rectangle', "
                                                   "'x': 14, 'y': 24, 'width': 28, 'depth': 3}], "
                                                 + goal + "'kind': 'hold', 'target': 'z'}]";
    }

    void steadyMeetsAGoalThatNobodyContests()
    {
        QFETCH(const QByteArray, terms);
        // Nobody may attack, so only the goal is at stake.
        const QByteArray idle = "'turns': 10, 'effects': [{'id': 'e', 'forbids': ['charge', 'shoot']}], ";
        for (const Scenario &scenario :
             {clubTable("lanterns", {"a wardens 5 20 32", "b wardens 5 28 32"}, {"d wardens 5 44 2"}, idle + terms),
              clubTable("harrying", {"a billmen 12 20 32", "b billmen 12 28 32"}, {"d billmen 12 44 2"},
                        idle + terms)}) {
            const BattleTotals totals = totalsOf(scenario, {Steady, Hold}, 60);
            QVERIFY2(totals.shares().attacker > 0.85,
                     qPrintable(scenario.system + u' ' + QString::number(totals.shares().attacker)));
        }
    }

    void steadyGuardsWhatTheEnemyWants()
    {
        const Scenario scenario
            = clubTable("lanterns", {"a wardens 5 24 34"}, {"d trolls 3 34 10"},
                        "'turns': 5, 'zones': [{'id': 'z', 'points': [[20, 8], [28, 8], [28, 14], [20, 14]]}], "
                        "'ending': {'otherwise': 'defender'},"
                        " 'goals': [{'id': 'g', 'role': 'attacker', 'wins': true, 'kind': 'hold', 'target': 'z'}]");
        QCOMPARE_GT(totalsOf(scenario, {Steady, Hold}, 100).shares().attacker, 0.9);
        QCOMPARE_LT(totalsOf(scenario, {Steady, Steady}, 100).shares().attacker, 0.2);
    }

    void aLopsidedTableIsMadeEven()
    {
        Scenario scenario = skirmishSample("even-lanterns");
        scenario.force(Role::Attacker)->units.removeLast();
        const Balancing balancing
            = balance(clubSystems().gameOf(scenario), scenario, {.threads = 2, .offers = 1, .battles = 700}).value();
        QVERIFY(!balancing.baseline.shares().isEven(0.2));
        QVERIFY(totalsOf(balancing.offers.first().scenario, {}, 1000).shares().isEven(0.17));
    }

    void aSmallBudgetGrowsByNoMoreThanItMust()
    {
        Scenario scenario = shipped("coasts-skirmish");
        const GameSystem &coasts = systems().gameOf(scenario);
        scenario.force(Role::Defender)->units.first().troop = "armoured-footmen";
        scenario.force(Role::Defender)->units[1].troop = "armoured-footmen";
        scenario.force(Role::Defender)->budget = 21;
        const Scenario offer
            = balance(coasts, scenario, {.threads = 2, .offers = 1, .battles = 200}).value().offers.first().scenario;
        for (const Force &force : offer.forces)
            QVERIFY(force.budget == std::as_const(scenario).force(force.role)->budget
                    || force.budget == costOf(coasts, offer, force));
    }

    void theWinningChanceCountsEachUnitAtAPlace()
    {
        // The attacker scores 2 in the last turn, and the defender 1 for each of four units that nobody can reach.
        const Scenario scenario = clubTable(
            "harrying", {"a billmen 12 4 34"},
            {"d billmen 12 10 4", "e billmen 12 20 4", "f billmen 12 30 4", "g billmen 12 40 4"},
            "'turns': 1, 'zones': [{'id': 'north', 'points': [[0, 0], [48, 0], [48, 9], [0, 9]]}, {'id': 'south', "
            "'points': [[0, 30], [48, 30], [48, 36], [0, 36]]}], "
            "'goals': [{'id': 'g1', 'role': 'attacker', 'kind': 'hold', 'target': 'south', 'points': 2}, {'id': 'g2', "
            "'role': 'defender', 'kind': 'hold', 'target': 'north', 'each': 'unit', 'points': 1}]");
        const auto prepared = std::static_pointer_cast<const skirmish::PreparedSkirmish>(
            prepareBattle(clubSystems().gameOf(scenario), scenario).value());
        skirmish::Staff staff = prepared->staff({});
        skirmish::BattleState state = prepared->field().opening;
        state.turn = 1;
        QCOMPARE_LT(skirmish::omensOf(staff, state)[3], -1);
    }

    void theFitFindsKnownWorths()
    {
        const QList<double> truth{10, 20, 30};
        SeededCup dice(1);
        QList<Meeting> meetings(3000);
        for (Meeting &meeting : meetings) {
            ByRole<double> sums;
            for (int unit = 0; unit < 8; ++unit) {
                meeting.troops[Role(unit % 2)] << dice.roll(3) - 1;
                sums[Role(unit % 2)] += truth[meeting.troops[Role(unit % 2)].back()];
            }
            meeting.score = dice.roll(1000) <= 1000 / (1 + std::pow(sums.defender / sums.attacker, 5)) ? 1 : 0;
        }
        const WorthFit fit = fitWorths(meetings, {20, 20, 20});
        for (qsizetype troop = 0; troop < truth.size(); ++troop) {
            QCOMPARE_LT(std::abs(fit.worths[troop] - truth[troop]), 1.5 * fit.margins[troop]);
            QCOMPARE_LT(fit.margins[troop], 2);
        }
    }

    void aTroopAtHalfItsTwinsPriceIsFoundOut()
    {
        const auto loose = alteredGame(
            "warhosts", "troops.json", "\"troops\": [",
            R"("troops": [{"id": "twins", "name": "Twins", "price": 4, "models": [10], "base": {"width": 1, "depth": 1},
                           "stats": {"move": 5, "attacks": 1, "skill": 4, "save": 4, "vigour": 1}},)");
        const Valuations valuations = valueTroops(*loose->game, {.meetings = 60, .threads = 2}).value();
        const Valuation &cheap = valuations.troops[0];
        const Valuation &twin = valuations.troops[1];
        QCOMPARE(twin.troop.id, "spears");
        QCOMPARE_LT(std::abs(cheap.worth - twin.worth), cheap.margin + twin.margin);
        QCOMPARE_LT(cheap.margin, 0.15 * cheap.worth);
        QCOMPARE(cheap.verdict(), Valuation::Verdict::TooCheap);
    }

    void aValuationDependsOnlyOnItsSeedAndCanBeStopped()
    {
        const GameSystem &lanterns = **clubSystems().game("lanterns");
        const auto firstWorth = [&](int threads) {
            return valueTroops(lanterns, {.meetings = 8, .threads = threads})->troops.first().worth;
        };
        QCOMPARE(firstWorth(1), firstWorth(2));

        std::stop_source source;
        const Result<Valuations> stopped
            = valueTroops(lanterns, {}, {source.get_token(), [&](double) { source.request_stop(); }});
        QVERIFY(!stopped && stopped.error().isEmpty());
        FYRD_VERIFY_CONTAINS(errorOf(valueTroops(**systems().game("medieval"), {})), "can't play");
    }
};

FYRD_SUITE(SkirmishCommanderTest);

} // namespace fyrd::test

#include "SkirmishCommanderTest.moc"
