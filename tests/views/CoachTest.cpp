#include "model/base/Numbers.h"
#include "model/table/Box.h"
#include "model/table/PlaceText.h"
#include "tests/support/BattleDriver.h"
#include "tests/support/Skirmish.h"
#include "tests/support/Suite.h"
#include "views/battle/BattlePage.h"

#include <QCoreApplication>
#include <QLineEdit>
#include <QRgb>
#include <QSettings>
#include <QTest>
#include <QTextBrowser>

namespace fyrd::test {

class CoachTest : public QObject {
    Q_OBJECT

    using Kind = Question::Kind;

    static QRgb colourAt(const WindowDriver &fyrd, QPointF place)
    {
        return fyrd.board->grab().toImage().pixel(fyrd.pixelAt(place));
    }

private slots:
    void init() { QSettings().remove("referee"); }
    void cleanup() { init(); }

    void whatIfWorksOutOfTurnAndOutOfReach()
    {
        WindowDriver fyrd;
        const LiveBattle &battle = beginRefereed(fyrd, gebursAtBay());
        fyrd.clickButton("What If");
        fyrd.click({55, 55});
        fyrd.click({8, 5});
        fyrd.pointAt({30, 40});
        const QString badge = textOf(fyrd, "Odds badge");
        FYRD_VERIFY_CONTAINS(badge, "nearer");
        FYRD_VERIFY_CONTAINS(badge, formatChance(battle.now().whatIf("e", "a").first().odds.first().chance));

        fyrd.click({30, 40});
        QVERIFY(!fyrd.window.battlePage().isVisible());
        QCOMPARE(battle.journal().present(), 0);
    }

    void aDragShowsWhatCouldAttackThere()
    {
        WindowDriver fyrd;
        beginRefereed(fyrd, gebursAtBay());
        fyrd.hold({30, 40}, {34, 39});
        FYRD_VERIFY_CONTAINS(textOf(fyrd, "Odds badge"), "d could charge it now");
        fyrd.pointAt({36, 48}, Qt::LeftButton);
        FYRD_VERIFY_CONTAINS(textOf(fyrd, "Odds badge"), "No enemy could attack it there.");
    }

    void threatsShadeOnlyWhatTheEnemyReaches()
    {
        WindowDriver fyrd;
        beginRefereed(fyrd, gebursAtBay());
        const QRgb near = colourAt(fyrd, {37, 25});
        const QRgb far = colourAt(fyrd, {55, 52});
        fyrd.clickButton("Threats");
        QCOMPARE_NE(colourAt(fyrd, {37, 25}), near);
        QCOMPARE(colourAt(fyrd, {55, 52}), far);
    }

    void eachReactionHasItsOdds()
    {
        WindowDriver fyrd;
        const LiveBattle &battle = beginRefereed(fyrd, gebursAtBay());
        fyrd.click({30, 29});
        QCOMPARE_GT(battle.now().question().options.size(), 1);
        for (const Question::Option &option : battle.now().question().options) {
            FYRD_VERIFY_CONTAINS(option.odds, option.id == "flee" ? "gets away" : "%");
            FYRD_VERIFY_CONTAINS(textOf(fyrd, "Particulars"), option.odds);
        }
    }

    void threeOrdersAreSuggestedAndAnyMayBeTaken()
    {
        WindowDriver fyrd;
        const LiveBattle &battle = beginRefereed(fyrd, shipped("pitched-battle"));
        fyrd.clickButton("Suggest");
        settled(battle);
        const QList<Plan> plans = battle.proposals();
        QCOMPARE(plans.size(), 3);
        QVERIFY(std::ranges::is_sorted(plans, std::greater(), &Plan::winningChance));
        for (const Plan &plan : plans) {
            QVERIFY(!plan.reason.isEmpty() && plan.winningChance > 0.2 && plan.winningChance < 0.8);
            FYRD_VERIFY_CONTAINS(textOf(fyrd, "Particulars"), plan.reason);
        }
        fyrd.press(Qt::Key_3);
        fyrd.press(Qt::Key_Return);
        QCOMPARE(battle.journal().steps().last().replies.first(), plans[2].reply);
    }

    void suggestAndEnterAnswerEveryKindOfQuestion()
    {
        WindowDriver fyrd;
        Scenario scenario = gebursAtBay();
        scenario.unit("e")->position.reset();
        const LiveBattle &battle = beginRefereed(fyrd, scenario, {{"Who rolls", "We do, and type the dice"}});
        QSet<Kind> answered;
        for (int steps = 1; answered.size() < 4 && settled(battle).kind != Kind::None; ++steps) {
            answered << battle.now().question().kind;
            if (steps == 2) {
                fyrd.click({30, 29});
                continue;
            }
            fyrd.clickButton("Suggest");
            settled(battle);
            fyrd.press(Qt::Key_Return);
            QCOMPARE(battle.journal().present(), steps);
        }
        QCOMPARE(answered.size(), 4);
    }

    void fyrdRollsItsOrderCheckBeforeItSaysWhereTheFiguresGo()
    {
        WindowDriver fyrd;
        const LiveBattle &battle = beginRefereed(fyrd, shipped("pitched-battle"),
                                                 {{"Attacker", "Fyrd (steady)"}, {"Defender", "Fyrd (steady)"}});
        int failedChecks = 0;
        while (failedChecks < 2 && settled(battle).kind != Kind::None) {
            QVERIFY(battle.isPaused());
            const QString told = textOf(fyrd, "On the table");
            for (const ToldEvent &event : battle.latestEvents()) {
                failedChecks += event.text.contains("did not obey");
                const std::optional<QPointF> place
                    = event.how ? battle.now().table().unit(event.unit)->position : std::nullopt;
                if (place && battle.now().table().unit(event.unit)->state.lost == 0)
                    FYRD_VERIFY_CONTAINS(told, describePlace(battle.now().table().board.rect(), *place,
                                                             directionOf(battle.now().table().unit(event.unit)->facing),
                                                             LengthUnit::Centimetre)
                                                   .section(u',', 0, 0));
            }
            fyrd.press(Qt::Key_Return);
        }
        QCOMPARE_GE(failedChecks, 2);
    }

    void aPushBackAndItsLossesAreInstructions()
    {
        WindowDriver fyrd;
        beginRefereed(fyrd, gebursAtBay(), {{"Who rolls", "We do, and type the dice"}});
        fyrd.click({30, 29});
        fyrd.clickButton("Stand");
        for (const Qt::Key key : {Qt::Key_5, Qt::Key_2, Qt::Key_5, Qt::Key_1, Qt::Key_Return})
            fyrd.press(key);

        FYRD_VERIFY_CONTAINS(textOf(fyrd, "On the table"), "d gave ground. Take off 1, leaving 5. Put its centre");
    }

    void aDragThatGoesNowhereCostsNothing()
    {
        WindowDriver fyrd;
        Scenario scenario = gebursAtBay();
        scenario.terrain << pieceAt("hall", "building", {20, 41.51, 20, 8});
        const LiveBattle &battle = beginRefereed(fyrd, scenario);
        fyrd.drag({30, 40}, {30, 45});
        QCOMPARE(battle.journal().present(), 0);
        QVERIFY(!battle.now().table().unit("a")->state.activated);
    }

    void oneSideMayRollItsOwnDice()
    {
        WindowDriver fyrd;
        const LiveBattle &battle
            = beginRefereed(fyrd, gebursAtBay(), {{"Who rolls", "The attacker does, and Fyrd rolls for the defender"}});
        fyrd.click({30, 29});
        fyrd.clickButton("Stand");
        int rolls = 0;
        for (; settled(battle).kind == Kind::Dice; ++rolls) {
            QCOMPARE(battle.now().question().side, Role::Attacker);
            fyrd.clickButton("Roll for Me");
        }
        QCOMPARE_GT(rolls, 0);
        QVERIFY(std::ranges::count(battle.account().events, EventKind::Melee, &ToldEvent::kind) > 0);
    }

    void keepingCountHasTheRefereesOddsInAMultipleCombat()
    {
        Scenario scenario = gebursAtBay();
        scenario.force(Role::Defender)->units << unitAt("f", "aulue", {41, 29});
        WindowDriver fyrd;
        LiveBattle &battle = beginRefereed(fyrd, scenario, {{"Who rolls", "We do, and type the dice"}});
        const double alone = battle.now().whatIf("f", "a").first().odds.first().chance;
        fyrd.click({30, 29});
        fyrd.clickButton("Stand");
        // Nobody falls, so the melee goes on.
        for (const Qt::Key key : {Qt::Key_3, Qt::Key_2, Qt::Key_1})
            fyrd.press(key);
        while (settled(battle).kind == Kind::Dice)
            FYRD_VERIFY_OK(battle.answer(Rolled{QList<int>(battle.now().question().dice, 1)}));
        QCOMPARE(battle.now().standing().melees.size(), 1);
        QCOMPARE_NE(battle.now().whatIf("f", "a").first().odds.first().chance, alone);

        const auto badgeOf = [&](const QString &tool) {
            fyrd.board = fyrd.find<BoardView>("Battlefield");
            fyrd.clickButton(tool);
            fyrd.click({55, 55});
            fyrd.click({41, 29});
            fyrd.pointAt(*battle.now().table().unit("a")->position);
            return textOf(fyrd, "Odds badge");
        };
        const QString refereed = badgeOf("What If");
        FYRD_VERIFY_CONTAINS(refereed, "%");
        fyrd.window.battlePage().findChild<QAction *>("table")->trigger();
        QCoreApplication::processEvents();
        QCOMPARE(badgeOf("Odds"), refereed);
    }
};

FYRD_SUITE(CoachTest);

} // namespace fyrd::test

#include "CoachTest.moc"
