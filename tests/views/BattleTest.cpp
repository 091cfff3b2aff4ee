#include "model/base/Files.h"
#include "model/counting/Counting.h"
#include "model/table/ReachRules.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Suite.h"
#include "tests/support/WindowDriver.h"
#include "views/battle/BattlePage.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFile>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QProgressBar>
#include <QTest>
#include <QTextBrowser>

namespace fyrd::test {

class BattleTest : public QObject {
    Q_OBJECT

    /// Six Gebur and a chieftain, 8 cm from six Aulue.
    static Scenario standOff()
    {
        Scenario scenario = game().newScenario(game().catalogue().setups.first(), game().catalogue().boards.first());
        scenario.force(Role::Attacker)->units = {
            {.id = "a", .troop = "gebur", .heroes = {{"chieftain"}}, .position = QPointF(30, 40), .skills = {"bold"}}};
        scenario.force(Role::Attacker)->skills = {"relentless"};
        scenario.force(Role::Defender)->units
            = {{.id = "d", .troop = "aulue", .position = QPointF(30, 29), .facing = 180},
               {.id = "late", .troop = "helwyr"}};
        return scenario;
    }

    static SavedBattle &begin(WindowDriver &fyrd)
    {
        fyrd.window.document().replace(standOff());
        fyrd.press(Qt::CTRL | Qt::Key_8);
        fyrd.clickButton("Only Keep Count");
        WindowDriver::clickRow(fyrd.find<QListView>("Attacker: units"), "Gebur ★");
        return fyrd.window.battlePage().battle();
    }

    static Engagement chargeOn(const Scenario &scenario)
    {
        const Table table(game(), scenario);
        return game()
            .reachRules()
            ->engagements(table, *findById(table.bodies, "a"), *findById(table.bodies, "d"), LengthUnit::Centimetre)
            .first();
    }

private slots:
    void everyStepIsUndoableAndLeavesTheScenarioAlone()
    {
        WindowDriver fyrd;
        SavedBattle &battle = begin(fyrd);
        const QAbstractItemModelTester tester(fyrd.find<QListView>("Attacker: units")->model());
        const Scenario start = battle.table();
        for (const char *button : {"Shieldwall!", "Lose a model", "Lose a model", "Bold", "Next Turn", "Defender"})
            fyrd.clickButton(button);
        QCOMPARE(battle.table().unit("a")->state, (UnitState{2, "shieldwall", false, {{"shieldwall", 0}}, {"bold"}}));
        QCOMPARE(battle.table().battle, (Battle{2, Role::Defender}));
        QCOMPARE(fyrd.find<QProgressBar>("Attacker: losses")->text(), "Lost 64 of 252 solidus (25%)");

        WindowDriver::typeInto(fyrd.find<QDoubleSpinBox>("Ends at losses of"), "25");
        FYRD_VERIFY_CONTAINS(fyrd.find<QLabel>("Verdict")->text(), "agreed 25%");
        fyrd.find<QListView>("Attacker: units")->setFocus();
        for (int step = 0; step < 7; ++step)
            fyrd.press(QKeySequence::Undo);
        QVERIFY(battle.table() == start);
        QVERIFY(fyrd.scenario() == standOff());
    }

    void itIsOnTheDiskAfterEveryStep()
    {
        WindowDriver fyrd;
        const SavedBattle &battle = begin(fyrd);
        fyrd.clickButton("Pinned");
        fyrd.clickButton("Lose a model");
        FYRD_VERIFY_CONTAINS(errorOf(SavedBattle(systems(), fyrd.folder.filePath("battle.fyrd")).resume()),
                             "Another Fyrd");
        QVERIFY(QFile::copy(fyrd.folder.filePath("battle.fyrd"), fyrd.folder.filePath("copy.fyrd")));
        SavedBattle restarted(systems(), fyrd.folder.filePath("copy.fyrd"));
        FYRD_VERIFY_OK(restarted.resume());
        QCOMPARE(serialise(restarted.table()), serialise(battle.table()));

        restarted.undoStack().undo();
        QCOMPARE(restarted.table().unit("a")->state.lost, 0);
        restarted.undoStack().undo();
        QVERIFY(restarted.table().unit("a")->state.conditions.isEmpty());

        fyrd.expectMessage("Cancel");
        fyrd.clickButton("End the Battle");
        QVERIFY(battle.isOn());
        fyrd.expectMessage("Defender");
        fyrd.clickButton("End the Battle");
        FYRD_VERIFY_CONTAINS(fyrd.find<QLabel>("Result")->text(), "won");
        QVERIFY(!QFile::exists(fyrd.folder.filePath("battle.fyrd")));
        FYRD_VERIFY_CONTAINS(fyrd.find<QTextBrowser>("Log")->toPlainText(), "Lose a model: Gebur, with 5 left.");
        fyrd.clickButton("Take It Up Again");
        QCOMPARE(battle.table().unit("a")->state.lost, 1);
    }

    void twoUnitsFromTheListsCanBeFoughtOut()
    {
        WindowDriver fyrd;
        const SavedBattle &battle = begin(fyrd);
        fyrd.expectDialog([&](QWidget *dialog) {
            WindowDriver::choose(WindowDriver::find<QComboBox>("Enemy", dialog), "Helwyr"); // It is 35 cm away.
            fyrd.clickButton("We roll", dialog);
            fyrd.clickButton("A Round of Melee", dialog);
            auto *dice = WindowDriver::find<QLineEdit>("The dice rolled", dialog);
            // The two scores, with the chieftain's die; then one failure for the loser, and none for the winner.
            QTest::keyClicks(dice, "525");
            for (const char *failures : {"1", "0"})
                fyrd.clickButton(failures, dialog);
            fyrd.clickButton("Enter It", dialog);
        });
        fyrd.clickButton("Fight It Out");
        QCOMPARE(battle.table().unit("late")->state, (UnitState{.lost = 1, .activated = true}));
        QCOMPARE(battle.table().unit("a")->position, QPointF(30, 40));
    }

    void aBattleOfTheFirstFormatGoesOn()
    {
        WindowDriver fyrd;
        mustWork(writeFile(fyrd.folder.filePath("battle.fyrd"), readFile(dataPath("formats/battle-1.fyrd")).value()));
        fyrd.press(Qt::CTRL | Qt::Key_8);
        const SavedBattle &battle = fyrd.window.battlePage().battle();
        const int turn = battle.table().battle.value().turn;
        fyrd.clickButton("Next Turn");
        QCOMPARE(systems().openScenario(fyrd.folder.filePath("battle.fyrd"))->battle->turn, turn + 1);
    }

    void secretsAreHiddenUntilAskedFor()
    {
        WindowDriver fyrd;
        fyrd.window.document().replace(shipped("ford"));
        fyrd.press(Qt::CTRL | Qt::Key_8);
        fyrd.clickButton("Only Keep Count");
        auto *units = fyrd.find<QListView>("Attacker: units");
        QCOMPARE(units->model()->rowCount(), 4);
        QCOMPARE(fyrd.find<QProgressBar>("Attacker: losses")->text(), "Lost 0 solidus");
        QVERIFY(!fyrd.find<QTextBrowser>("Victory")->toPlainText().contains("Night Riders"));

        // A step that is taken while they are hidden doesn't lose them.
        fyrd.clickButton("Next Turn");
        fyrd.clickButton("Show the Secrets");
        WindowDriver::clickRow(units, "The Night Riders");
        fyrd.clickButton("Bring On");
        fyrd.clickButton("Show the Secrets");
        QCOMPARE(units->model()->rowCount(), 5);
        QCOMPARE(fyrd.window.battlePage().battle().table().markers.size(), shipped("ford").markers.size());
    }

    void theEditorsCommandsRestWhileItIsHidden()
    {
        WindowDriver fyrd;
        begin(fyrd);
        fyrd.window.document().select({"a"});
        const QAction *duplicate = fyrd.window.findChild<QAction *>("duplicate");
        QVERIFY(!duplicate->isEnabled());
        fyrd.press(Qt::CTRL | Qt::Key_1);
        QVERIFY(duplicate->isEnabled());
    }

    void theOddsUseTheUnitsAsTheyStand()
    {
        Scenario battle = beginBattle(game(), standOff());
        QVERIFY(battle.board.rect().contains(battle.unit("late")->position.value()));
        QCOMPARE(chargeOn(battle).inputs["orderCheck"], InputValue(false));
        battle.unit("a")->state = {.lost = 2, .spentSkills = {"bold"}};
        giveOrder(*battle.unit("d"), {"march-on"});
        const Request request = chargeOn(battle).request(game(), {});
        QCOMPARE(request.get<int>("attacker.models"), 4);
        QVERIFY(!request.get<bool>("attacker.bold"));
        QVERIFY(request.get<bool>("defender.marching"));
    }

    void aWallHelpsOnlyThoseWhoStandStill()
    {
        Scenario battle = standOff();
        battle.terrain << Terrain{.id = "w", .kind = "wall", .centre = {30, 31.2}, .size = {12, 1}};
        battle = beginBattle(game(), battle);
        giveOrder(*battle.unit("d"), {"halt"});
        QVERIFY(chargeOn(battle).request(game(), {}).get<bool>("defender.wall"));
        giveOrder(*battle.unit("d"), {"forward"});
        QVERIFY(!chargeOn(battle).request(game(), {}).get<bool>("defender.wall"));
    }

    void lateUnitsAreLinedUpClearOfTheRest()
    {
        Scenario scenario = standOff();
        scenario.unit("d")->position = beginBattle(game(), scenario).unit("late")->position;
        const Table table(game(), beginBattle(game(), scenario));
        QVERIFY(!table.groundOf("late").overlaps(table.groundOf("d")));
        QVERIFY(scenario.board.rect().contains(table.groundOf("late").bounds()));
    }

    void aPinLastsForOneActivation()
    {
        const Condition pinned{.id = "pinned", .lapses = true};
        Scenario battle = beginBattle(game(), standOff());
        battle.unit("a")->state.activated = true;
        for (const char *id : {"a", "d"})
            setCondition(*battle.unit(id), pinned, true, 1);
        beginNextTurn(battle);
        QVERIFY(battle.unit("d")->state.conditions.isEmpty());
        QCOMPARE(chargeOn(battle).refusal.value().article, "pinned");
        beginNextTurn(battle);
        QVERIFY(!chargeOn(battle).refusal);
    }

    void aSideThatIsDeadOrFleeingHasLost()
    {
        Scenario battle = beginBattle(game(), standOff());
        battle.unit("d")->state.lost = 6;
        QVERIFY(!conclusionOf(game(), battle));
        battle.unit("late")->state.conditions["fleeing"] = UnitState::untilCleared;
        QCOMPARE(conclusionOf(game(), battle).value().winner, Role::Attacker);
    }

    void theFrozenBattleOpensWhole()
    {
        const QByteArray frozen = readFile(dataPath("formats/battle-1.fyrd")).value();
        const Scenario battle = systems().readScenario(frozen).value();
        QVERIFY(battle.battle);
        QCOMPARE(serialise(battle), frozen);
    }
};

FYRD_SUITE(BattleTest);

} // namespace fyrd::test

#include "BattleTest.moc"
