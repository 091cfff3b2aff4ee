#include "model/editing/houserules/RollPrograms.h"
#include "model/editing/importing/Merging.h"
#include "model/editing/importing/StartingGames.h"
#include "model/editing/importing/TroopTable.h"
#include "model/game/Generator.h"
#include "model/odds/OddsText.h"
#include "model/playtest/Simulation.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Suite.h"

#include <QTest>

namespace fyrd::test {

class RollProgramTest : public QObject {
    Q_OBJECT

    using enum Amount::Of;

    static GameDraft draftWithTroops()
    {
        GameDraft draft(systems(), "ours");
        draft.startFrom(GameDraft::emptyGame(LengthUnit::Inch), "Ours");
        QJsonObject record;
        TroopTable::read("Name,Points,Size,Move,Range,Fight,Armour,Nerve\nPikes,4,6,6,12,3+,5+,7\nLevy,2,6,6,-,5+,-,9",
                         *draft.tryOut()->game->troopList())
            .and_then(&TroopTable::troops)
            .and_then([&](const ImportedGame &game) { return merge(draft, game, record); })
            .value();
        return draft;
    }

    static QJsonObject oddsOf(const Roll &roll, const QJsonObject &inputs)
    {
        GameDraft draft = draftWithTroops();
        addRoll(draft, "Roll", roll);
        const std::shared_ptr<const LooseGame> loose = draft.tryOut();
        if (!loose->log.problems.isEmpty())
            qFatal("%s", qUtf8Printable(loose->log.problems.first()));
        Request request(*loose->game->procedure("roll"));
        mustWork(parseInputs(request, inputs));
        return toJson(request.solve().value());
    }

    static double meanOf(const QJsonObject &odds, const QString &name)
    {
        const QJsonObject chances = odds["distributions"][name].toObject();
        double mean = 0;
        for (const QString &value : chances.keys())
            mean += value.toInt() * chances[value].toDouble();
        return mean;
    }

    static double drawsIn(const GameSystem &ours)
    {
        const Scenario blank = ours.newScenario(ours.catalogue().setups.first(), ours.catalogue().boards.first());
        return simulate(*prepareBattle(ours, ours.generator()->generate(blank, 1).value()).value(), {.battles = 20})
            ->shares()
            .draw;
    }

    static bool isAbout(double one, double other) { return std::abs(one - other) < 1e-6; }

private slots:
    void anAttackHitsWoundsAndIsSaved()
    {
        const AttackRoll roll{.dice = {2},
                              .hitOn = {0, Actor, "fight"},
                              .hitsAgain = AttackRoll::Reroll::Ones,
                              .woundOn = Amount{4},
                              .woundsAgain = AttackRoll::Reroll::Failures,
                              .saveOn = Amount{0, Target, "armour"},
                              .cover = 1};
        const QJsonObject odds
            = oddsOf(roll, {{"attacker.troop", "pikes"}, {"defender.troop", "levy"}, {"cover", true}});
        // The levy have no save, and cover helps only the defender.
        QVERIFY(isAbout(meanOf(odds, "defenderLosses"), 12 * (3.0 / 6 * 7 / 6) * 0.75));
        QVERIFY(isAbout(meanOf(odds, "attackerLosses"), 12 * (2.0 / 6 * 7 / 6) * 0.75 * 4 / 6));
    }

    void aShotHeedsRangeAndStrength()
    {
        const AttackRoll roll{.range = Amount{0, Actor, "range"},
                              .dice = {4},
                              .forEachModel = false,
                              .sides = 10,
                              .hitOn = {6},
                              .longRange = 2,
                              .halvesAtHalfStrength = true,
                              .hitsToALoss = {2}};
        const auto lossesWith = [&](int distance, int models) {
            return meanOf(oddsOf(roll, {{"distance", distance}, {"shooter.models", models}, {"shooter.started", 6}}),
                          "targetLosses");
        };
        QVERIFY(isAbout(lossesWith(6, 4), (6 + 4 + 2 * 1) / 16.0));
        QVERIFY(isAbout(lossesWith(6, 3), 0.5 * 0.5));
        QVERIFY(isAbout(lossesWith(7, 3), 0.3 * 0.3));
    }

    void aTestIsOverOrUnder()
    {
        const QJsonValue over
            = oddsOf(TestRoll{.needs = {0, Actor, "nerve"}, .retreats = true}, {{"unit.lost", 1}})["outcomes"];
        QVERIFY(isAbout(over["holds"].toDouble(), 15.0 / 36));
        QVERIFY(isAbout(over["routs"].toDouble(), 6.0 / 36));
        const TestRoll under{
            .use = TestRoll::Use::Activation, .dice = 1, .sides = 10, .isUnder = true, .needs = {0, Actor, "nerve"}};
        QVERIFY(isAbout(oddsOf(under, {}).value("outcomes")["passes"].toDouble(), 0.7));
    }

    void anOpposedRollHasOneLoser()
    {
        const QJsonObject odds = oddsOf(OpposedRoll{}, {{"attacker.models", 6}, {"defender.models", 5}});
        QVERIFY(isAbout(odds["outcomes"]["won"].toDouble(), 21.0 / 36));
        QVERIFY(isAbout(meanOf(odds, "attackerLosses"), 10.0 / 36));
    }

    void everyStartingGameIsPlayed()
    {
        const QList<StartingGame> games = startingGames(systems());
        QCOMPARE(games.size(), 3);
        for (const StartingGame &each : games) {
            const std::shared_ptr<const LooseGame> loose = systems().tryOut("ours", each.makeFiles());
            QCOMPARE(loose->log.problems, QStringList());
            QCOMPARE_LT(drawsIn(*loose->game), 0.5);
        }
    }

    void theRollsMakeAGameThatIsPlayed()
    {
        GameDraft draft = draftWithTroops();
        addRoll(draft, "Melee", OpposedRoll{.losesDifference = true});
        addRoll(draft, "Shooting", AttackRoll{.range = Amount{0, Actor, "range"}});
        addRoll(draft, "Nerve", TestRoll{});
        const std::shared_ptr<const LooseGame> loose = draft.tryOut();
        const GameSystem &ours = *loose->game;
        QCOMPARE(loose->log.problems, QStringList());
        QCOMPARE(ours.catalogue().play.value()->morale, "nerve");
        QCOMPARE_LT(drawsIn(ours), 0.5);
    }
};

FYRD_SUITE(RollProgramTest);

} // namespace fyrd::test

#include "RollProgramTest.moc"
