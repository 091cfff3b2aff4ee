#include "model/games/brytenwalda/rules/Charging.h"
#include "model/scenario/ScenarioFile.h"
#include "tests/support/Skirmish.h"

#include <QRandomGenerator>

namespace fyrd::test {

using namespace brytenwalda;

/// What the book leaves open about a whole battle, in the engine and the referee alike.
class RulingsTest : public QObject {
    Q_OBJECT

    using enum OrderKind;

    /// The units "a" and "d" are 7 cm apart. Each side has a chieftain behind, so no turn ends by itself.
    static Scenario faceOff(const QString &attacker, const QString &defender, const QString &setup = "pitched-battle")
    {
        return openTable({unitAt("a", attacker, {30, 40}), withHero(unitAt("lord", "gebur", {50, 55}))},
                         {unitAt("d", defender, {30, 30}), withHero(unitAt("king", "gebur", {10, 10}))}, setup);
    }

    static Moment refereed(const Scenario &scenario) { return game().battleRules()->referee(scenario).value(); }

    static Plan chargeOn(const Scenario &scenario)
    {
        return refereed(scenario)->plansFor({.unit = "a", .order = "charge", .target = "d"}).first();
    }

private slots:
    void aWallLastsTheWholeFightAndNobodyIsPushedAcrossIt()
    {
        Scenario scenario = faceOff("gebur", "gebur");
        scenario.terrain << pieceAt("wall", "wall", {22, 31.5, 16, 0.8});
        Skirmish battle(scenario);
        const Box behindTheWall = battle.unit("d").box;
        battle.play(battle.attack("a", Charge, "d"), {4, 1});
        FYRD_VERIFY_CONTAINS(battle.story(), "a beat d, by 12 to 9");
        QVERIFY(battle.unit("d").box == behindTheWall);

        // Having moved would cost a unit its wall, if that had not been settled already.
        battle.finishTurn();
        battle.unit("d").movedLately = true;
        battle.play({battle.indexOf("d")}, {4, 1});
        FYRD_VERIFY_CONTAINS(battle.story(), "d beat a, by 12 to 8");
        QVERIFY(battle.unit("d").box == behindTheWall);
    }

    void aHillLastsThoughTheFightIsPushedOffIt()
    {
        Scenario scenario = faceOff("gebur", "gebur");
        scenario.terrain << pieceAt("knoll", "hill", {27, 29, 6, 2});
        Skirmish battle(scenario);
        battle.play(battle.attack("a", Charge, "d"), {4, 1});
        QVERIFY(battle.unit("d").centre().y() < 29);
        battle.finishTurn();
        battle.play({battle.indexOf("d")}, {4, 1});
        FYRD_VERIFY_CONTAINS(battle.story(), "d beat a, by 12 to 8");
    }

    void aChargerSlidesPastACornerToTheLeft()
    {
        Scenario scenario = faceOff("gebur", "gebur");
        scenario.terrain << pieceAt("bog", "marsh", {29.5, 36, 1, 1});
        Skirmish battle(scenario);
        battle.play(battle.attack("a", Charge, "d"), {1, 2});
        QVERIFY(battle.unit("a").engaged);
        QVERIFY(battle.unit("a").centre().x() < 29);
        QVERIFY(std::abs(battle.unit("a").box.gapTo(battle.unit("d").box)) < tolerance);
        QCOMPARE(chargeOn(scenario).path.value().p2(), battle.unit("a").centre());

        scenario.terrain.last().size = {30, 1};
        QVERIFY(chargeOn(scenario).refusal);
    }

    void everyLegalChargeEndsTouchingItsTarget()
    {
        QRandomGenerator chance(11);
        const auto anywhere = [&](Role side) {
            Formation unit{{.profile = {.movement = 5}, .models = 1 + chance.bounded(12), .front = 5}, side};
            unit.box = Box({20 + chance.bounded(20.0), 20 + chance.bounded(20.0)}, directionOf(chance.bounded(360.0)),
                           unit.sizeWith(unit.front));
            return unit;
        };
        const Ground ground{.board = {0, 0, 60, 60}};
        int slides = 0;
        for (int table = 0; table < 3000; ++table) {
            const std::array units{anywhere(Role::Attacker), anywhere(Role::Defender), anywhere(Role::Defender)};
            const std::optional<Move> move = legalCharge({ground, units}, units[0], units[1]);
            if (!move)
                continue;
            QVERIFY(std::abs(move->to.gapTo(units[1].box)) <= tolerance);
            QVERIFY(move->to.gapTo(units[2].box) >= -tolerance);
            QVERIFY(move->length <= 10 + tolerance);
            slides += move->to == straightCharge(units[0], units[1]).to ? 0 : 1;
        }
        QVERIFY(slides > 100);
    }

    void aFugitiveGetsAwayWhereTheChargerCannotFollow()
    {
        Scenario scenario = faceOff("ered-threat", "gebur");
        scenario.terrain << pieceAt("bog", "marsh", {16, 22, 28, 5});
        Skirmish battle(scenario);
        battle.reaction = Reaction::Flee;
        battle.play(battle.attack("a", Charge, "d"));
        QCOMPARE(battle.unit("d").models, 6);

        const Table table(game(), scenario);
        const Engagement pointed = game()
                                       .reachRules()
                                       ->engagements(table, *findById(table.bodies, "a"), *findById(table.bodies, "d"),
                                                     LengthUnit::Centimetre)
                                       .first();
        QCOMPARE(std::get<QString>(pointed.inputs["ifFleeing"]), "escapes");
    }

    void cavalryKeepsItsBonusForTheTurnOfItsCharge()
    {
        const auto roundAfter = [](bool isNextTurn) {
            Scenario scenario = faceOff("ered-threat", "gebur");
            scenario.unit("king")->position = QPointF(42, 29);
            Skirmish battle(scenario);
            battle.reaction = Reaction::Flee;
            battle.play(battle.attack("a", Charge, "d"));
            battle.reaction = Reaction::Stand;
            battle.unit("a").box = battle.unit("a").box.movedTo({42, 38});
            if (isNextTurn)
                battle.finishTurn();
            battle.play(battle.attack("king", Charge, "a"), QList<int>(4, 1));
            return battle.story().section("king beat a, by ", 1).section(u'.', 0, 0).section(" to ", 1).toInt();
        };
        QCOMPARE(roundAfter(false), roundAfter(true) + 1);
    }

    void archersShootWithNoOrderAndRememberTheirLast()
    {
        Scenario scenario = faceOff("saethwyr", "gebur");
        scenario.unit("lord")->position = QPointF(56, 58);
        scenario.unit("a")->position = QPointF(10, 40);
        scenario.unit("d")->position = QPointF(10, 25);
        Skirmish battle(scenario);
        const int archers = battle.indexOf("a");
        battle.play(battle.move("a", Forward, 90));
        battle.finishTurn();
        QVERIFY(!battle.allows(battle.attack("a", Fire, "d")));
        battle.play({.unit = archers, .unordered = Unordered::ShootsAtWill}, {6, 1});
        FYRD_VERIFY_CONTAINS(battle.story(), "a shot at will. a shot at d and hit");
        QVERIFY(battle.state.records[archers].last.value().order == Forward);

        battle.finishTurn();
        battle.state.records[archers].mustStand = true;
        battle.play({.unit = archers, .unordered = Unordered::ShootsAtWill});
        QCOMPARE(battle.story().count("a shot at d"), 1);

        const BattleAccount held
            = preparedFor(scenario)->match({CommanderKind::Hold, CommanderKind::Hold}, {})->tell(1);
        FYRD_VERIFY_CONTAINS(linesOf(held).join(u' '), "a shot at will");
    }

    void reservesBringTheirOrdersUntilTheyMeetTheirChieftain()
    {
        Scenario scenario = faceOff("gebur", "gebur");
        scenario.unit("a")->position.reset();
        scenario.unit("a")->arrives = Arrival{.turn = 2, .edges = {Edge::West}};
        Skirmish battle(scenario);
        const auto isInCommandAt = [&](QPointF place) {
            battle.finishTurn();
            battle.unit("a").box = battle.unit("a").box.movedTo(place);
            return battle.allows(haltOnTheSpot(battle.state, battle.indexOf("a")));
        };
        QVERIFY(isInCommandAt({6, 45}));
        QVERIFY(isInCommandAt({6, 45}));
        QVERIFY(isInCommandAt({38, 50}));
        QVERIFY(!isInCommandAt({6, 45}));
    }

    void routingTheDefendersIsADrawWithTooFewLeftToPlunder()
    {
        for (const auto &[models, winner] : {std::pair(6, std::optional(Role::Attacker)), {3, std::nullopt}}) {
            Scenario scenario = openTable({unitAt("a", "ered-threat", {30, 40}, models)},
                                          {unitAt("d", "gebur", {30, 30})}, "loot-and-plunder");
            scenario.terrain << pieceAt("hall", "building", {46, 6, 8, 8}, true);
            Skirmish battle(scenario);
            battle.reaction = Reaction::Flee;
            battle.play(battle.attack("a", Charge, "d"));
            QVERIFY(battle.state.conclusion == (Conclusion{winner, EndReason::Rout}));
            QCOMPARE(battle.story().contains("too few attackers were left"), !winner);
        }
    }

    void theSideWithTheVictimWinsWhenTimeRunsOut()
    {
        Scenario scenario = faceOff("gebur", "gebur", "kidnapping");
        scenario.terrain << pieceAt("hall", "building", {34, 36, 8, 8}, true);
        scenario.turns = 1;
        Skirmish battle(scenario);
        battle.unit("a").lose(1);
        battle.finishTurn();
        QVERIFY(battle.state.conclusion == (Conclusion{Role::Attacker, EndReason::Time}));
        FYRD_VERIFY_CONTAINS(battle.story(), "with the victim in their hands");
    }

    void peopleMayPlayPastTwentyTurns()
    {
        Moment now = refereed(faceOff("gebur", "gebur"));
        QCOMPARE(now->standing().lastTurn, 0);
        QRandomGenerator chance(1);
        while (now->standing().turn <= 21) {
            const Question question = now->question();
            QVERIFY(question.kind != Question::Kind::None);
            now = now->after(question.kind == Question::Kind::Dice
                                 ? Reply(Rolled{{1 + chance.bounded(6)}})
                                 : Reply(now->advice(CommanderKind::Hold, 0, {}).reply))
                      .value();
        }
    }
};

FYRD_SUITE(RulingsTest);

} // namespace fyrd::test

#include "RulingsTest.moc"
