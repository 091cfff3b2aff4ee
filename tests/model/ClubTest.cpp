#include "model/base/Files.h"
#include "model/editing/Fragments.h"
#include "model/game/Generator.h"
#include "model/games/Missions.h"
#include "model/output/handout/Handout.h"
#include "model/playtest/balance/TweakedScenario.h"
#include "model/scenario/ScenarioFile.h"
#include "model/table/PackingList.h"
#include "model/table/PlacementRules.h"
#include "tests/support/Skirmish.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

namespace fyrd::test {

/// Missions, the copies for each player, and the club's cupboard.
class ClubTest : public QObject {
    Q_OBJECT

    static Mission mission(const QString &id)
    {
        const QList<Mission> all = missionsOf(systems(), game());
        return *findById(all, id);
    }

    static QString textOfCopy(const QTemporaryDir &folder, const QString &name)
    {
        return run("pdftotext", {folder.filePath(name), "-"}).output.simplified();
    }

private slots:
    void everyMissionFitsEveryBoardAndCanBeFilled()
    {
        const QList<Mission> missions = missionsOf(systems(), game());
        QCOMPARE(missions.size(), QDir(":/missions").count());
        for (const Mission &each : missions) {
            for (const BoardSize &board : {BoardSize{{60, 60}, 800}, {{120, 100}, 1500}}) {
                const Scenario blank = each.laidOutOn(board);
                QVERIFY2(brokenRules(blank).isEmpty(), qPrintable(each.id + brokenRules(blank).join(u' ')));
                const Result<Scenario> filled = game().generator()->generate(blank, 1);
                QVERIFY2(filled, qPrintable(each.id));
                QCOMPARE(filled->goals.size(), blank.goals.size());
                QCOMPARE(preparedFor(*filled)->ignored(), QStringList());
            }
        }
    }

    void everyMissionIsPlayedForItsGoals()
    {
        for (const Mission &each : missionsOf(systems(), game())) {
            BattleTotals totals;
            for (const quint32 seed : {1, 2, 3})
                totals.add(
                    simulated(game().generator()->generate(each.laidOutOn({{60, 60}, 800}), seed).value(), {}, 30));
            QVERIFY2(std::min(totals.shares().attacker, totals.shares().defender) > 0.1
                         && totals.share(std::ranges::max(totals.goalsMet)) > 0.15,
                     qPrintable(each.id));
        }
    }

    void anyWarbandTakesTheMissionsParts()
    {
        const Warband warband = extractWarband(shipped("pitched-battle"), Role::Attacker);
        for (const char *id : {"escort", "burn-the-hall", "blood-feud"}) {
            Scenario scenario = mission(id).laidOutOn({{90, 90}, 2000});
            insertWarband(game(), scenario, Role::Defender, warband);
            QCOMPARE(brokenRules(scenario), QStringList());
            const QList<Unit> &units = scenario.force(Role::Defender)->units;
            QCOMPARE(std::ranges::any_of(units, [](const Unit &unit) { return unit.arrives.has_value(); }),
                     id == QString("burn-the-hall"));
            for (const ItemId &named : scenario.referredIds())
                QVERIFY(!findById(units, named) || findById(units, named)->heroes.first().kind == "chieftain");
        }
    }

    void eachPlayerGetsOnlyHisOwnBriefingAndRoster()
    {
        const QTemporaryDir folder;
        Scenario scenario = shipped("hue-and-cry");
        for (Force &force : scenario.forces) {
            for (Command &command : force.commands)
                command.briefing = "Whisper to " + command.id + u'.';
        }
        mustWork(writeFile(folder.filePath("raid.fyrd"), serialise(scenario)));
        QCOMPARE(runFyrd({"export", folder.filePath("raid.fyrd"), "-o", folder.filePath("raid.pdf"), "--for", "all",
                          "--sections", "story,rosters,sheet"})
                     .status,
                 0);
        QCOMPARE(QDir(folder.path()).entryList({"*.pdf"}).size(), 8);

        const QString own = textOfCopy(folder, "raid-attacker-2.pdf");
        QCOMPARE(own.count("Whisper to"), 1);
        FYRD_VERIFY_CONTAINS(own, "Whisper to attacker-2.");
        QCOMPARE(own.count("Casualties"), 1);
        FYRD_VERIFY_CONTAINS(own, "3 × Cattle");
        QCOMPARE(textOfCopy(folder, "raid-attacker.pdf").count("Whisper to"), 2);
        QCOMPARE(textOfCopy(folder, "raid-umpire.pdf").count("Whisper to"), 4);
        QCOMPARE(textOfCopy(folder, "raid-players.pdf").count("Whisper to"), 0);
    }

    void everyCopyHasAFileNameOfItsOwn()
    {
        Scenario scenario = shipped("ford");
        scenario.force(Role::Attacker)->commands = {{"left"}, {"../umpire"}, {"umpire"}};
        scenario.force(Role::Defender)->commands = {{"left"}, {"Left"}};
        QSet<QString> paths;
        for (const Reader &reader : readersOf(scenario))
            paths << pathOfCopy("ford.pdf", scenario, reader).toLower();
        QCOMPARE(paths.size(), 9);
        QVERIFY(paths.contains("ford-defender-left.pdf") && !paths.values().join(QString()).contains(u'/'));
    }

    void aSecretTokensGoalIsKeptFromTheEnemy()
    {
        Scenario scenario = mission("spoils").pattern;
        scenario.markers.first().secret = true;
        scenario.markers.first().knownTo = Role::Attacker;
        scenario.goals.first().tokens = {scenario.markers.first().id};
        QCOMPARE(tableFor(game(), scenario, Reader::Attacker).scenario.goals.size(), 2);
        QCOMPARE(tableFor(game(), scenario, Reader::Defender).scenario.goals.size(), 1);
    }

    void checksGeneratorAndBalanceKeepWithinTheCupboard()
    {
        const QTemporaryDir folder;
        Cupboard cupboard{{.terrain = {{"hill", 0}, {"forest", 1}, {"river", 0}}, .heroes = {{"warrior", 0}}}};
        for (const Troop &troop : game().troopRules()->troops())
            cupboard.troops[troop.id] = troop.faction == "saxons" || troop.faction == "picts" ? 9 : 0;
        FYRD_VERIFY_OK(cupboard.save(folder.path(), game().id()));
        const Systems club(folder.path());
        const GameSystem &own = club.first();
        QCOMPARE(club.houseRuleProblems(), QStringList());
        QVERIFY(own.cupboard() == cupboard);

        QCOMPARE_GT(shortfallOf(Table(own, shipped("pitched-battle"))), 0);
        QCOMPARE(checkTable(Table(own, shipped("pitched-battle")), LengthUnit::Centimetre).first().rule, "cupboard");
        for (const quint32 seed : {1, 2, 3, 4}) {
            const Scenario made = own.generator()
                                      ->generate(own.newScenario(own.catalogue().setups.first(), {{60, 60}, 800}), seed)
                                      .value();
            QCOMPARE(shortfallOf(Table(own, made)), 0);
            for (const Tweak &tweak : reinforcementsFor(own, made, Role::Attacker, true)) {
                const std::optional<TweakedScenario> changed = TweakedScenario(own, made).with({tweak});
                QVERIFY(!changed || shortfallOf(Table(own, changed->scenario())) == 0);
            }
        }
    }

    void aFaultyCupboardIsNamedAndLeftAlone()
    {
        const QTemporaryDir folder;
        writeHouseRule(folder.filePath("cupboard.json"), "{'brytenwalda': {'terrain': {'hill': -2}}}");
        QCOMPARE(Systems(folder.path()).houseRuleProblems().size(), 1);
        FYRD_VERIFY_CONTAINS(Systems(folder.path()).houseRuleProblems().first(), "brytenwalda.terrain.hill");
        writeHouseRule(folder.filePath("cupboard.json"), "{'medieval': ");
        QVERIFY(!Cupboard().save(folder.path(), game().id()));
    }
};

FYRD_SUITE(ClubTest);

} // namespace fyrd::test

#include "ClubTest.moc"
