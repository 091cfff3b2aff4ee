#include "model/engine/thinking/Chooser.h"
#include "model/games/brytenwalda/commanders/Crowd.h"
#include "model/games/brytenwalda/commanders/Deliberation.h"
#include "model/games/brytenwalda/commanders/Weights.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Skirmish.h"
#include "tests/support/Suite.h"
#include "tests/training/Gradient.h"

#include <cmath>

namespace fyrd::test {

/// How the thinking commanders choose, and what they no longer get wrong.
class CommanderTest : public QObject {
    Q_OBJECT

    using enum CommanderKind;

    /// Three units of the attacker's, and an enemy whom they can't get at.
    static Scenario unopposed(int turns)
    {
        Scenario scenario = openTable(
            {withHero(unitAt("a", "gebur", {14, 30})), unitAt("b", "gebur", {12, 40}), unitAt("c", "gebur", {12, 50})},
            {withHero(unitAt("d", "gebur", {5, 4}))}, "own");
        scenario.terrain = {pieceAt("wood", "forest", {0, 0, 14, 14})};
        scenario.turns = turns;
        return scenario;
    }

    /// A hall in the middle of the table, with one unit to plunder it and one to guard it.
    static Scenario raidOnAHall(QPointF raider, QPointF guard)
    {
        Scenario scenario = openTable({withHero(unitAt("a", "duguthe", raider))},
                                      {withHero(unitAt("d", "duguthe", guard))}, "loot-and-plunder");
        scenario.terrain = {pieceAt("hall", "building", {26, 22, 8, 8}, true)};
        return scenario;
    }

private slots:
    void aChoiceFollowsTheScores()
    {
        Chooser chooser;
        chooser.temperature = 2;
        constexpr int trials = 20'000;
        int seconds = 0;
        for (int trial = 0; trial < trials; ++trial) {
            chooser.open();
            chooser.offer(0);
            chooser.offer(2);
            chooser.withdraw(chooser.offer(50));
            seconds += chooser.leader();
        }
        QCOMPARE_LT(std::abs(double(seconds) / trials - 1 / (1 + std::exp(-1))), 0.01);
    }

    void theGradientIsTheSlopeOfTheLiking()
    {
        Network network;
        const WeightLayer plain = network.add("plain", 2);
        const WeightLayer between = network.add("between", 1);
        const WeightLayer square = network.add("square", networkWidth);
        SeededCup dice(1);
        for (Row &row : network.rows())
            std::ranges::generate(row, [&] { return float(dice.roll(1001) - 501) / 1999; });
        Workings workings(network);
        workings.notesSteps = true;
        const auto liking = [&] {
            workings.begin();
            const Notion one = workings.weigh(Notion::Blank, plain, std::array{0.5F, -1.0F});
            const Notion other = workings.weigh(one, square, one);
            const Notion pool = workings.join(Notion::Blank);
            workings.gather(pool, one, std::array{other, Notion::Blank, one}, between, std::array{Lanes{{1, 9, -2}}});
            workings.pool(pool, workings.join(one, other), 0.5F);
            const Liking first = workings.match(pool, other);
            return workings.blend(first, 2, workings.match(other, one), -1);
        };
        const int step = liking().step;
        std::vector<float> slopes(step + 1);
        slopes.back() = 1;
        Gradient gradient(network.rows().size());
        Mirror(network).addGradient(gradient, workings, slopes);

        // A nudge now and then takes a sum across 0, where the slope changes.
        constexpr float nudge = 0.001F;
        int wrong = 0;
        int steep = 0;
        const float before = liking().learnt;
        for (size_t row = 0; row < gradient.size(); ++row) {
            for (int unit = 0; unit < networkWidth; ++unit) {
                const float weight = std::exchange(network.rows()[row][unit], network.rows()[row][unit] + nudge);
                wrong += std::abs((liking().learnt - before) / nudge - gradient[row][unit]) > 0.02F;
                steep += std::abs(gradient[row][unit]) > 0.1F;
                network.rows()[row][unit] = weight;
            }
        }
        QCOMPARE_GT(steep, 200);
        QCOMPARE_LT(wrong, 10);
    }

    void aCrowdFindsTheNearestFirst()
    {
        QList<Unit> line;
        for (int place = 0; place < 11; ++place)
            line << unitAt(QString::number(place), "gebur", {5.0 + 5 * (place * 4 % 11), 50}, 3);
        const brytenwalda::BattleState state
            = preparedFor(openTable(line, {unitAt("d", "gebur", {5, 4})}))->field().opening;
        QList<double> places;
        for (const int unit : brytenwalda::Crowd(state, Role::Attacker).nearest({31, 40}, 4, 3))
            places << state.units[unit].centre().x();
        QCOMPARE(places, (QList<double>{30, 35, 25, 40}));
    }

    void sixEvenTriesSeeEveryFaceOfEachDie()
    {
        QList<QSet<int>> faces(20);
        for (int number = 0; number < EvenCup::tries; ++number) {
            EvenCup cup(5, number);
            for (QSet<int> &seen : faces)
                seen << cup.roll(6);
        }
        QCOMPARE(faces, QList<QSet<int>>(20, {1, 2, 3, 4, 5, 6}));
    }

    void weightsAreReadAsTheyWereWritten()
    {
        const QByteArray json = brytenwalda::Weights::shipped().toJson();
        QCOMPARE(brytenwalda::Weights::read(json).value().toJson(), json);
        FYRD_VERIFY_CONTAINS(
            errorOf(brytenwalda::Weights::read(QByteArray(json).replace(R"("self": [)", R"("self": ["1",)"))),
            "must hold");
    }

    void aWarbandFilesThroughAGap()
    {
        Scenario scenario = unopposed(30);
        scenario.unit("b")->position = QPointF(16, 20);
        scenario.terrain << pieceAt("north", "lake", {29, 0, 6, 28}) << pieceAt("south", "lake", {29, 32, 6, 28});
        scenario.goals = {{.id = "out", .kind = Goal::Kind::Exit, .wins = true, .edge = Edge::East, .models = 18}};
        QCOMPARE_GE(simulated(scenario, {Steady, Hold}, 1000).wins.attacker, 975);
    }

    void aUnitGetsPastAGapWithTheEnemyJustBeyondIt()
    {
        SeededCup dice(1);
        int passed = 0;
        for (int table = 0; table < 50; ++table) {
            const double gap = 2 + dice.roll(4);
            const QPointF enemy{15.0 + dice.roll(30), 12.0 + dice.roll(7)};
            Scenario scenario = openTable({withHero(unitAt("a", "duguthe", {24.0 + dice.roll(12), 37}, 12))},
                                          {withHero(unitAt("d", "gebur", enemy))}, "own");
            scenario.terrain = {pieceAt("mere", "lake", {18 - gap / 2, 26.0 - dice.roll(4), 12, 8}),
                                pieceAt("hall", "building", {30 + gap / 2, 26.0 - dice.roll(4), 12, 8})};
            scenario.turns = 10;
            scenario.ending.otherwise = Role::Defender;
            passed += std::ranges::any_of(
                preparedFor(scenario)->match({Steady, Hold}, {})->watch(1).tracks,
                [](const WatchedBattle::Track &track) { return track.side == Role::Attacker && track.line.y2() < 24; });
        }
        QCOMPARE_GE(passed, 40);
    }

    void postsAreSharedOutAndKept()
    {
        Scenario scenario = unopposed(10);
        for (const QPointF corner : {QPointF(24, 20), {36, 32}, {22, 44}}) {
            scenario.zones << Zone{scenario.unusedId("zone"), {}, QRectF(corner, QSizeF(10, 10))};
            scenario.goals << Goal{.id = scenario.zones.last().id + "-held", .target = scenario.zones.last().id};
        }
        QCOMPARE_GE(simulated(scenario, {Steady, Hold}, 100).points.attacker, 285);
    }

    void aGuardGoesRoundToTheEnemysSideOfABuilding()
    {
        const auto prepared = preparedFor(raidOnAHall({30, 57}, {30, 10}));
        const std::unique_ptr<Match> match = prepared->match({Hold, Steady}, {});
        int inFront = 0;
        for (quint64 seed = 0; seed < 50; ++seed)
            inFront += std::ranges::any_of(match->watch(seed).tracks,
                                           [](const WatchedBattle::Track &track) { return track.line.y2() > 30; });
        QCOMPARE_GE(inFront, 45);
    }

    void evenANewcomerHaltsToPlunder()
    {
        QCOMPARE_GE(simulated(raidOnAHall({30, 36}, {5, 4}), {Green, Hold}, 100).wins.attacker, 80);
    }

    void nobodyCowersInAShieldwallWithNothingToShootAtHim()
    {
        const auto prepared = preparedFor(raidOnAHall({30, 57}, {30, 10}));
        const std::unique_ptr<Match> match = prepared->match({}, {});
        qsizetype walls = 0;
        for (quint64 seed = 0; seed < 50; ++seed)
            walls += linesOf(match->tell(seed)).join(u' ').contains("shieldwall", Qt::CaseInsensitive);
        QCOMPARE_LE(walls, 2);
    }

    void aShieldwallThatHoldsItsPostIsNotBrokenUnderThreat()
    {
        Scenario scenario = openTable({withHero(unitAt("a", "duguthe", {32, 36}))},
                                      {withHero(unitAt("d", "duguthe", {30, 26}, 12))}, "own");
        scenario.zones = {{"post", {}, QRectF(20, 30, 20, 16)}};
        scenario.goals = {{.id = "held", .wins = true, .target = "post"}};
        scenario.turns = 6;
        Skirmish battle(scenario);
        battle.play({battle.indexOf("a"), OrderKind::Shieldwall});
        battle.finishTurn();
        battle.state.toAct = Role::Attacker;

        const auto prepared = preparedFor(scenario);
        Staff staff = prepared->staff();
        const Context context(staff, battle.state, Role::Attacker);
        Chooser chooser;
        Deliberation deliberation(context, battle.indexOf("a"));
        deliberation.weigh(chooser);
        QVERIFY(deliberation.isContested());
        while (const std::optional<Option> option = deliberation.takeLeader())
            QVERIFY(option->action.order != OrderKind::Halt);
    }

    void aPinnedUnitIsRalliedAsItStands()
    {
        const Scenario scenario = raidOnAHall({10, 50}, {30, 10});
        Skirmish battle(scenario);
        battle.unit("a").fleeing = battle.unit("a").pinned = true;
        const auto prepared = preparedFor(scenario);
        const Action rally = prepared->commander(Steady)->act(battle.state);
        QCOMPARE(rally.order, OrderKind::Halt);
        QVERIFY(battle.allows(rally));
    }

    void theSeedVariesTheFirstOrders()
    {
        const auto match = preparedFor(shipped("pitched-battle"));
        QSet<QStringList> openings;
        for (quint64 seed = 0; seed < 10; ++seed)
            openings << linesOf(match->match({}, {})->tell(seed)).first(12);
        QCOMPARE_GT(openings.size(), 3);
    }

    void greenIsEasierThanSteadyButHarderThanRandom()
    {
        const Scenario scenario = shipped("pitched-battle");
        const auto scoreOf = [&](CommanderKind first, CommanderKind second) {
            return simulated(scenario, {first, second}, 200).wins.attacker
                   + simulated(scenario, {second, first}, 200).wins.defender;
        };
        QCOMPARE_GT(scoreOf(Steady, Green), 230);
        QCOMPARE_GT(scoreOf(Green, Random), 300);
    }

    void theFirstChanceIsTheTablesOwn()
    {
        for (const char *setup : {"kidnapping", "loot-and-plunder", "relic-raiders"}) {
            const Scenario scenario = generated(setup, 41);
            const auto shares = simulated(scenario, {Steady, Steady}, 400).shares();
            const BattleAccount account = preparedFor(scenario)->match({}, {})->tell(1);
            const double said = *std::ranges::find_if(account.events, [](const ToldEvent &event) {
                                     return event.chance.has_value();
                                 })->chance;
            QCOMPARE_LT(std::abs(said - (1 + shares.of(Role::Attacker) - shares.of(Role::Defender)) / 2), 0.12);
        }
    }

    void theWinningChanceComesTrue()
    {
        double error = 0;
        int chances = 0;
        for (const char *setup : {"pitched-battle", "ambush", "kidnapping", "relic-raiders", "loot-and-plunder"}) {
            const auto prepared = preparedFor(generated(setup, 77));
            const std::unique_ptr<Match> match = prepared->match({}, {});
            for (quint64 seed = 0; seed < 60; ++seed) {
                const BattleAccount account = match->tell(seed);
                const double result
                    = account.conclusion.winner ? double(account.conclusion.winner == Role::Attacker) : 0.5;
                for (const ToldEvent &event : account.events) {
                    QCOMPARE(event.chance.has_value(), event.kind == EventKind::Initiative);
                    error += std::pow(event.chance.value_or(result) - result, 2);
                    chances += event.chance.has_value();
                }
            }
        }
        QCOMPARE_LT(error / chances, 0.18); // A coin's is 0.25.
    }
};

FYRD_SUITE(CommanderTest);

} // namespace fyrd::test

#include "CommanderTest.moc"
