#include "tests/support/BattleDriver.h"
#include "tests/support/ClubTable.h"
#include "tests/support/Suite.h"
#include "views/battle/BattlePage.h"
#include "views/fairness/PricesDialog.h"
#include "views/plot/Plot.h"

#include <QAction>
#include <QCoreApplication>
#include <QLabel>
#include <QLineEdit>
#include <QSettings>
#include <QTest>
#include <QTreeWidget>

namespace fyrd::test {

/// The window, with games that the skirmish engine plays.
class SkirmishPageTest : public QObject {
    Q_OBJECT

    static constexpr double inch = 2.54;

    /// The scenario carries its game, as one from another club would.
    static Scenario carried(const Scenario &scenario) { return clubSystems().selfContained(scenario); }

private slots:
    void init() { QSettings().remove("referee"); }
    void cleanup() { init(); }

    void theRefereeTakesTheResultsOfRealDice()
    {
        WindowDriver fyrd;
        const LiveBattle &battle
            = beginRefereed(fyrd, carried(clubTable("harrying", {"a bowmen 12 20 28"}, {"d billmen 12 20 19"})),
                            {{"Who rolls", "We do, and type the dice"}});
        fyrd.click(QPointF(20, 28) * inch);
        fyrd.pointAt(QPointF(20, 19) * inch);
        FYRD_VERIFY_CONTAINS(textOf(fyrd, "Odds badge"), "It does harm");
        fyrd.click(QPointF(20, 19) * inch);
        FYRD_VERIFY_CONTAINS(textOf(fyrd, "Waiting for"), "Order");
        fyrd.clickButton("Passes");
        FYRD_VERIFY_CONTAINS(textOf(fyrd, "Waiting for"), "how many models are lost by d");
        QTest::keyClicks(fyrd.find<QLineEdit>("The dice rolled"), "3");
        fyrd.clickButton("Retreats");
        const Unit target = *battle.now().table().unit("d");
        QCOMPARE(target.modelsLeft(), 9);
        QVERIFY(target.state.conditions.contains("shaken"));

        fyrd.press(QKeySequence::Undo);
        FYRD_VERIFY_CONTAINS(textOf(fyrd, "Waiting for"), "Courage");
        fyrd.clickButton("Roll for Me");
        QCOMPARE_NE(battle.now().question().kind, Question::Kind::Dice);
    }

    void theTrackerCountsFightingStrengthAndShaken()
    {
        WindowDriver fyrd;
        fyrd.window.document().replace(clubTable("coasts", {"a* marines 10 20 28"}, {"d* footmen 10 20 10"}));
        fyrd.press(Qt::CTRL | Qt::Key_8);
        fyrd.clickButton("Only Keep Count");
        QCoreApplication::processEvents();
        fyrd.board = fyrd.find<BoardView>("Battlefield");
        fyrd.click(QPointF(20, 28) * inch);
        for (int lost = 0; lost < 2; ++lost)
            fyrd.press(Qt::Key_Minus);
        fyrd.clickButton("Shaken");
        QCOMPARE(textOf(fyrd, "Strength left"), "10 of 12 FS");
        const Unit unit = *fyrd.window.battlePage().battle().live()->now().table().unit("a");
        QCOMPARE(unit.modelsLeft(), 9);
        QVERIFY(unit.state.conditions.contains("shaken"));
    }

    void theFairnessPageSaysWhatIsLeftOut()
    {
        WindowDriver fyrd;
        fyrd.window.document().replace(carried(skirmishSample("even-lanterns")));
        fyrd.press(Qt::CTRL | Qt::Key_5);
        QTRY_VERIFY_WITH_TIMEOUT(textOf(fyrd, "What this is").contains("no facing"), 30'000);
    }

    void thePricesArePlottedAndListed()
    {
        PricesDialog dialog(**clubSystems().game("lanterns"), nullptr, {.meetings = 8});
        dialog.show();
        auto *table = WindowDriver::find<QTreeWidget>("Troops", &dialog);
        QTRY_COMPARE_WITH_TIMEOUT(table->topLevelItemCount(), 5, 60'000);
        QCOMPARE(table->topLevelItem(2)->text(0), "Trolls");
        QCOMPARE(table->topLevelItem(2)->text(1), "36");
        QCOMPARE(dialog.findChild<Plot *>()->chart().categories.size(), 5);
    }

    void thePricesCanBeCancelled()
    {
        WindowDriver fyrd;
        bool wasShown = false;
        fyrd.expectDialog([&](QWidget *dialog) {
            wasShown = WindowDriver::find<QLabel>("Verdict", dialog)->text().startsWith("Playing");
            fyrd.clickButton("Cancel", dialog);
        });
        for (QAction *action : fyrd.window.findChildren<QAction *>()) {
            if (action->text().contains("Right?"))
                action->trigger();
        }
        QVERIFY(wasShown);
    }
};

FYRD_SUITE(SkirmishPageTest);

} // namespace fyrd::test

#include "SkirmishPageTest.moc"
