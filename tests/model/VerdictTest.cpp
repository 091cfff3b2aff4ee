#include "model/base/Files.h"
#include "model/playtest/PlaytestText.h"
#include "model/playtest/Warnings.h"
#include "model/playtest/balance/BalanceText.h"
#include "model/playtest/balance/FairnessCharts.h"
#include "model/scenario/ScenarioFile.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Skirmish.h"
#include "tests/support/Suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>

namespace fyrd::test {

/// What a verdict says of itself: its warnings, its second opinions and its suspense.
class VerdictTest : public QObject {
    Q_OBJECT

    static Scenario field()
    {
        Scenario scenario = openTable({withHero(unitAt("a", "gebur", {30, 54})), unitAt("b", "gebur", {42, 54})},
                                      {withHero(unitAt("d", "gebur", {30, 5})), unitAt("e", "gebur", {42, 5})}, "own");
        scenario.turns = 8;
        return scenario;
    }

    static Playtest tested(const Scenario &scenario, int battles = 100)
    {
        return playtest(game(), scenario, {.battles = battles, .threads = 2}).value();
    }

    /// The items and the texts of the warnings of one \a kind.
    static QString warningsOf(const Scenario &scenario, Warning::Kind kind)
    {
        QString all;
        for (const Warning &warning : warningsOn(tested(scenario)))
            all += warning.kind == kind ? warning.items.join(u',') + ": " + warning.text : QString();
        return all;
    }

    static BattleTotals totalsOf(qint64 attacker, qint64 defender)
    {
        return {.battles = attacker + defender, .wins = {attacker, defender}};
    }

private slots:
    void aGoalIsFreeOnlyIfTheEnemyHasNoSay()
    {
        Scenario scenario = field();
        scenario.goals = {{.id = "out", .kind = Goal::Kind::Exit, .edge = Edge::South, .models = 6}};
        QVERIFY(warningsOf(scenario, Warning::Kind::FreeGoal).startsWith("out: "));
        scenario.goals.first().edge = Edge::North;
        QCOMPARE(warningsOf(scenario, Warning::Kind::FreeGoal), QString());
    }

    void anUnreachableGoalNamesItsCause()
    {
        Scenario scenario = field();
        scenario.goals = {{.id = "out", .kind = Goal::Kind::Exit, .edge = Edge::South, .models = 13},
                          {.id = "slay", .kind = Goal::Kind::Destroy, .target = "d", .after = {"out"}}};
        FYRD_VERIFY_CONTAINS(warningsOf(scenario, Warning::Kind::UnreachableGoal), "only 12 models can count");
        FYRD_VERIFY_CONTAINS(warningsOf(scenario, Warning::Kind::UnreachableGoal), "it depends on");

        scenario.goals = {{.id = "out", .kind = Goal::Kind::Exit, .edge = Edge::North}};
        scenario.terrain = {pieceAt("sea", "lake", {-5, 26, 70, 8})};
        FYRD_VERIFY_CONTAINS(warningsOf(scenario, Warning::Kind::UnreachableGoal), "the terrain leaves no way there");
    }

    void aReserveThatNeverComesNamesItsCause()
    {
        Scenario scenario = field();
        scenario.unit("b")->arrives = Arrival{.turn = 9, .edges = {Edge::West}};
        FYRD_VERIFY_CONTAINS(warningsOf(scenario, Warning::Kind::NeverArrives), "after the last turn");
        scenario.unit("b")->arrives->turn = 1;
        QCOMPARE(warningsOf(scenario, Warning::Kind::NeverArrives), QString());
        scenario.terrain = {pieceAt("sea", "lake", {0, 0, 12, 60})};
        FYRD_VERIFY_CONTAINS(warningsOf(scenario, Warning::Kind::NeverArrives), "no room");
    }

    void aUnitThatNeverMattersNamesItsCause()
    {
        Scenario scenario = field();
        QCOMPARE(warningsOf(scenario, Warning::Kind::IdleUnit), QString());
        scenario.unit("b")->position = {55, 54};
        scenario.terrain = {pieceAt("sea", "lake", {47, -5, 3, 70})};
        scenario.unit("e")->position = {18, 5};
        FYRD_VERIFY_CONTAINS(warningsOf(scenario, Warning::Kind::IdleUnit),
                             "b: “b” hardly ever matters: the terrain cuts it off");
    }

    void aSideThatWinsByDoingNothingIsNamed()
    {
        Scenario scenario = field();
        scenario.turns = 3;
        scenario.goals = {{.id = "slay", .kind = Goal::Kind::Destroy, .wins = true, .target = "d"}};
        scenario.ending.otherwise = Role::Defender;
        QVERIFY(warningsOf(scenario, Warning::Kind::WinsByWaiting).startsWith(": The defender"));
    }

    void cunningCommandersAgreeOnlyWithAnEvenResult()
    {
        FYRD_VERIFY_CONTAINS(describeConfirmation(totalsOf(20, 4)), "so far");
        FYRD_VERIFY_CONTAINS(describeConfirmation(totalsOf(108, 92)), "commanders agree");
        FYRD_VERIFY_CONTAINS(describeConfirmation(totalsOf(80, 120)), "may be luck");
        FYRD_VERIFY_CONTAINS(describeConfirmation(totalsOf(60, 140)), "disagree");
    }

    void itIsEvenOnlyIfTheSecondOpinionsAgree()
    {
        Playtest test = tested(shipped("pitched-battle"), 60);
        test.sums.totals.wins = {30, 30};
        QVERIFY(headlineOf(test).startsWith("It looks even."));
        test.opinions = {totalsOf(510, 490), totalsOf(112, 88)};
        QVERIFY(headlineOf(test).startsWith("It is even."));
        FYRD_VERIFY_CONTAINS(adviceOnDeploying(test), "either way");

        test.opinions.freeDeployment = totalsOf(400, 600);
        FYRD_VERIFY_CONTAINS(headlineOf(test), "deploying freely favours the defender, 60% to 40%");
        QCOMPARE(adviceOnDeploying(test), "Deploy as shown.");
        test.opinions.cunning = totalsOf(140, 60);
        FYRD_VERIFY_CONTAINS(headlineOf(test), "stronger play favours the attacker, 70% to 30%");
    }

    void dramaCountsChangesOfLeadAndTheTurnThatSettledIt()
    {
        WatchedBattle battle;
        battle.conclusion.winner = Role::Defender;
        battle.turns = 4;
        Drama drama;
        battle.chances = {0.5, 0.7, 0.3, 0.1};
        drama.add(battle, 0);
        battle.chances = {0.5, 0.1, 0.1, 0.1};
        drama.add(battle, 1);
        const Suspense suspense = drama.suspense();
        QCOMPARE(suspense.upsets, 0.5);
        QCOMPARE(suspense.turnSettled, 2.0);
        QCOMPARE(suspense.chanceAt(2, Role::Defender).value(), 0.4);
        QCOMPARE(suspense.chanceAt(2, Role::Attacker), std::nullopt);
    }

    void theChartOfScoresHoldsEveryBattleOnce()
    {
        double sum = 0;
        for (const Chart::Series &series : scoresChart(tested(shipped("hue-and-cry"))).series) {
            for (const std::optional<double> &share : series.values)
                sum += share.value_or(-1);
        }
        QCOMPARE(sum, 1.0);
    }

    void theCommandDeploysFreelyAndGivesItsWarnings()
    {
        Scenario scenario = field();
        scenario.unit("b")->arrives = Arrival{.turn = 9};
        const QTemporaryDir folder;
        mustWork(writeFile(folder.filePath("in.fyrd"), serialise(scenario)));
        const QJsonDocument answer = QJsonDocument::fromJson(
            runFyrd({"simulate", folder.filePath("in.fyrd"), "--deploy", "free", "--battles", "200", "--json"})
                .output.toUtf8());
        QCOMPARE(answer["attacker"].toDouble(), simulated(withFreeDeployment(scenario), {}, 200).shares().attacker);
        QCOMPARE(answer["warnings"][0]["kind"].toString(), "never-arrives");
        QCOMPARE(answer["warnings"][0]["items"].toArray(), QJsonArray{"b"});
        QCOMPARE(runFyrd({"simulate", folder.filePath("in.fyrd"), "--deploy", "anyhow"}).status, 2);
    }
};

FYRD_SUITE(VerdictTest);

} // namespace fyrd::test

#include "VerdictTest.moc"
