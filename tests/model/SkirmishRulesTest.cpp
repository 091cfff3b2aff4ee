#include "model/base/Files.h"
#include "model/base/JsonReader.h"
#include "model/table/ReachRules.h"
#include "tests/support/ClubTable.h"
#include "tests/support/Suite.h"

#include <QJsonObject>
#include <QTest>

namespace fyrd::test {

/// The rules by which a game that is only data is played.
class SkirmishRulesTest : public QObject {
    Q_OBJECT

    using enum CommanderKind;

    static QString faultOf(const LooseGame &loose, const Scenario &scenario)
    {
        const auto battle = prepareBattle(*loose.game, scenario);
        if (!battle)
            return battle.error();
        return simulate(**battle, {.battles = 50, .threads = 2}) ? QString() : (*battle)->fault();
    }

    static Engagement engagementOf(const Scenario &scenario, const QString &procedure)
    {
        const Table table(clubSystems().gameOf(scenario), scenario);
        const QList<Engagement> all = table.game->reachRules()->engagements(table, table.bodies.first(),
                                                                            table.bodies.last(), scenario.board.unit);
        return *std::ranges::find(all, procedure, &Engagement::procedure);
    }

private slots:
    /// The shares come from a second program, which was written apart from this one.
    void theFixedCommandersWinAsTheyShould()
    {
        const QJsonObject tables
            = parseJsonObject(readFile(dataPath("skirmish/expected.json")).value()).value()["shares"].toObject();
        QCOMPARE(tables.size(), 10);
        for (const QString &name : tables.keys()) {
            const QJsonObject pairings = tables[name].toObject();
            for (const QString &pairing : pairings.keys()) {
                const Shares shares = totalsOf(skirmishSample(name),
                                               {*commanderIds.parse(pairing.section(u'/', 0, 0)),
                                                *commanderIds.parse(pairing.section(u'/', 1))},
                                               4000)
                                          .shares();
                for (const Role side : {Role::Attacker, Role::Defender})
                    QVERIFY2(std::abs(shares.of(side) - pairings[pairing][roleIds(side)].toDouble()) < 0.03,
                             qPrintable(name + u' ' + pairing));
            }
        }
    }

    void aMovePaysForGroundOnceAndStopsShort()
    {
        // The marsh and the wood overlap from 24 to 26. Billmen move 8, and keep 3 from an enemy.
        Umpire umpire(clubTable(
            "harrying", {"a billmen 12 10 28", "b billmen 12 30 28", "c billmen 12 40 28"}, {"d billmen 12 30 18"},
            "'terrain': [{'id': 't', 'kind': 'marsh', 'x': 10, 'y': 25, 'width': 8, 'depth': 2, 'shape': 'rectangle'},"
            " {'id': 'u', 'kind': 'forest', 'x': 10, 'y': 25, 'width': 8, 'depth': 2, 'shape': 'rectangle'},"
            " {'id': 'v', 'kind': 'building', 'x': 40, 'y': 22, 'width': 4, 'depth': 2}]"));
        for (const char *unit : {"a", "b", "c"}) {
            QCOMPARE(umpire.move(unit, 0), QString());
            umpire.roll({1});
        }
        QVERIFY(isNear(umpire.placeOf("a"), {10, 22}));
        QVERIFY(isNear(umpire.placeOf("b"), {30, 23}));
        QVERIFY(isNear(umpire.placeOf("c"), {40, 24}));
    }

    void aChargerFightsOnceAndGoesBack()
    {
        Umpire umpire(clubTable("harrying", {"a billmen 12 20 28"}, {"d billmen 12 20 19"}));
        umpire.order("a", "charge", "d");
        umpire.roll({1, 1, 0, 0});
        QCOMPARE(umpire.woundsOf("d"), 11);
        QVERIFY(isNear(umpire.placeOf("a"), {20, 24}));
        QCOMPARE(umpire.question().side, Role::Defender);
    }

    void aChargerSlidesPastWhatIsInItsWay()
    {
        const QByteArray post = "'terrain': [{'id': 't', 'kind': 'lake', 'x': 20, 'y': 24, 'width': 0.6, 'depth': 0.6, "
                                "'shape': 'rectangle'}]";
        Umpire slides(clubTable("harrying", {"a billmen 12 20 28"}, {"d billmen 12 20 19"}, post));
        QCOMPARE(slides.order("a", "charge", "d"), QString());
        Umpire blocked(clubTable("harrying", {"a billmen 12 20 28"}, {"d billmen 12 20 19"},
                                 QByteArray(post).replace("'width': 0.6", "'width': 12")));
        FYRD_VERIFY_CONTAINS(blocked.order("a", "charge", "d"), "no straight line");
    }

    void aRetreatIsHalfAMoveAndTheEdgeRouts()
    {
        for (const int y : {19, 4}) {
            Umpire umpire(clubTable("harrying", {QString("a billmen 12 20 %1").arg(y + 9)},
                                    {QString("d billmen 12 20 %1").arg(y), "e billmen 12 40 4"}));
            umpire.order("a", "charge", "d");
            umpire.roll({1, 2, 0, 1});
            QCOMPARE(umpire.woundsOf("d"), y == 4 ? 0 : 10);
            QCOMPARE(umpire.is("d", "shaken"), y != 4);
            QVERIFY(y == 4 || isNear(umpire.placeOf("d"), {20, 15}));
            QVERIFY(isNear(umpire.placeOf("a"), {20, y + 2.0}));
        }
    }

    void aShakenUnitOnlyRecovers()
    {
        Umpire umpire(clubTable("harrying", {"a billmen 12 20 28"}, {"d billmen 12 20 19"}));
        umpire.order("a", "charge", "d");
        umpire.roll({1, 2, 0, 1});
        FYRD_VERIFY_CONTAINS(umpire.move("d", 0), "shaken");
        QCOMPARE(umpire.order("d", "stand"), QString());
        QVERIFY(!umpire.is("d", "shaken"));
        QCOMPARE(umpire.now->standing().turn, 2);
    }

    void aFailedOrderEndsTheTurnOnlyIfTheGameSaysSo()
    {
        const Scenario scenario
            = clubTable("harrying", {"a billmen 12 10 28", "b billmen 12 30 28"}, {"d billmen 12 20 4"});
        const auto lenient = alteredGame("harrying", "system.json", "\"side\"", "\"unit\"");
        for (const GameSystem *played :
             {&clubSystems().gameOf(scenario), static_cast<const GameSystem *>(lenient->game.get())}) {
            Umpire umpire(scenario, played);
            umpire.move("a", 0);
            umpire.roll({0});
            QCOMPARE(umpire.question().side, played == lenient->game.get() ? Role::Attacker : Role::Defender);
        }
    }

    void aSideIsDrawnByItsUnitsStillToAct()
    {
        Umpire umpire(
            clubTable("matchlock", {"a pikes 8 20 80", "b pikes 8 50 80", "c pikes 8 80 80"}, {"d pikes 8 20 10"}));
        QCOMPARE(umpire.question().results->exactly(int(Role::Attacker)), 0.75);
        umpire.roll({int(Role::Attacker)});
        umpire.order("a", "stand");
        QCOMPARE(umpire.question().results->exactly(int(Role::Attacker)), 2.0 / 3);
        umpire.roll({int(Role::Defender)});
        umpire.order("d", "stand");
        QCOMPARE(umpire.question().kind, Question::Kind::Order);
    }

    void anOpposedRollHurtsOnlyItsLoser()
    {
        const Scenario scenario = clubTable("matchlock", {"a pikes 8 20 50"}, {"d pikes 8 20 40"});
        Umpire umpire(scenario);
        umpire.roll({int(Role::Attacker)});
        umpire.order("a", "charge", "d");
        umpire.roll({1});
        // The charger has +1, so he wins 21 rolls of 36, and ties 5.
        QVERIFY(std::abs(umpire.question().results->exactly(0) - 15.0 / 36) < 1e-9);
        const Moment asked = umpire.now;
        umpire.roll({0});
        QVERIFY(std::abs(umpire.question().results->exactly(0) - 5.0 / 15) < 1e-9);
        umpire.now = asked;
        umpire.roll({1});
        FYRD_VERIFY_CONTAINS(umpire.question().text, "Nerve");

        const Odds odds = engagementOf(scenario, "push").request(clubSystems().gameOf(scenario), {}).solve().value();
        QVERIFY(std::abs(odds.tally("chargerLosses")->distribution.atLeast(1) - 10.0 / 36) < 1e-9);
    }

    void modelsFollowTheWounds()
    {
        Umpire umpire(clubTable("lanterns", {"a fusiliers 5 20 30"}, {"d trolls 3 20 10"}));
        umpire.roll({6, 1});
        umpire.move("a", 0, 2, "move-and-shoot", "d");
        umpire.roll({4});
        QCOMPARE(umpire.woundsOf("d"), 5);
        QCOMPARE(umpire.unit("d").modelsLeft(), 2);
        FYRD_VERIFY_CONTAINS(umpire.now->standing().score.join(u' '), "(Attacker) would win");
    }

    void aResultThatTheDiceCantGiveIsRefused()
    {
        Umpire umpire(clubTable("harrying", {"a bowmen 12 20 28"}, {"d billmen 12 20 19"}));
        umpire.order("a", "shoot", "d");
        QVERIFY(!umpire.say(RollResult{2}).isEmpty());
        QVERIFY(!umpire.say(Rolled{{3}}).isEmpty());
        QCOMPARE(umpire.say(RollResult{1}), QString());
    }

    void theBoardAndTheRefereeTellAProgramTheSame()
    {
        const Scenario scenario = clubTable("harrying", {"a bowmen 12 20 30"}, {"d billmen 12 20 17.5"},
                                            "'terrain': [{'id': 't', 'kind': 'wall', 'x': 20, 'y': 20, 'width': 8, "
                                            "'depth': 0.5}], 'effects': [{'id': 'e', 'role': 'attacker', 'aim': -1}]");
        const Engagement shot = engagementOf(scenario, "volley");
        QCOMPARE(shot.inputs.value("distance"), InputValue(11));
        QCOMPARE(shot.inputs.value("cover"), InputValue(true));
        QCOMPARE(shot.inputs.value("shooter.started"), InputValue(12));
        const Distribution onBoard
            = shot.request(clubSystems().gameOf(scenario), {}).solve().value().tally("targetLosses")->distribution;

        // Twelve dice hit on 4, and three hits fell a man.
        QVERIFY(std::abs(onBoard.exactly(4) - 1.0 / 4096) < 1e-12);
        Umpire umpire(scenario);
        umpire.order("a", "shoot", "d");
        umpire.roll({1});
        QVERIFY(std::abs(umpire.question().results->mean() - onBoard.mean()) < 1e-12);
    }

    void aChargeReadsTheGroundAtContact()
    {
        const QByteArray hill = "'terrain': [{'id': 't', 'kind': 'hill', 'x': 20, 'y': 15, 'width': 12, 'depth': 10, "
                                "'shape': 'rectangle'}]";
        const auto isUphill = [&](const char *defender) {
            return engagementOf(clubTable("harrying", {"a billmen 12 20 25"}, {defender}, hill), "fray")
                .inputs.value("defender.uphill");
        };
        QCOMPARE(isUphill("d billmen 12 20 19"), InputValue(true));
        QCOMPARE(isUphill("d billmen 12 20 16"), InputValue(false));
    }

    void anEffectThatNamesNoStatIsListed()
    {
        const Scenario scenario
            = clubTable("lanterns", {"a wardens 5 20 30"}, {"d wardens 5 20 4"},
                        "'effects': [{'id': 'e', 'name': 'Mud', 'move': -2, 'defence': 1, 'combat': 1}]");
        const QStringList ignored = prepareBattle(clubSystems().gameOf(scenario), scenario).value()->ignored();
        QCOMPARE(ignored, {"What “Mud” adds to combat, which the game has no stat for."});
        Umpire umpire(scenario);
        umpire.roll({6, 1});
        umpire.move("a", 0);
        QVERIFY(isNear(umpire.placeOf("a"), {20, 24}));
    }

    void aGameInInchesTouchesAtHalfAnInch()
    {
        for (const double length : {2.45, 2.55}) {
            Umpire umpire(clubTable("harrying", {"a billmen 12 20 30"}, {"d billmen 12 20 4"},
                                    "'markers': [{'id': 'm', 'kind': 'token', 'x': 20, 'y': 26}]"));
            umpire.move("a", 0, length);
            umpire.roll({1});
            QCOMPARE(umpire.question().kind == Question::Kind::Choice, length > 2.5);
        }
    }

    void aFaultyPlayIsNamedAndLeavesTheGameItsBoard_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::addColumn<QString>("fault");
        const auto add = [](const char *file, const char *from, const char *to, const char *fault) {
            QTest::newRow(fault) << file << QByteArray(from).replace('\'', '"') << QByteArray(to).replace('\'', '"')
                                 << fault;
        };
        add("system.json", "'move': 'pace'", "'move': 'speed'", "play.move is “speed”");
        add("system.json", "'draw'", "'cards'", "play.sequence must be one of");
        add("system.json", "'gap'", "'gaps'", "play.gaps is not a key");
        add("system.json", "'procedure': 'push'", "'procedure': 'nerve'", "must have 2 side");
        add("system.json", "'procedure': 'volley'", "'procedure': 'push'", "must have a range");
        add("system.json", "'stats': [", "'stats': [{'id': 'wounds', 'name': 'W'},", "the stat “wounds”");
        add("procedures.json", "'routs'", "'flees'", "each of whose outcomes");
    }

    void aFaultyPlayIsNamedAndLeavesTheGameItsBoard()
    {
        QFETCH(const QString, file);
        QFETCH(const QByteArray, from);
        QFETCH(const QByteArray, to);
        QFETCH(const QString, fault);
        const auto loose = alteredGame("matchlock", file, from, to);
        QVERIFY(loose->game->hasBoard());
        FYRD_VERIFY_CONTAINS(loose->log.problems.join(u'\n'), fault);
        FYRD_VERIFY_CONTAINS(faultOf(*loose, clubTable("matchlock", {"a pikes 8 20 50"}, {"d pikes 8 20 40"})), fault);
    }

    void aProgramThatFailsStopsTheRunWithItsSituation()
    {
        const Scenario scenario = clubTable("harrying", {"a bowmen 12 20 28"}, {"d billmen 12 20 19"});
        const auto failing = alteredGame("harrying", "volley.dice", "output HITS /",
                                         "if TARGET_MODELS < 12 { HITS: NOTHING }\noutput HITS /");
        const QString fault = faultOf(*failing, scenario);
        FYRD_VERIFY_CONTAINS(fault, "volley.dice: line 4");
        FYRD_VERIFY_CONTAINS(fault, "Bowmen against Billmen");
        FYRD_VERIFY_CONTAINS(fault, "TARGET_MODELS = ");

        const auto endless = alteredGame("harrying", "volley.dice", "output HITS /",
                                         "loop A over {1..9999} { loop B over {1..9999} { C: A } }\noutput HITS /");
        FYRD_VERIFY_CONTAINS(faultOf(*endless, scenario), "volley.dice: line 4");

        // The referee stops there, and its commander doesn't.
        Umpire umpire(scenario, endless->game.get());
        QCOMPARE(std::get<GivenOrder>(umpire.now->advice(Steady, 1, {}).reply).order, "stand");
        umpire.order("a", "shoot", "d");
        umpire.roll({1});
        QCOMPARE(umpire.question().kind, Question::Kind::None);
        FYRD_VERIFY_CONTAINS(umpire.story(), "volley.dice: line 4");
    }

    void aUnitWithTooManyWoundsIsRefused()
    {
        const auto loose = alteredGame("lanterns", "troops.json", "\"vigour\": 6", "\"vigour\": 1000000");
        FYRD_VERIFY_CONTAINS(faultOf(*loose, clubTable("lanterns", {"a bombard 1 20 30"}, {"d trolls 3 20 10"})),
                             "999 wounds at most");
    }
};

FYRD_SUITE(SkirmishRulesTest);

} // namespace fyrd::test

#include "SkirmishRulesTest.moc"
