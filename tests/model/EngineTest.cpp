

#include "tests/support/Skirmish.h"

namespace fyrd::test {

using namespace brytenwalda;

/// The rules of a whole battle, each played by hand with loaded dice.
class EngineTest : public QObject {
    Q_OBJECT

    using enum OrderKind;

    /// The units "a" and "d" are 7 cm apart. Each side has a chieftain in reserve, so no turn ends by itself.
    static Scenario duel(const QString &attacker, const QString &defender, const QString &setup = "pitched-battle")
    {
        return openTable({unitAt("a", attacker, {30, 40}), withHero(unitAt("lord", "gebur", {50, 55}))},
                         {unitAt("d", defender, {30, 30}), withHero(unitAt("king", "gebur", {10, 10}))}, setup);
    }

    static bool isAt(const Formation &unit, QPointF place) { return lengthOf(unit.centre() - place) < 0.02; }

    static int carrierIn(const Skirmish &battle)
    {
        return std::ranges::max(battle.state.tokens, {}, &Token::carrier).carrier;
    }

private slots:
    void aMoveStopsShortOfTheEnemyAndOfBadGround()
    {
        Scenario scenario = duel("gebur", "gebur");
        scenario.terrain << pieceAt("wood", "forest", {45, 40, 10, 8});
        Skirmish battle(scenario);
        battle.play(battle.move("a", Forward, 0));
        QVERIFY(isAt(battle.unit("a"), {30, 38}));
        battle.play(battle.move("lord", March, 0));
        QVERIFY(isAt(battle.unit("lord"), {50, 48}));
        battle.play(battle.move("king", March, 90));
        QVERIFY(isAt(battle.unit("king"), {20, 10}));
        QCOMPARE(qRound(battle.unit("king").box.facing()), 90);
    }

    void aFailedOrderRepeatsTheLastOne()
    {
        Skirmish battle(duel("gebur", "gebur"));
        battle.play(battle.move("a", Forward, 90), {6});
        QVERIFY(isAt(battle.unit("a"), {35, 40}));
        battle.finishTurn();
        battle.play(battle.move("a", Forward, 180), {5});
        QVERIFY(isAt(battle.unit("a"), {40, 40}));
    }

    void ordersReachOnlySoFar()
    {
        Scenario scenario = duel("gebur", "gebur");
        scenario.unit("a")->position = QPointF(8, 55);
        Skirmish battle(scenario);
        QVERIFY(battle.allows(battle.move("a", Forward, 0)));
        battle.finishTurn();
        QVERIFY(!battle.allows(battle.move("a", Forward, 0)));

        // With no hero left they reach any distance, at -1 Quality.
        battle.unit("lord").models = 0;
        battle.play(battle.move("a", Forward, 0), {4});
        FYRD_VERIFY_CONTAINS(battle.story(), "a did not obey (Quality 3)");

        scenario.force(Role::Attacker)->skills << "battle-standard";
        Skirmish underStandard(scenario);
        underStandard.finishTurn();
        QVERIFY(underStandard.allows(underStandard.move("a", Forward, 0)));
    }

    void temperanceAndBoldEachSaveOneFailure()
    {
        Skirmish temperate(duel("rherel", "gebur"));
        temperate.finishTurn();
        temperate.play(temperate.move("a", Forward, 90), {6, 5});
        QVERIFY(isAt(temperate.unit("a"), {35, 40}));

        Scenario scenario = duel("gebur", "gebur");
        scenario.unit("a")->skills << "bold";
        Skirmish bold(scenario);
        for (const QPointF expected : {QPointF(35, 40), QPointF(40, 40)}) {
            bold.finishTurn();
            bold.play(bold.move("a", Forward, expected.x() == 35 ? 90 : 180), {6});
            QVERIFY(isAt(bold.unit("a"), expected));
        }
    }

    void pathfindersRaidersAndRelentlessAct()
    {
        Scenario scenario = duel("gebur", "gebur");
        scenario.terrain << pieceAt("wood", "forest", {45, 40, 10, 8});
        scenario.unit("lord")->skills << "pathfinders";
        scenario.unit("king")->skills << "raiders";
        scenario.force(Role::Attacker)->skills << "relentless";
        Skirmish battle(scenario);
        QVERIFY(isAt(battle.unit("king"), {10, 20}));
        battle.play(battle.move("lord", March, 0));
        QVERIFY(isAt(battle.unit("lord"), {50, 45}));
        battle.finishTurn();
        QCOMPARE(battle.state.toAct, Role::Attacker);
        battle.finishTurn();
        QCOMPARE(battle.state.toAct, Role::Defender);
    }

    void aRoundPushesBackKillsAndBreaks()
    {
        Skirmish battle(duel("gebur", "gebur"));
        // The scores; six checks for the loser and three for the winner; his morale; and the pursuit.
        battle.play(battle.attack("a", Charge, "d"), {4, 2, 6, 6, 1, 1, 1, 1, 4, 1, 1, 5, 4});
        FYRD_VERIFY_CONTAINS(battle.story(), "a beat d, by 12 to 9");
        QCOMPARE(battle.unit("a").models, 5);
        QCOMPARE(battle.unit("d").models, 4);
        QVERIFY(battle.unit("d").fleeing && !battle.unit("a").engaged);
        QVERIFY(isAt(battle.unit("d"), {30, 19.25}));
        QVERIFY(!battle.state.isWaiting(battle.indexOf("d")));

        battle.finishTurn();
        QVERIFY(!battle.allows(battle.move("d", Forward, 180)));
        battle.play(haltOnTheSpot(battle.state, battle.indexOf("d")));
        QVERIFY(!battle.unit("d").fleeing);
    }

    void aSecondChargeMakesOneMelee()
    {
        Scenario scenario = duel("gebur", "gebur");
        scenario.unit("lord")->position = QPointF(42, 29);
        Skirmish battle(scenario);
        battle.play(battle.attack("a", Charge, "d"), {1, 2});
        FYRD_VERIFY_CONTAINS(battle.story(), "tied at 9");
        // Ten fight, Combat 2, the charge, the chieftain and numbers make 15, and he has two dice and a D2.
        battle.play(battle.attack("lord", Charge, "d"), {1, 1, 1, 3});
        FYRD_VERIFY_CONTAINS(battle.story(), "lord beat d, by 18 to 10");
    }

    void aFugitiveIsCaughtOrGetsAway()
    {
        for (const auto &[troop, left] : {std::pair("ered-threat", 0), {"gebur", 6}}) {
            Skirmish battle(duel(troop, "gebur"));
            battle.reaction = Reaction::Flee;
            battle.play(battle.attack("a", Charge, "d"));
            QCOMPARE(battle.unit("d").models, left);
        }
    }

    void aShotPinsAndBothRulingsCount()
    {
        Scenario scenario = duel("saethwyr", "gebur");
        const QList<int> dice{6, 1, 6, 6, 6, 6, 6, 6, 6};
        scenario.unit("d")->models = 9;
        Skirmish everyModel(scenario);
        everyModel.play(everyModel.attack("a", Fire, "d"), dice);
        QCOMPARE(everyModel.unit("d").models, 2);

        scenario.rulings = {{"shotChecks", "one"}, {"meleeStat", "quality"}};
        Skirmish one(scenario);
        one.play(one.attack("a", Fire, "d"), dice);
        QCOMPARE(one.unit("d").models, 8);
        QVERIFY(!one.allows(one.move("d", Forward, 0)));
        QVERIFY(one.allows({one.indexOf("d"), Shieldwall}));
        one.finishTurn();
        one.play(one.attack("d", Charge, "a"), {1, 1, 1, 1});
        FYRD_VERIFY_CONTAINS(one.story(), "d beat a, by 12 to 10");
    }

    void aLinkedShotSpendsItsSupporters()
    {
        Scenario scenario = duel("saethwyr", "gebur");
        scenario.force(Role::Attacker)->units << unitAt("b", "saethwyr", {20, 40});
        Skirmish battle(scenario);
        Action shot = battle.attack("a", Fire, "d");
        shot.supporters << battle.indexOf("lord");
        QVERIFY(!battle.allows(shot));
        shot.supporters = {battle.indexOf("b")};
        battle.play(shot, {5, 1, 1});
        FYRD_VERIFY_CONTAINS(battle.story(), "by 18 to 11");
        QVERIFY(!battle.state.isWaiting(battle.indexOf("b")));
    }

    void theImpetuousChargeUnbidden()
    {
        Scenario scenario = duel("aumue-boai", "gebur");
        scenario.unit("a")->position = QPointF(30, 45);
        Skirmish battle(scenario);
        battle.play(battle.move("d", Forward, 180), {6});
        QVERIFY(battle.unit("a").engaged);
    }

    void footMayDrownAwayFromABridge()
    {
        Scenario scenario = duel("gebur", "gebur");
        scenario.terrain << riverAcross(49, 50 / 60.0);
        scenario.unit("a")->position = QPointF(30, 55);
        Skirmish battle(scenario);
        battle.play(battle.move("lord", March, 0), {6, 6});
        QVERIFY(isAt(battle.unit("lord"), {50, 45}));
        QCOMPARE(battle.unit("lord").models, 6);
        battle.play(battle.move("a", Forward, 0), {5, 4});
        QCOMPARE(battle.unit("a").models, 4);
    }

    void plunderTakesTwoWholeTurns()
    {
        Scenario scenario = duel("gebur", "gebur", "loot-and-plunder");
        scenario.terrain << pieceAt("hall", "building", {36, 36, 8, 8}, true);
        Skirmish battle(scenario);
        battle.play(battle.move("a", Forward, 90));
        battle.finishTurn();
        battle.play(haltOnTheSpot(battle.state, battle.indexOf("a")));
        battle.finishTurn();
        QVERIFY(!battle.state.conclusion);
        battle.finishTurn();
        QVERIFY(battle.state.conclusion == (Conclusion{Role::Attacker, EndReason::Objective}));
    }

    void theClockDecidesEachSetUp()
    {
        const auto ending = [](const Scenario &scenario) {
            Skirmish battle(scenario);
            while (!battle.state.conclusion)
                battle.finishTurn();
            return std::pair(battle.state.turn, *battle.state.conclusion);
        };
        QVERIFY(ending(duel("gebur", "gebur")) == std::pair(20, Conclusion{std::nullopt, EndReason::Time}));
        Scenario plunder = duel("gebur", "gebur", "loot-and-plunder");
        plunder.terrain << pieceAt("hall", "building", {40, 20, 8, 8}, true);
        QVERIFY(ending(plunder) == std::pair(8, Conclusion{Role::Defender, EndReason::Time}));
        Scenario bridgehead = duel("gebur", "gebur", "bridgehead");
        bridgehead.terrain << pieceAt("mound", "hill", {20, 28, 20, 18}, true);
        QVERIFY(ending(bridgehead) == std::pair(6, Conclusion{Role::Attacker, EndReason::Objective}));
        bridgehead.unit("d")->position = QPointF(30, 35);
        QVERIFY(ending(bridgehead) == std::pair(6, Conclusion{Role::Defender, EndReason::Objective}));
    }

    void theRelicIsFoundAndCarriedHome()
    {
        Scenario scenario = duel("gebur", "gebur", "relic-raiders");
        scenario.markers = {{.id = "m1", .kind = "relic", .position = {30, 45}},
                            {.id = "m2", .kind = "relic", .position = {50, 50}},
                            {.id = "m3", .kind = "relic", .position = {5, 30}}};
        Skirmish battle(scenario);
        battle.play(battle.move("a", Forward, 180), {4});
        QCOMPARE(carrierIn(battle), nobody);
        battle.play(battle.move("lord", Forward, 0), {4});
        QCOMPARE(carrierIn(battle), battle.indexOf("lord"));
        battle.finishTurn();
        battle.play(battle.move("lord", March, 180));
        QVERIFY(battle.state.conclusion == (Conclusion{Role::Attacker, EndReason::Objective}));
    }

    void theVictimIsDroppedInFlight()
    {
        Scenario scenario = duel("gebur", "gebur", "kidnapping");
        scenario.terrain << pieceAt("hall", "building", {34, 36, 8, 8}, true);
        Skirmish battle(scenario);
        battle.play({battle.indexOf("a")});
        QCOMPARE(carrierIn(battle), battle.indexOf("a"));
        battle.reaction = Reaction::Flee;
        battle.play(battle.attack("d", Charge, "a"));
        QCOMPARE(carrierIn(battle), battle.indexOf("d"));
    }

    void anAgreedShareOfLossesEndsIt()
    {
        Scenario scenario = duel("ered-threat", "gebur");
        scenario.battle = Battle{.breakingShare = 25};
        Skirmish battle(scenario);
        battle.reaction = Reaction::Flee;
        battle.play(battle.attack("a", Charge, "d"));
        QVERIFY(battle.state.conclusion == (Conclusion{Role::Attacker, EndReason::Losses}));
    }
};

FYRD_SUITE(EngineTest);

} // namespace fyrd::test

#include "EngineTest.moc"
