#include "model/editing/Handles.h"
#include "tests/support/BattleDriver.h"
#include "tests/support/CountedBattle.h"
#include "views/battle/BattlePage.h"
#include "views/board/Tool.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QLineEdit>
#include <QListView>
#include <QMenu>
#include <QToolButton>

namespace fyrd::test {

/// The solo games and the medieval skirmish on the Battle page, by real clicks and typed dice.
class RoutinePageTest : public QObject {
    Q_OBJECT

    static SavedBattle &begin(WindowDriver &fyrd, const Scenario &scenario, const QString &button)
    {
        fyrd.window.document().replace(scenario);
        fyrd.press(Qt::CTRL | Qt::Key_8);
        fyrd.clickButton(button);
        QCoreApplication::processEvents();
        fyrd.board = fyrd.find<BoardView>("Battlefield");
        return fyrd.window.battlePage().battle();
    }

    static SavedBattle &beginSolo(WindowDriver &fyrd, const QString &name)
    {
        SavedBattle &battle = begin(fyrd, shipped(name), "Play Solo");
        fyrd.clickButton("Real Dice");
        return battle;
    }

    /// Types each roll in turn, and then ones until nothing more is asked.
    static void roll(WindowDriver &fyrd, const QStringList &rolls = {})
    {
        const LiveBattle &live = *fyrd.window.battlePage().battle().live();
        for (qsizetype next = 0; live.now().question().kind == Question::Kind::Dice; ++next) {
            const int steps = live.journal().present();
            auto *dice = fyrd.find<QLineEdit>("The dice rolled");
            QTest::keyClicks(dice, rolls.value(next, QString(live.now().question().dice, u'1')));
            if (live.journal().present() == steps)
                QTest::keyClick(dice, Qt::Key_Return);
            QVERIFY2(live.journal().present() > steps, qPrintable(live.now().question().text));
        }
    }

    static QPointF placeOf(const SavedBattle &battle, const ItemId &unit)
    {
        return *battle.table().unit(unit)->position;
    }

private slots:
    void theConvoyMeetsAnAmbush()
    {
        WindowDriver fyrd;
        const SavedBattle &battle = beginSolo(fyrd, "solo-convoy");
        fyrd.drag(placeOf(battle, "a1"), inInches(18, 54));
        fyrd.clickButton("End the Move");
        FYRD_VERIFY_CONTAINS(textOf(fyrd, "Waiting for"), "Table kopje, The west edge, The east edge");
        roll(fyrd, {"611", "6"});
        FYRD_VERIFY_CONTAINS(textOf(fyrd, "Verdict"), "Blinds: 1");
        const QPointF herd = placeOf(battle, "d1");
        fyrd.clickButton("End the Move");
        roll(fyrd, {"111", "2", "1", "6"});
        QCOMPARE(battle.table().force(Role::Defender)->units.size(), 3);
        QVERIFY(placeOf(battle, "d1") != herd);
        fyrd.clickButton("End the Move");
        roll(fyrd, {"111", "1", "6"});
        QVERIFY(battle.table().unit("a5")->isDeployed());
        FYRD_VERIFY_CONTAINS(textOf(fyrd, "Log"), "The column arrives, in its order of march. [6] Rule");
        fyrd.press(QKeySequence::Undo);
        QVERIFY(!battle.table().unit("a5")->isDeployed());
    }

    void aTokenPicksTheGunWhichCountsItsSalvoes()
    {
        WindowDriver fyrd;
        beginSolo(fyrd, "solo-albany");
        fyrd.clickButton("Draw a Token");
        roll(fyrd, {"4"});
        fyrd.clickButton("Salvoes: one less");
        QCOMPARE(textOf(fyrd, "Salvoes"), "Salvoes: 11 of 12");
        FYRD_VERIFY_CONTAINS(textOf(fyrd, "Verdict"), "10 tokens to draw");
        fyrd.clickButton("End the Move");
        FYRD_VERIFY_CONTAINS(textOf(fyrd, "Verdict"), "11 tokens to draw");
    }

    void theForestsPathIsDrawn()
    {
        WindowDriver fyrd;
        const SavedBattle &battle = beginSolo(fyrd, "solo-forest");
        fyrd.clickButton("End the Move");
        roll(fyrd, {"5", "444", "11"});
        fyrd.clickButton("End the Move");
        roll(fyrd, {"2", "12", "4", "1"});
        QCOMPARE(battle.table().terrain.last().kind, "path");
        QCOMPARE_LT(placeOf(battle, "a1").y(), inInches(0, 33).y());
        FYRD_VERIFY_CONTAINS(textOf(fyrd, "Log"), "A spike trap. It falls on Wat the woodsman");
    }

    void aChallengeIsOfferedAndFought()
    {
        WindowDriver fyrd;
        const SavedBattle &battle = beginSolo(fyrd, "solo-tribal-clash");
        fyrd.clickButton("Roll for Kudos");
        roll(fyrd, {"33", "2", "33", "2", "33", "2", "33", "2"});
        fyrd.drag(placeOf(battle, "a1"), inInches(40, 18));
        fyrd.clickButton("End the Move");
        FYRD_VERIFY_CONTAINS(textOf(fyrd, "Waiting for"), "Does he take a challenge test?");
        fyrd.clickButton("Yes");
        roll(fyrd, {"5", "3", "6", "1", "1"});
        QCOMPARE(battle.table().unit("d1")->state.counts.value("combatWounds"), 1);
        FYRD_VERIFY_CONTAINS(textOf(fyrd, "Log"), "They break off");
    }

    void aSoloFightBorrowsAnotherGamesRules()
    {
        WindowDriver fyrd;
        const SavedBattle &battle = begin(fyrd, shipped("solo-albany"), "Play Solo");
        fyrd.click(placeOf(battle, "a3"));
        const auto losses
            = [&] { return battle.table().unit("a3")->state.lost + battle.table().unit("d3")->state.lost; };
        for (int fights = 0; fights < 40 && losses() == 0; ++fights) {
            fyrd.expectDialog([&](QWidget *dialog) {
                WindowDriver::choose(WindowDriver::find<QComboBox>("Enemy", dialog), "Centre brigade");
                WindowDriver::choose(WindowDriver::find<QComboBox>("Rules", dialog), "Flagrant Coasts");
                for (const char *side : {"This unit fights as", "The enemy fights as"})
                    WindowDriver::choose(WindowDriver::find<QComboBox>(side, dialog), "Footmen");
                fyrd.clickButton("Charge", dialog);
                fyrd.clickOnceEnabled("Enter It in the Battle", dialog);
            });
            fyrd.clickButton("Fight It Out");
        }
        QCOMPARE_GT(losses(), 0);
    }

    void aModelIsDraggedOutAndPointedAtAnEnemy()
    {
        WindowDriver fyrd;
        const SavedBattle &battle = begin(
            fyrd,
            bareTable("medieval", {}, {{.id = "a", .troop = "huscarls", .models = 3, .position = inInches(36, 44)}},
                      {{.id = "d", .troop = "viking-chieftain", .models = 1, .position = inInches(36, 36)}}),
            "Only Keep Count");
        fyrd.clickButton("Real Dice");
        fyrd.click(placeOf(battle, "a"));
        const TableModel &model = fyrd.board->model();
        const double reach = fyrd.board->pointerAt({}).reach;
        fyrd.drag(handlesOf(model.table(), model.scenario(), {"a"}, reach).last().at, inInches(36, 39));
        QCOMPARE(battle.table().unit("a")->models, 2);
        fyrd.clickButton("Fight");
        fyrd.click(inInches(36, 39));
        fyrd.click(placeOf(battle, "d"));
        roll(fyrd, {"6", "11", "6"});
        FYRD_VERIFY_CONTAINS(textOf(fyrd, "Waiting for"), "spend 1 Fate against a wound?");
        fyrd.clickButton("Yes");
        roll(fyrd, {"1"});
        WindowDriver::clickRow(fyrd.find<QListView>("Defender: units"), "Viking chieftain");
        QCOMPARE(textOf(fyrd, "Strength left"), "1 of 2 wounds");
        QCOMPARE(textOf(fyrd, "Fate"), "Fate: 0 of 1");
    }

    void anyUmpirePlacesABlindAndRevealsAUnit()
    {
        WindowDriver fyrd;
        const SavedBattle &battle = begin(fyrd, gebursAtBay(), "Only Keep Count");
        static_cast<QToolButton *>(fyrd.buttonSaying("Place", &fyrd.window))
            ->defaultAction()
            ->menu()
            ->actions()
            .first()
            ->trigger();
        fyrd.drag(battle.table().markers.last().position, {45, 10});
        fyrd.expectDialog([&](QWidget *dialog) {
            WindowDriver::typeInto(WindowDriver::find<QLineEdit>("Name", dialog), "Latecomers");
        });
        fyrd.clickButton("Reveal a Unit");
        QVERIFY(battle.table().markers.isEmpty());
        FYRD_VERIFY_CONTAINS(textOf(fyrd, "Log"), "A unit appears: Latecomers");
        fyrd.press(QKeySequence::Undo);
        QCOMPARE(battle.table().markers.size(), 1);
    }
};

FYRD_SUITE(RoutinePageTest);

} // namespace fyrd::test

#include "RoutinePageTest.moc"
