#include "model/counting/Counting.h"
#include "model/game/BattleRules.h"
#include "model/table/Kinds.h"
#include "model/table/Wounds.h"
#include "tests/support/ClubTable.h"
#include "tests/support/Suite.h"

#include <QTest>

#include <cmath>

namespace fyrd::test {

/// Flagrant Coasts in whole battles.
class CoastsPlayTest : public QObject {
    Q_OBJECT

    using enum CommanderKind;

    /// Two Captains' Groups and two more stand far off, so that nobody is the last, and no half of the points is lost.
    static Scenario tableWith(QStringList attackers, QStringList defenders, const QByteArray &rest = {})
    {
        return clubTable("coasts", attackers << "y* marines 10 44 34" << "z marines 10 38 34",
                         defenders << "w* marines 10 44 2" << "x marines 10 38 2", rest);
    }

    /// The attacker's "a" and "b" have formed a wall, and it is his go in the second turn.
    static Umpire withWall(const QStringList &defenders)
    {
        Umpire umpire(tableWith({"a footmen 10 10 24", "b footmen 10 16 24"}, defenders));
        for (const char *unit : {"a", "b"}) {
            umpire.order(unit, "form-up");
            umpire.roll({32});
        }
        umpire.standUntil(2, Role::Attacker);
        return umpire;
    }

private slots:
    void anAttackRoutsAsOftenAsItsOddsSay_data()
    {
        QTest::addColumn<QString>("attacker");
        QTest::addColumn<QString>("defender");
        QTest::newRow("at the Defiant") << "skirmishers 10" << "horsemen 6";
        QTest::newRow("at the Elusive") << "horsemen 6" << "skirmishers-small 5";
        QTest::newRow("at a small Group") << "marines 10" << "marines-small 5";
    }

    void anAttackRoutsAsOftenAsItsOddsSay()
    {
        QFETCH(const QString, attacker);
        QFETCH(const QString, defender);
        constexpr int battles = 20'000;
        // Nobody may shoot or move, so the one attack is all that happens.
        const Scenario scenario = tableWith({"a " + defender + " 10 20"}, {"d " + attacker + " 10 11"},
                                            "'turns': 1, 'effects': [{'id': 'e', 'forbids': ['shoot', 'run']}]");
        const BattleTotals totals = totalsOf(scenario, {Hold, Rush}, battles);
        const Odds odds = requestFor("coasts/attack attacker.group=" + attacker.section(u' ', 0, 0)
                                     + " defender.group=" + defender.section(u' ', 0, 0))
                              .solve()
                              .value();
        for (const auto &[unit, words] : {std::pair(0, "DefenderRouted"), {3, "attackerRouted"}}) {
            double exact = 0;
            for (const Outcome &outcome : odds.outcomes)
                exact += outcome.key.contains(words) ? outcome.chance : 0;
            QCOMPARE_LE(std::abs(1 - totals.share(totals.fates[unit].survivals) - exact),
                        0.001 + 4 * std::sqrt(exact * (1 - exact) / battles));
        }
    }

    void aFailedRallyCostsAPointAndARetreatButNotTheTurn()
    {
        Umpire umpire(tableWith({"a marines 10 10 26"}, {"d marines 10 10 18"}));
        umpire.order("a", "charge", "d");
        umpire.roll({66, 4, 0, 32});
        QVERIFY(umpire.is("d", "shaken"));
        QVERIFY(isNear(umpire.placeOf("d"), {10, 14}));
        umpire.standUntil(1, Role::Defender);
        FYRD_VERIFY_CONTAINS(umpire.question().text, "d: roll 2D6 for Resolve");
        umpire.roll({12});
        QCOMPARE(umpire.woundsOf("d"), 9);
        QVERIFY(isNear(umpire.placeOf("d"), {10, 10}));
        QCOMPARE(umpire.question().side, Role::Defender);
        QVERIFY(umpire.unit("d").state.activated);
    }

    void theCaptainHelpsAndHisRoutShakesAll()
    {
        Umpire umpire(clubTable("coasts", {"a* marines 10 10 26", "b marines 10 40 30"},
                                {"d* skirmishers-small 5 10 18", "e marines 10 20 10", "f marines 10 40 10"}));
        umpire.order("a", "charge", "d");
        umpire.roll({66});
        umpire.say(Chosen{"no"});
        umpire.roll({4, 2});
        FYRD_VERIFY_CONTAINS(umpire.question().text, "a: roll 2D6 for Resolve");
        umpire.roll({66, 66, 11});
        QVERIFY(!umpire.is("e", "shaken"));
        QVERIFY(umpire.is("f", "shaken"));
    }

    void theLastGroupTestsWithUnderHalfItsPoints()
    {
        Umpire umpire(clubTable("coasts", {"a* marines 10 10 26", "b marines 10 40 30"},
                                {"d marines-small 5 10 18", "e* skirmishers 10 40 10"}));
        umpire.order("a", "charge", "d");
        umpire.roll({66, 12, 0});
        // The Captain's +1 and the -1 for the points cancel.
        FYRD_VERIFY_CONTAINS(umpire.question().text, "e: roll 2D6 for Resolve, 5 or more");
    }

    void aBlockedRetreatRollsADie()
    {
        Umpire umpire(
            tableWith({"a marines 10 10 26"}, {"d marines 10 10 18"},
                      "'terrain': [{'id': 't', 'kind': 'building', 'x': 10, 'y': 14, 'width': 8, 'depth': 3}]"));
        umpire.order("a", "charge", "d");
        umpire.roll({66, 4, 0, 32, 3});
        QCOMPARE(umpire.woundsOf("d"), 7);
    }

    void anObstacleStopsAMoveAndGivesCover()
    {
        const QByteArray wall
            = "'terrain': [{'id': 't', 'kind': 'obstacle', 'x': 10, 'y': 21, 'width': 12, 'depth': 0.5}]";
        Umpire moving(tableWith({"a marines 10 10 26"}, {}, wall));
        moving.move("a", 0);
        moving.roll({66});
        QVERIFY(std::abs(moving.placeOf("a").y() - 22.23) < 0.03);
        moving.standUntil(2, Role::Attacker);
        moving.move("a", 0);
        moving.roll({66});
        QCOMPARE_LT(moving.placeOf("a").y(), 15);

        Umpire attacking(tableWith({"a marines 10 10 26"}, {"d marines 10 10 18"}, wall));
        QCOMPARE(attacking.order("a", "charge", "d"), QString());
        attacking.roll({66});
        FYRD_VERIFY_CONTAINS(attacking.question().text, "again for cover");
    }

    void sightReachesThreeInchesIntoAWood()
    {
        const QByteArray wood = "'terrain': [{'id': 't', 'kind': 'obscuring', 'x': 10, 'y': 16, 'width': 18, 'depth': "
                                "12, 'shape': 'rectangle'}]";
        QCOMPARE(Umpire(tableWith({"a skirmishers 10 10 28"}, {"d marines 10 10 18.5"}, wood)).order("a", "shoot", "d"),
                 QString());
        FYRD_VERIFY_CONTAINS(
            Umpire(tableWith({"a skirmishers 10 10 28"}, {"d marines 10 10 17.5"}, wood)).order("a", "shoot", "d"),
            "No line of sight");
    }

    void theNimbleAreNotSlowed()
    {
        Umpire umpire(tableWith({"a skirmishers 10 6 24", "b marines 10 14 24"}, {},
                                "'terrain': [{'id': 't', 'kind': 'marsh', 'x': 10, 'y': 20, 'width': 18, 'depth': 12, "
                                "'shape': 'rectangle'}]"));
        for (const char *unit : {"a", "b"}) {
            umpire.move(unit, 0);
            umpire.roll({66});
        }
        QVERIFY(isNear(umpire.placeOf("a"), {6, 16}));
        QVERIFY(isNear(umpire.placeOf("b"), {14, 20}));
    }

    void theElusiveSlipAwayAndShoot()
    {
        Umpire umpire(tableWith({"a marines 10 10 26"}, {"d skirmishers 10 10 18"}));
        umpire.order("a", "charge", "d");
        umpire.roll({66});
        umpire.say(Chosen{"yes"});
        umpire.roll({34, 2, 66});
        QVERIFY(isNear(umpire.placeOf("d"), {10, 14}));
        QCOMPARE(umpire.woundsOf("a"), 11);
        QVERIFY(!umpire.story().contains("fought"));
        QVERIFY(std::abs(umpire.placeOf("a").y() - 18.97) < 0.03);
    }

    void theDefiantMeetAnAttackHalfway()
    {
        Umpire umpire(tableWith({"a marines 10 10 26"}, {"d horsemen 6 10 18"}));
        umpire.order("a", "charge", "d");
        umpire.roll({66, 34, 0});
        FYRD_VERIFY_CONTAINS(umpire.question().text, "d: roll 12 dice for 4 or more");
        QVERIFY(std::abs(umpire.placeOf("d").y() - 20.72) < 0.03);
    }

    void closeOrderLastsUntilTheNextOrder()
    {
        Umpire umpire(tableWith({"a footmen 10 10 26"}, {"d marines 10 10 19"}));
        umpire.order("a", "close-order");
        umpire.roll({66});
        umpire.standUntil(1, Role::Defender);
        umpire.order("d", "shoot", "a");
        umpire.roll({66, 6, 66});
        QCOMPARE(umpire.woundsOf("a"), 10);
        umpire.standUntil(2, Role::Attacker);
        umpire.move("a", 180);
        umpire.roll({66});
        QVERIFY(!umpire.is("a", "close-order"));
    }

    void aWallMovesAsOneAtHalfSpeed()
    {
        Umpire umpire = withWall({});
        umpire.move("a", 0);
        umpire.roll({66});
        QVERIFY(isNear(umpire.placeOf("a"), {10, 20}));
        QVERIFY(isNear(umpire.placeOf("b"), {16, 20}));
        QVERIFY(umpire.unit("b").state.activated);
    }

    void aWallBreaksThroughOneGroup()
    {
        Umpire umpire = withWall({"d marines 10 10 16"});
        umpire.standUntil(2, Role::Defender);
        umpire.order("d", "charge", "a");
        umpire.roll({66, 9, 0});
        QCOMPARE(umpire.woundsOf("a"), 9);
        FYRD_VERIFY_CONTAINS(umpire.question().text, "a: roll 2D6 −1");
        umpire.roll({22});
        FYRD_VERIFY_CONTAINS(umpire.question().text, "b: roll 2D6 for Resolve");
        umpire.roll({66});
        QVERIFY(umpire.is("a", "shaken"));
        QVERIFY(!umpire.is("b", "shieldwall"));
    }

    void aWallEnvelopsWithAllItsDiceAndDissolves()
    {
        Umpire umpire = withWall({"d marines 10 10 18.5"});
        umpire.order("a", "envelop", "d");
        FYRD_VERIFY_CONTAINS(umpire.question().text, "7 or more");
        umpire.roll({34});
        FYRD_VERIFY_CONTAINS(umpire.question().text, "24 dice");
        umpire.roll({0, 0});
        QVERIFY(!umpire.is("a", "shieldwall") && !umpire.is("b", "shieldwall"));
    }

    void twoWallsSpreadTheirHits()
    {
        Umpire umpire = withWall({"d footmen 10 10 18.5", "e footmen 10 16 18.5"});
        for (const char *unit : {"d", "e"})
            umpire.say(Amendment{.item = unit, .flipped = "shieldwall"});
        umpire.order("a", "charge", "d");
        umpire.roll({66, 11, 0, 66, 66});
        QCOMPARE(umpire.woundsOf("d"), 10);
        QCOMPARE(umpire.woundsOf("e"), 11);
        QVERIFY(isNear(umpire.placeOf("a"), {10, 24}));
    }

    void aCountedFightEntersEveryGroupThatItShook()
    {
        const GameSystem &coasts = **clubSystems().game("coasts");
        Scenario counted = beginBattle(coasts, clubTable("coasts", {"a* marines 10 10 26", "b marines 10 40 30"},
                                                         {"d* marines-small 5 10 4", "e marines 10 40 4"}));
        const Fight fight{"a", "d"};
        Moment now = coasts.battleRules()->stage(counted, fight).value();
        BattleAccount account = now->news();
        for (const Reply &reply :
             QList<Reply>{Rolled{{6, 6}}, RollResult{12}, RollResult{2}, Rolled{{6, 6}}, Rolled{{1, 1}}}) {
            now = now->after(reply).value();
            account.append(now->news());
        }
        enterFight(counted, fight, now->table(), account);
        QCOMPARE(woundsLeftOf(troopOf(coasts, counted, *counted.unit("a")), *counted.unit("a")), 11);
        QCOMPARE(counted.unit("d")->modelsLeft(), 0);
        QVERIFY(counted.unit("e")->state.conditions.contains("shaken"));
        QCOMPARE(counted.unit("e")->position, QPointF(40, 4) * 2.54);
    }
};

FYRD_SUITE(CoastsPlayTest);

} // namespace fyrd::test

#include "CoastsPlayTest.moc"
