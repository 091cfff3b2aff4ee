#include "model/base/Files.h"
#include "tests/support/BattleDriver.h"
#include "tests/support/Skirmish.h"
#include "tests/support/Suite.h"
#include "views/battle/BattlePage.h"
#include "views/battle/DebriefPanel.h"
#include "views/battle/ReviewView.h"
#include "views/plot/Plot.h"
#include "views/replay/BattleMap.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QProgressBar>
#include <QSettings>
#include <QTest>
#include <QTextBrowser>

namespace fyrd::test {

class DebriefPageTest : public QObject {
    Q_OBJECT

    /// Plays a short battle in which the attacker is careless, and looks back on it.
    static void finishBattle(WindowDriver &fyrd)
    {
        Scenario scenario = openTable({withHero(unitAt("a", "gesithas", {30, 45})), unitAt("b", "gebur", {20, 45})},
                                      {withHero(unitAt("d", "rherel", {30, 20})), unitAt("e", "aulue", {40, 20})});
        scenario.turns = 5;
        LiveBattle &battle = beginRefereed(fyrd, scenario);
        battle.setSeating(
            {.commanders = {CommanderKind::Random, CommanderKind::Steady}, .waitsForPlayers = false, .seed = 3});
        settled(battle);
        fyrd.clickButton("Keep It, and Look Back");
    }

    static Debrief debriefIn(const WindowDriver &fyrd)
    {
        const auto *panel = fyrd.window.findChild<DebriefPanel *>();
        if (!QTest::qWaitFor([panel] { return panel->debrief().has_value(); }, 120'000))
            qFatal("The debrief never came");
        QCoreApplication::processEvents();
        return *panel->debrief();
    }

    static void clickPlot(const WindowDriver &fyrd, double across)
    {
        auto *plot = fyrd.window.findChild<DebriefPanel *>()->findChild<Plot *>();
        QCoreApplication::processEvents(); // The plot lays itself out when it is next drawn.
        const QPoint place(int(across * plot->width()), plot->height() / 2);
        QWidget *canvas = plot->childAt(place);
        QTest::mouseClick(canvas, Qt::LeftButton, {}, canvas->mapFrom(plot, place));
    }

private slots:
    void init() { QSettings().remove("referee"); }
    void cleanup() { init(); }

    void itCanBeCancelledAndBegunAgain()
    {
        WindowDriver fyrd;
        finishBattle(fyrd);
        QVERIFY(fyrd.find<QProgressBar>("Judging the orders")->isVisible());
        fyrd.clickButton("Cancel");
        QVERIFY(!fyrd.find<QProgressBar>("Judging the orders")->isVisible());
        QCOMPARE(textOf(fyrd, "Debrief"), QString());
        fyrd.clickButton("Work Out the Debrief");
        const Debrief debrief = debriefIn(fyrd);
        FYRD_VERIFY_CONTAINS(textOf(fyrd, "Debrief"), debrief.describeTurningPoint());
    }

    void thePlotAndTheCostliestOrdersLeadToTheMap()
    {
        WindowDriver fyrd;
        finishBattle(fyrd);
        const Debrief debrief = debriefIn(fyrd);
        const auto *map = fyrd.window.battlePage().findChild<BattleMap *>();
        clickPlot(fyrd, 0.35);
        const qsizetype early = map->eventsShown();
        clickPlot(fyrd, 0.7);
        QCOMPARE_GT(map->eventsShown(), early);
        QCOMPARE_LT(map->eventsShown(), debrief.goes.last().endEvent);

        const QList<qsizetype> costliest = debrief.costliestOf(Role::Attacker) + debrief.costliestOf(Role::Defender);
        QVERIFY(!costliest.isEmpty());
        clickLink(fyrd.find<QTextBrowser>("Debrief"), "Show");
        QCOMPARE(map->eventsShown(), debrief.goes[costliest.last()].firstEvent);
    }

    void playingOnLeavesTheOldBattleAsItWas()
    {
        WindowDriver fyrd;
        finishBattle(fyrd);
        debriefIn(fyrd);
        const FinishedBattle old = fyrd.window.findChild<ReviewView *>()->battle();
        const QByteArray kept = readFile(old.path).value();
        clickPlot(fyrd, 0.5);
        const qsizetype events = fyrd.window.battlePage().findChild<BattleMap *>()->eventsShown();
        fyrd.expectDialog([&](QWidget *dialog) {
            for (const char *side : {"Attacker", "Defender"})
                WindowDriver::find<QComboBox>(side, dialog)->setCurrentIndex(0);
            fyrd.clickButton("OK", dialog);
        });
        fyrd.clickButton("Play On from Here…");

        const LiveBattle &battle = *fyrd.window.battlePage().battle().live();
        QCOMPARE(settled(battle).kind, Question::Kind::Order);
        QCOMPARE(linesOf(battle.account()).mid(0, events), linesOf(old.told.account).mid(0, events));
        QCOMPARE_LT(battle.account().events.size(), old.told.account.events.size());
        fyrd.clickButton("End the Battle");
        QCOMPARE_NE(fyrd.window.findChild<ReviewView *>()->battle().path, old.path);
        QCOMPARE(readFile(old.path).value(), kept);
    }
};

FYRD_SUITE(DebriefPageTest);

} // namespace fyrd::test

#include "DebriefPageTest.moc"
