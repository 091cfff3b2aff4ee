#include "model/base/Files.h"
#include "model/battle/ReplyJson.h"
#include "model/games/brytenwalda/battle/Turns.h"
#include "model/games/brytenwalda/commanders/Steady.h"
#include "model/games/brytenwalda/referee/OrderBook.h"
#include "tests/support/BattleDriver.h"
#include "tests/support/ForgetfulCommander.h"
#include "tests/support/Skirmish.h"
#include "views/battle/BattlePage.h"
#include "views/battle/PlanArt.h"

#include <QLineEdit>
#include <QListView>
#include <QSettings>
#include <QTest>
#include <QTextBrowser>

namespace fyrd::test {

/// Gives the engine the orders and reactions that a player gave in the window, with no referee between.
class Reenactor final : public brytenwalda::SteadyCommander {
public:
    Reenactor(const brytenwalda::RefereedBattle &refereed, QList<GivenOrder> orders)
        : SteadyCommander(refereed.field(), refereed.prepared.routes(), refereed.prepared.staff().weights)
        , m_refereed(refereed)
        , m_orders(std::move(orders))
    {
    }

    brytenwalda::Action act(const brytenwalda::BattleState &) override
    {
        return actionOf(m_refereed, m_orders.takeFirst()).value();
    }
    brytenwalda::Reaction react(const brytenwalda::BattleState &, int, int) override
    {
        return brytenwalda::Reaction::Stand;
    }

private:
    const brytenwalda::RefereedBattle &m_refereed;
    QList<GivenOrder> m_orders;
};

/// Gives the engine the orders that were suggested, and answers all else as a steady commander would.
class Follower final : public ForgetfulCommander {
public:
    Follower(const brytenwalda::RefereedBattle &refereed, quint64 seatingSeed, QList<GivenOrder> orders)
        : ForgetfulCommander(refereed.prepared, seatingSeed)
        , m_refereed(refereed)
        , m_orders(std::move(orders))
    {
    }

    brytenwalda::Action act(const State &) override { return actionOf(m_refereed, m_orders.takeFirst()).value(); }

private:
    const brytenwalda::RefereedBattle &m_refereed;
    QList<GivenOrder> m_orders;
};

class RefereePageTest : public QObject {
    Q_OBJECT

    using Kind = Question::Kind;

    static BattleAccount playedByTheEngine(const brytenwalda::RefereedBattle &refereed,
                                           ByRole<brytenwalda::Commander *> commanders, quint64 diceSeed)
    {
        brytenwalda::BattleState state = refereed.field().opening;
        brytenwalda::Recorder recorder(refereed.field());
        SeededCup dice(SeededCup::branch(diceSeed, 0));
        brytenwalda::Play play{refereed.field(), state, dice, commanders, &recorder};
        brytenwalda::beginBattle(play);
        playOn(play);
        return recorder.account();
    }

    /// It charges or shoots if it can, and else is dragged towards the middle of the table, or stands.
    static void giveAnOrder(WindowDriver &fyrd, const LiveBattle &battle)
    {
        const Table table = fyrd.board->model().table();
        const Table::Body &unit = *std::ranges::find_if(table.bodies, [&](const Table::Body &body) {
            return body.role == battle.now().question().side && !body.state.activated;
        });
        const int steps = battle.journal().present();
        fyrd.press(Qt::Key_Escape);
        fyrd.click(unit.centre());
        for (const Table::Body &enemy : table.bodies) {
            if (enemy.role != unit.role
                && !battle.now().plansFor({.unit = unit.id, .target = enemy.id}).first().refusal)
                return fyrd.click(enemy.centre());
        }
        fyrd.drag(unit.centre(), table.scenario.board.rect().center() + QPointF(7, 0));
        if (battle.journal().present() == steps)
            fyrd.clickButton(battle.now().ordersFor(unit.id).last().name);
    }

private slots:
    void init() { QSettings().remove("referee"); }
    void cleanup() { init(); }

    void aWholeBattleWithTypedDiceIsTheEngines()
    {
        WindowDriver fyrd;
        const Scenario scenario = shipped("loot-and-plunder");
        const LiveBattle &battle = beginRefereed(fyrd, scenario, {{"Who rolls", "We do, and type the dice"}});
        SeededCup dice(SeededCup::branch(11, 0));
        QList<GivenOrder> orders;
        for (int step = 0; step < 3000 && settled(battle).kind != Kind::None; ++step) {
            const Question question = battle.now().question();
            for (int die = 0; die < question.dice; ++die)
                fyrd.press(Qt::Key_0 + dice.roll(question.faces));
            if (question.kind == Kind::Dice)
                continue;
            fyrd.clickButton("Suggest");
            settled(battle);
            if (question.kind == Kind::Order)
                orders << std::get<GivenOrder>(battle.proposal()->reply);
            fyrd.press(Qt::Key_Return);
        }
        const brytenwalda::RefereedBattle refereed(game(), scenario, preparedFor(scenario)->field());
        Follower players(refereed, battle.seating().seed, orders);
        const BattleAccount engines = playedByTheEngine(refereed, {&players, &players}, 11);
        QCOMPARE(linesOf(battle.account()), linesOf(engines));
        QCOMPARE(textOf(fyrd, "Waiting for"), engines.events.last().text);
    }

    void aWholeBattleAgainstTheProgramIsTheEnginesAndIsKept()
    {
        WindowDriver fyrd;
        const Scenario scenario = shipped("loot-and-plunder");
        LiveBattle &battle = beginRefereed(fyrd, scenario, {{"Defender", "Fyrd (steady)"}});
        Seating seating = battle.seating();
        seating.seed = 4;
        battle.setSeating(seating);
        QList<GivenOrder> orders;
        for (int step = 0; step < 500 && settled(battle).kind != Kind::None; ++step) {
            if (battle.isPaused()) {
                fyrd.press(Qt::Key_Return);
            } else if (battle.now().question().kind == Kind::Choice) {
                fyrd.press(Qt::Key_1);
            } else {
                giveAnOrder(fyrd, battle);
                orders << std::get<GivenOrder>(battle.journal().steps().last().replies.first());
            }
        }

        const brytenwalda::RefereedBattle refereed(game(), scenario, preparedFor(scenario)->field());
        Reenactor player(refereed, orders);
        ForgetfulCommander opponent(refereed.prepared, seating.seed);
        const BattleAccount engines = playedByTheEngine(refereed, {&player, &opponent}, seating.seed);
        QCOMPARE(linesOf(battle.account()), linesOf(engines));
        QVERIFY(std::ranges::count(engines.events, EventKind::Melee, &ToldEvent::kind) > 0);

        const QString verdict = engines.events.last().text;
        fyrd.press(Qt::Key_Return);
        QCOMPARE(textOf(fyrd, "Result"), verdict);
        fyrd.clickButton("All Battles");
        auto *kept = fyrd.find<QListView>("Finished battles");
        QTRY_VERIFY(kept->isVisible());
        WindowDriver::clickRow(kept, kept->model()->index(0, 0).data().toString());
        fyrd.expectFileDialog(fyrd.folder.filePath("report.pdf"));
        fyrd.clickButton("Report…");
        const QString report = run("pdftotext", {fyrd.folder.filePath("report.pdf"), "-"}).output.simplified();
        FYRD_VERIFY_CONTAINS(report, verdict);
        FYRD_VERIFY_CONTAINS(report, "The turning point");
    }

    void aMeleeIsTwoClicksAndOneStepBack()
    {
        WindowDriver fyrd;
        LiveBattle &battle = beginRefereed(fyrd, gebursAtBay());
        battle.setSeating({.seed = 1}); // With other dice, a test of morale may bring sums of its own.
        fyrd.pointAt({30, 29}); // The only unit that can act is selected already.
        FYRD_VERIFY_CONTAINS(textOf(fyrd, "Odds badge"), "The enemy is driven off");
        fyrd.click({30, 29});
        QCOMPARE(textOf(fyrd, "Waiting for"), "d: react to the charge of a.");
        QCOMPARE(battle.now().table().unit("a")->position, QPointF(30, 40));
        fyrd.clickButton("Stand");
        QVERIFY(settled(battle).kind == Kind::Order);
        auto *log = fyrd.find<QTextBrowser>("Log");
        QVERIFY(!log->toPlainText().contains("Models fighting"));
        clickLink(log, "Sums");
        FYRD_VERIFY_CONTAINS(log->toPlainText(), "Models fighting");
        FYRD_VERIFY_CONTAINS(log->toHtml(), "<a href=\"charge\">");

        fyrd.press(QKeySequence::Undo);
        QCOMPARE(battle.now().question().kind, Kind::Choice);
        QVERIFY(!fyrd.find<QTextBrowser>("Log")->toPlainText().contains("Models fighting"));
    }

    void aDragStopsAtTheUnitsReachAndAChargeAtContact()
    {
        WindowDriver fyrd;
        const LiveBattle &battle = beginRefereed(fyrd, gebursAtBay());
        fyrd.drag({30, 40}, {58, 40});
        QCOMPARE(battle.account().events.last().text.section(u' ', 0, 2), "a marched 10");
        fyrd.press(QKeySequence::Undo);
        fyrd.drag({30, 40}, {31, 28});
        fyrd.clickButton("Stand");
        FYRD_VERIFY_CONTAINS(linesOf(battle.account()).join(u' '), "a charged 8 cm at d.");
    }

    void thePlayersCanOverrideAnything()
    {
        WindowDriver fyrd;
        const LiveBattle &battle = beginRefereed(fyrd, gebursAtBay());
        fyrd.press(Qt::Key_O);
        fyrd.drag({30, 29}, {50, 10});
        for (const char *button : {"Lose a model", "Pinned", "Turn Right", "Other Side"})
            fyrd.clickButton(button);
        const Unit changed = *battle.now().table().unit("d");
        QVERIFY(distance(*changed.position, {50, 10}) < 1);
        QCOMPARE(qRound(changed.facing), 195);
        QCOMPARE(changed.state, (UnitState{.lost = 1, .conditions = {{"pinned", 1}}}));
        QCOMPARE(battle.now().question().side, Role::Defender);
    }

    void badDiceAreRefusedAndACountWillDo()
    {
        WindowDriver fyrd;
        const LiveBattle &battle = beginRefereed(fyrd, gebursAtBay(), {{"Who rolls", "We do, and type the dice"}});
        fyrd.click({30, 29});
        fyrd.clickButton("Stand");
        fyrd.press(Qt::Key_7);
        FYRD_VERIFY_CONTAINS(textOf(fyrd, "Particulars"), "from 1 to 6");
        for (const Qt::Key key : {Qt::Key_5, Qt::Key_2, Qt::Key_5, Qt::Key_1, Qt::Key_Return})
            fyrd.press(key);
        QCOMPARE(battle.now().table().unit("d")->state.lost, 1);
    }

    void secretsWaitForTheUmpire()
    {
        WindowDriver fyrd;
        Scenario scenario = gebursAtBay();
        scenario.unit("e")->arrives = Arrival{.turn = 1, .on = 6};
        scenario.force(Role::Defender)->secretReserves = true;
        beginRefereed(fyrd, scenario, {{"Who rolls", "We do, and type the dice"}});
        QCOMPARE(textOf(fyrd, "Waiting for"), "Roll a die for something that is still secret.");
        fyrd.clickButton("2");
        const QTextBrowser *log = fyrd.find<QTextBrowser>("Log");
        QVERIFY(!log->toPlainText().contains("arrive"));
        QCOMPARE(fyrd.find<QListView>("Defender: units")->model()->rowCount(), 1);
        fyrd.window.battlePage().findChild<QAction *>("secret")->trigger();
        FYRD_VERIFY_CONTAINS(log->toPlainText(), "e did not arrive");
        QCOMPARE(fyrd.find<QListView>("Defender: units")->model()->rowCount(), 2);
    }

    void aDistanceIsWrittenClearOfTheUnits()
    {
        const Table table(game(), gebursAtBay());
        const QPointF unit = table.bodies.first().centre();
        // An arrow passes the unit closely, on either side and in either direction.
        for (const double aside : {-4.0, 4.0}) {
            for (const double along : {-6.0, 6.0}) {
                const QLineF arrow(unit + QPointF(aside, -along), unit + QPointF(aside, along));
                const QPointF place = calloutPlace(table, arrow, 0.12);
                QVERIFY(!table.bodyAt(place));
                QVERIFY(distance(place, arrow.center()) < 12);
            }
        }
    }

    void bothSidesDeploy()
    {
        WindowDriver fyrd;
        Scenario scenario = gebursAtBay();
        scenario.unit("a")->position.reset();
        scenario.unit("d")->position.reset();
        const LiveBattle &battle = beginRefereed(fyrd, scenario, {{"Attacker", "Fyrd (cunning)"}});
        fyrd.click({50, 25}); // Outside the zone, so it goes to the nearest place in it.
        QVERIFY(settled(battle).kind == Kind::Place);
        FYRD_VERIFY_CONTAINS(textOf(fyrd, "Particulars"), "from the south edge");
        fyrd.clickButton("Carry It Out");
        QCOMPARE(battle.now().standing().turn, 1);
        QVERIFY(battle.now().table().unit("a")->position->y() > 50);
    }
};

FYRD_SUITE(RefereePageTest);

} // namespace fyrd::test

#include "RefereePageTest.moc"
