#include "tests/support/BattleDriver.h"
#include "tests/support/Suite.h"
#include "views/battle/BattlePage.h"
#include "views/battle/RoomScreen.h"

#include <QCoreApplication>
#include <QDoubleSpinBox>
#include <QSettings>
#include <QTest>

namespace fyrd::test {

class RoomScreenTest : public QObject {
    Q_OBJECT

    static RoomScreen *openRoom(WindowDriver &fyrd)
    {
        fyrd.window.battlePage().findChild<QAction *>("screen")->trigger();
        auto *room = fyrd.window.findChild<RoomScreen *>();
        if (!QTest::qWaitForWindowExposed(room))
            qFatal("The room's screen never opened");
        return room;
    }

private slots:
    void init()
    {
        QSettings().remove("referee");
        QSettings().remove("room");
    }
    void cleanup() { init(); }

    void itFollowsTheBattleAndKeepsTheUmpiresSecrets()
    {
        WindowDriver fyrd;
        Scenario scenario = gebursAtBay();
        scenario.unit("e")->arrives = Arrival{.turn = 4};
        scenario.force(Role::Defender)->secretReserves = true;
        const LiveBattle &battle = beginRefereed(fyrd, scenario);
        fyrd.window.battlePage().findChild<QAction *>("secret")->trigger();
        openRoom(fyrd);
        const TableModel &shown = fyrd.find<BoardView>("The room's map")->model();
        QVERIFY(fyrd.board->model().scenario().unit("e"));
        QVERIFY(!shown.scenario().unit("e"));
        FYRD_VERIFY_CONTAINS(textOf(fyrd, "Whose go"), "to play");

        fyrd.click({30, 29});
        fyrd.clickButton("Stand");
        settled(battle);
        QCOMPARE(shown.scenario().unit("a")->position, battle.now().table().unit("a")->position);
        QVERIFY(!textOf(fyrd, "The last roll").isEmpty());
        FYRD_VERIFY_CONTAINS(textOf(fyrd, "Log"), textOf(fyrd, "What it did"));
    }

    void theRulerSetsATrueScaleThatLasts()
    {
        WindowDriver fyrd;
        beginRefereed(fyrd, gebursAtBay());
        RoomScreen *room = openRoom(fyrd);
        fyrd.clickButton("True Scale", room);
        WindowDriver::typeInto(fyrd.find<QDoubleSpinBox>("The bar's length"), "37,5");
        const int bar = fyrd.find<QWidget>("The bar")->width();
        fyrd.clickButton("Done", room);
        room->resize(900, 600);
        QCoreApplication::processEvents();
        QCOMPARE(fyrd.find<BoardView>("The room's map")->toView().map(QLineF(0, 0, 37.5, 0)).length(), bar);
    }
};

FYRD_SUITE(RoomScreenTest);

} // namespace fyrd::test

#include "RoomScreenTest.moc"
