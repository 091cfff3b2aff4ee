#include "model/base/Files.h"
#include "model/battle/report/Replay.h"
#include "model/games/ShippedScenarios.h"
#include "model/playtest/PlaytestText.h"
#include "model/playtest/balance/Balance.h"
#include "model/playtest/balance/FairnessCharts.h"
#include "tests/support/Skirmish.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>

namespace fyrd::test {

/// Telling whether a scenario is fair, and making it so.
class FairnessTest : public QObject {
    Q_OBJECT

    static Playtest tested(const Scenario &scenario, int battles, int threads = 2)
    {
        return playtest(game(), scenario, {.battles = battles, .threads = threads}).value();
    }

    /// An offer is even as measured. Both that measure and a second have their luck, so the second's lead may be more
    /// by two standard errors of their difference.
    static constexpr double evenOnOtherSeeds = Shares::evenLead + 0.065;

    static Scenario withoutAThird(Scenario scenario, Role side)
    {
        QList<Unit> &units = scenario.force(side)->units;
        units.resize(units.size() - qRound(double(units.size()) / 3));
        return scenario;
    }

    static Scenario massacre()
    {
        return openTable({withHero(unitAt("a1", "gesithas", {30, 34}, 12))}, {unitAt("d1", "aulue", {30, 25}, 3)});
    }

    /// A side's units, wherever they stand.
    static QList<Unit> rosterOf(const Scenario &scenario, Role side)
    {
        QList<Unit> units = scenario.force(side)->units;
        for (Unit &unit : units) {
            unit.position.reset();
            unit.facing = 0;
        }
        return units;
    }

    QString write(const Scenario &scenario) const
    {
        const QString path = m_folder.filePath("in.fyrd");
        mustWork(writeFile(path, serialise(scenario)));
        return path;
    }

    QTemporaryDir m_folder;

private slots:
    void watchingChangesNoBattleAndNorDoThreads()
    {
        const Scenario scenario = shipped("ford");
        const Playtest test = tested(scenario, 60);
        QCOMPARE(test.sums.totals, simulated(scenario, {}, 60));
        QCOMPARE(test.sums, tested(scenario, 60, 1).sums);
    }

    void theChartOfEndingsHoldsEveryBattleOnce()
    {
        const Chart chart = endingsChart(tested(shipped("kidnapping"), 100));
        double sum = 0;
        for (const Chart::Series &series : chart.series) {
            QCOMPARE(series.values.size(), chart.categories.size());
            for (const std::optional<double> &share : series.values)
                sum += share.value_or(-1);
        }
        QCOMPARE(sum, 1.0);
    }

    void theSharesAddUpToAHundred()
    {
        QCOMPARE(describeShares({0.485, 0.515, 0}), "Attacker 49%, defender 51%");
        QCOMPARE(describeShares({0.334, 0.333, 0.333}), "Attacker 33%, defender 34%, draws 33%");
    }

    void aMassacreIsCalledOne()
    {
        const Playtest test = tested(massacre(), 200);
        FYRD_VERIFY_CONTAINS(headlineOf(test), "The attacker (");
        FYRD_VERIFY_CONTAINS(headlineOf(test), "by routing the enemy on turn 1");
        FYRD_VERIFY_CONTAINS(adviceOn(test).join(u' '), "mostly decided by turn two");
        const QList<UnitReport> units = unitReportsOf(test);
        QCOMPARE_GT(units[0].survives, 0.95);
        QCOMPARE_LT(std::abs(units[0].modelsSlain - units[1].modelsLost), 0.5);
    }

    void mostlyIsSaidOnlyOfMostWins()
    {
        Playtest test = tested(massacre(), 100);
        const Ending rout = test.sums.usualWin(Role::Attacker).value();
        Ending other = rout;
        other.conclusion.reason = EndReason::Time;
        test.sums.totals.wins[Role::Attacker] = 100;

        // Turns 8 to 10 hold most of the routs, but only a third of the wins.
        test.sums.endings = {{rout, {{3, {9}}, {5, {18}}, {8, {11}}, {9, {11}}, {10, {11}}}}, {other, {{12, {40}}}}};
        FYRD_VERIFY_CONTAINS(headlineOf(test), "mostly by routing the enemy on turns 5 to 10.");

        test.sums.endings = {{rout, {{8, {34}}}}, {other, {{12, {33}}}}};
        FYRD_VERIFY_CONTAINS(headlineOf(test), "most often by routing the enemy (34% of its wins).");
    }

    void theDesignerHearsOfWhatComesTooLate()
    {
        Scenario hurried = shipped("loot-and-plunder");
        hurried.turns = 3;
        hurried.force(Role::Attacker)->units.removeLast();
        FYRD_VERIFY_CONTAINS(adviceOn(tested(hurried, 60)).join(u' '), "can't reach “Saint Eadwen's” in time");

        Scenario late = shipped("ford");
        late.unit("d5")->arrives->turn = 10;
        FYRD_VERIFY_CONTAINS(adviceOn(tested(late, 60)).join(u' '), "“The Teulu”, due on turn 10, comes too late");
    }

    void aTypicalWinIsOneAndItsReplayEndsAsItDid()
    {
        const Playtest test = tested(shipped("loot-and-plunder"), 100);
        for (const Role side : {Role::Attacker, Role::Defender}) {
            const BattleAccount account = test.retell(test.sums.typicalWin(side).value_or(0), {});
            QCOMPARE(account.conclusion.winner, side);
            const Replay replay(game(), test.scenario, account);
            QCOMPARE(replay.frameAt(0).scenario.unit("a1")->position, test.scenario.unit("a1")->position);
            QCOMPARE(replay.frameAt(replay.steps() - 1).lines.last(), account.events.last().text);
        }
    }

    void everyShippedBattleIsEvenWholeAndOnATableOfItsSize()
    {
        int played = 0;
        for (const Scenario &scenario : shippedScenarios(systems())) {
            const auto battle = prepareBattle(systems().gameOf(scenario), scenario);
            if (!battle)
                continue;
            ++played;
            QCOMPARE((*battle)->ignored(), QStringList());
            for (const GoalPlace &goalPlace : (*battle)->goalPlaces())
                QVERIFY2(goalPlace.turnsNeeded.value() <= goalPlace.byTurn, qPrintable(scenario.title));
            QVERIFY2(simulate(**battle, {.battles = 1000, .threads = 2})->shares().isEven(),
                     qPrintable(scenario.title));
            if (scenario.system != game().id())
                continue;
            const int budget = std::ranges::max(scenario.forces, {}, &Force::budget).budget;
            QCOMPARE(scenario.board.rect().size(), budget < 1000 ? QSizeF(60, 60) : QSizeF(90, 90));
        }
        QCOMPARE(played, 11);
    }

    void aSideThatLostAThirdIsMadeEvenAgain_data()
    {
        QTest::addColumn<QString>("setup");
        for (const char *setup :
             {"pitched-battle", "loot-and-plunder", "bridgehead", "relic-raiders", "ambush", "kidnapping"})
            QTest::newRow(setup) << setup;
    }

    void aSideThatLostAThirdIsMadeEvenAgain()
    {
        QFETCH(const QString, setup);
        const Scenario scenario = withoutAThird(generated(setup, 3), Role::Defender);
        const Balancing result = balance(game(), scenario, {.seed = 5, .threads = 2}).value();
        const Scenario best = result.offers.value(0, {scenario}).scenario;
        QCOMPARE_LE(std::abs(simulated(best, {}, 2000).shares().lead()), evenOnOtherSeeds);
        QCOMPARE(result.offers.isEmpty(), result.baseline.shares().isEven());
        for (const Offer &offer : result.offers)
            QCOMPARE(brokenRules(offer.scenario), QStringList());
    }

    void theSearchDependsOnItsSeedAndNotItsThreads()
    {
        const Scenario scenario = withoutAThird(shipped("loot-and-plunder"), Role::Defender);
        const auto changesOn = [&](int threads) {
            return balance(game(), scenario, {.threads = threads, .battles = 300}).value().offers.first().changes;
        };
        QCOMPARE(changesOn(1), changesOn(2));
    }

    void whatMayNotBeChangedIsNot()
    {
        Scenario scenario = massacre();
        for (Force &force : scenario.forces)
            force.campaignId = "of " + force.faction;
        const Balancing result = balance(game(), scenario, {.threads = 2, .battles = 200}).value();
        QVERIFY(!result.baseline.shares().isEven());
        QCOMPARE(result.offers.size(), 1); // The units can still be deployed legally.
        QVERIFY(!result.offers.first().totals.shares().isEven());
        for (const Role side : {Role::Attacker, Role::Defender})
            QVERIFY(rosterOf(result.offers.first().scenario, side) == rosterOf(scenario, side));

        // With only the defender's warband to change, every offer leaves the attacker's alone.
        scenario.force(Role::Defender)->campaignId.clear();
        const QList<Offer> offers = balance(game(), scenario, {.threads = 2, .battles = 200}).value().offers;
        QVERIFY(!offers.isEmpty());
        for (const Offer &offer : offers) {
            QVERIFY(rosterOf(offer.scenario, Role::Attacker) == rosterOf(scenario, Role::Attacker));
            QVERIFY(rosterOf(offer.scenario, Role::Defender) != rosterOf(scenario, Role::Defender));
        }
    }

    void aStoppedSearchGivesNothing()
    {
        const std::stop_source stop;
        const auto stopSoon = [&](double) { stop.request_stop(); };
        QVERIFY(!balance(game(), massacre(), {}, {stop.get_token(), stopSoon}));
    }

    void theCommandWritesTheBestChange()
    {
        const QString out = m_folder.filePath("out.fyrd");
        const Scenario uneven = withoutAThird(shipped("loot-and-plunder"), Role::Defender);
        const auto answerTo = [](const QStringList &arguments) {
            return QJsonDocument::fromJson(runFyrd(arguments).output.toUtf8()).object();
        };
        const QJsonObject first = answerTo({"balance", write(uneven), "--json", "-o", out});
        QCOMPARE_GT(first["attacker"].toDouble(), 0.6);
        QVERIFY(!first["changes"][0]["text"].toString().isEmpty());
        const QJsonObject again = answerTo({"simulate", out, "--json", "--seed", "9", "--battles", "2000"});
        QCOMPARE_EQ(again["battles"].toInt(), 2000);
        QCOMPARE_LE(std::abs(again["attacker"].toDouble() - again["defender"].toDouble()), evenOnOtherSeeds);
        QCOMPARE(answerTo({"balance", write(shipped("loot-and-plunder")), "--json"}).value("changes"),
                 QJsonValue(QJsonArray()));

        QVERIFY(first["changes"][0]["cunning"].isUndefined());

        const Run refused = runFyrd({"balance", write(shipped("medieval-skirmish"))});
        QCOMPARE(refused.status, 2);
    }

    void theGeneratorCanMakeItEven()
    {
        const QString out = m_folder.filePath("made.fyrd");
        const Run made = runFyrd({"generate", "--setup", "kidnapping", "--seed", "2", "--even", "-o", out});
        QVERIFY2(made.status == 0, qPrintable(made.errors));
        QVERIFY(simulated(systems().openScenario(out).value(), {}, 2000).shares().isEven());
    }

    void onlyTheUmpiresBookletTellsWhetherItIsFair()
    {
        const QString out = m_folder.filePath("out.pdf");
        const auto textWith = [&](const QStringList &options) {
            runFyrd(QStringList{"export", write(shipped("loot-and-plunder")), "-o", out} + options);
            return run("pdftotext", {out, "-"}).output;
        };
        QVERIFY(!textWith({}).contains("Is it fair?"));
        FYRD_VERIFY_CONTAINS(textWith({"--fairness"}), "Is it fair?");
        QCOMPARE(runFyrd({"export", write(massacre()), "-o", out, "--fairness", "--for", "attacker"}).status, 2);
    }
};

FYRD_SUITE(FairnessTest);

} // namespace fyrd::test

#include "FairnessTest.moc"
