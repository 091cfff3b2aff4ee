#include "model/campaign/Listings.h"
#include "model/campaign/Muster.h"
#include "model/dice/Roller.h"
#include "model/editing/Edits.h"
#include "model/editing/Fragments.h"
#include "model/table/ReachRules.h"
#include "model/table/WarbandText.h"
#include "tests/support/Feud.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Suite.h"

#include <QTest>

namespace fyrd::test {

class CampaignTest : public QObject {
    Q_OBJECT

    static Ledger richFeud()
    {
        Ledger ledger = feud();
        for (const char *name : {"Hwicce", "Elmet"})
            mustWork(ledger.adjustTreasury(idOf(ledger, name), 5000, {}));
        return ledger;
    }

private slots:
    void threeBattlesAddUp()
    {
        Ledger ledger = feud();
        const auto id = [&](const char *name) { return idOf(ledger, name); };

        // Booty of 200 and 100. Six Rherel roll a 5, for three survivors; three Helwyr a 3, for none.
        FYRD_VERIFY_OK(fight(ledger, firstFight()));
        FYRD_VERIFY_OK(ledger.reinforce(id("Gebur"), 2)); // 64
        FYRD_VERIFY_OK(ledger.reinforce(id("Rherel"), 3)); // 138
        QCOMPARE(books(ledger),
                 QStringList({"Hwicce 136: 6 Gebur, 9 Duguðe, 3 Riders, chieftain Aelle, warrior Wulf, scholar Deor",
                              "Elmet 12: 7 Aulue, 6 Rherel, chieftain Ceredig, warrior Owain misses 2"}));

        // A kidnapping is worth 300. Nine Duguðe roll a 6, for five.
        FYRD_VERIFY_OK(fight(ledger, {"Elmet",
                                      "Hwicce",
                                      BattleResult::AttackerWon,
                                      "kidnapping",
                                      {{"Duguðe", 0}},
                                      {{"Duguðe", {6}}, {"Wulf", {3}}, {"Deor", {6}}}}));
        QCOMPARE(books(ledger).first(),
                 "Hwicce 236: 6 Gebur, 5 Duguðe, 3 Riders, chieftain Aelle, warrior Wulf captive, scholar Deor");
        FYRD_VERIFY_OK(ledger.ransom(id("Wulf"), 60));
        FYRD_VERIFY_OK(ledger.learn(id("Ceredig"), "fame")); // 250
        FYRD_VERIFY_OK(ledger.reinforce(id("Aulue"), 4)); // 136, less 20
        QCOMPARE(books(ledger),
                 QStringList({"Hwicce 176: 6 Gebur, 5 Duguðe, 3 Riders, chieftain Aelle, warrior Wulf, scholar Deor",
                              "Elmet 6: 11 Aulue, 6 Rherel, chieftain Ceredig fame, warrior Owain misses 1"}));

        // A draw gives 100 each. Eleven Aulue use the column for nine, where a 4 is three.
        FYRD_VERIFY_OK(
            fight(ledger,
                  {.result = BattleResult::Drawn, .left = {{"Aulue", 0}}, .dice = {{"Aulue", {4}}, {"Ceredig", {2}}}}));
        FYRD_VERIFY_OK(ledger.succeed(id("Elmet"), id("Owain"), "Madog")); // 50
        FYRD_VERIFY_OK(ledger.learn(id("Duguðe"), "elite")); // 250
        QCOMPARE(
            books(ledger),
            QStringList({"Hwicce 26: 6 Gebur, 5 Duguðe elite, 3 Riders, chieftain Aelle, warrior Wulf, scholar Deor",
                         "Elmet 56: 3 Aulue, 6 Rherel, chieftain Owain, warrior Madog"}));
        QCOMPARE(listStandings(ledger).rows[0].cells, QStringList({"Hwicce", "1", "1", "1", "716", "26"}));
        QCOMPARE(listStandings(ledger).rows[1].cells, QStringList({"Elmet", "1", "1", "1", "488", "56"}));
    }

    void survivorsFollowTheLargestColumnFilled()
    {
        const Ledger ledger = feud();
        for (int began = 1; began <= 12; ++began) {
            for (int die = 1; die <= 6; ++die)
                QCOMPARE(ledger.survivorsRow(began, die)->value,
                         std::clamp(die - 4 + std::max(1, began / 3), 0, began));
        }
    }

    void heroesRerollOnlyWhatTheirSkillsAllow_data()
    {
        QTest::addColumn<QString>("skill");
        QTest::addColumn<QList<int>>("dice");
        QTest::addColumn<QString>("ending");
        QTest::newRow("die hard") << "die-hard" << QList{1, 6} << "warrior Owain die-hard";
        QTest::newRow("declined") << "die-hard" << QList{1} << "chieftain Ceredig";
        QTest::newRow("not a 2") << "die-hard" << QList{2, 6} << "chieftain Ceredig";
        QTest::newRow("steel") << "hard-as-steel" << QList{4, 5} << "misses 1";
        QTest::newRow("for the worse") << "hard-as-steel" << QList{5, 3} << "captive";
    }

    void heroesRerollOnlyWhatTheirSkillsAllow()
    {
        QFETCH(const QString, skill);
        QFETCH(const QList<int>, dice);
        QFETCH(const QString, ending);
        Ledger ledger = richFeud();
        FYRD_VERIFY_OK(ledger.learn(idOf(ledger, "Owain"), skill));
        FYRD_VERIFY_OK(fight(ledger, {.left = {{"Rherel", 0}}, .dice = {{"Rherel", {6}}, {"Owain", dice}}}));
        QCOMPARE(books(ledger).last().right(ending.size()), ending);
    }

    void aRefusalChangesNothing()
    {
        Ledger ledger = richFeud();
        const auto id = [&](const char *name) { return idOf(ledger, name); };
        FYRD_VERIFY_OK(ledger.learn(id("Wulf"), "hard-as-steel"));
        FYRD_VERIFY_OK(fight(ledger, firstFight()));
        const Campaign before = ledger.campaign();
        FYRD_VERIFY_CONTAINS(errorOf(ledger.learn(id("Rherel"), "bold")), "fell in the last battle");
        FYRD_VERIFY_CONTAINS(errorOf(ledger.learn(id("Owain"), "fame")), "fell in the last battle");
        FYRD_VERIFY_CONTAINS(errorOf(ledger.learn(id("Riders"), "pathfinders")), "infantry only");
        FYRD_VERIFY_CONTAINS(errorOf(ledger.learn(id("Aelle"), "elite")), "not for Aelle");
        FYRD_VERIFY_CONTAINS(errorOf(ledger.learn(id("Wulf"), "hard-as-steel")), "already");
        FYRD_VERIFY_CONTAINS(errorOf(ledger.raise(id("Hwicce"), "gebur", 2)), "from 3 to 12");
        FYRD_VERIFY_CONTAINS(errorOf(ledger.raise(id("Hwicce"), "aulue", 3)), "list");
        FYRD_VERIFY_CONTAINS(errorOf(ledger.reinforce(id("Duguðe"), 4)), "at most 12");
        FYRD_VERIFY_CONTAINS(errorOf(ledger.hire(id("Hwicce"), {"chieftain"})), "at most 1");
        FYRD_VERIFY_CONTAINS(errorOf(ledger.hire(id("Hwicce"), {"scholar", {}, true})), "may not ride");
        FYRD_VERIFY_CONTAINS(errorOf(ledger.join(id("Aelle"), id("Duguðe"))), "At most 2");
        FYRD_VERIFY_CONTAINS(errorOf(ledger.adjustTreasury(id("Elmet"), -6000, {})), "has 5150");
        FYRD_VERIFY_CONTAINS(errorOf(ledger.dismiss(id("Elmet"))), "has battles");
        FYRD_VERIFY_CONTAINS(errorOf(fight(ledger, {.left = {{"Gebur", 1}, {"Duguðe", 0}},
                                                    .dice = {{"Duguðe", {6}}, {"Wulf", {4}}, {"Deor", {6}}}})),
                             "Wulf: a die");
        QVERIFY(ledger.campaign() == before);
    }

    void fyrdRollsOnlyWhatIsMissing()
    {
        Ledger ledger = feud();
        BattleReport report
            = blankReport(ledger, {{}, {}, "ambush", idOf(ledger, "Hwicce"), {}, BattleResult::DefenderWon});
        for (BattleReport::UnitEntry &unit : report.units)
            unit.left = 0;
        report.units.first().die = 6;
        Roller dice(3);
        ledger.rollTheRest(report, dice);
        QCOMPARE(report.units.first().die, 6);
        FYRD_VERIFY_OK(ledger.recordBattle(report));
        FYRD_VERIFY_CONTAINS(books(ledger).first(), "Hwicce 100: 4 Gebur");
    }

    void aStaleScenarioStillCountsItsLosses()
    {
        Ledger ledger = feud();
        Scenario scenario = sample("legal");
        insertWarband(game(), scenario, Role::Defender, muster(ledger, ledger.campaign().warbands.last()));
        FYRD_VERIFY_OK(fight(ledger, firstFight()));
        scenario.force(Role::Defender)->units.first().state.lost = 5;
        const BattleReport report = reportOf(ledger, scenario, Role::Attacker).value();
        QCOMPARE(report.units[0].began, 7);
        QCOMPARE(report.units[0].left, 2);
        QVERIFY(report.units[1].heroes.isEmpty()); // Owain is wounded
    }

    void theAbsentLeaveTheirPlacesToTheFit()
    {
        Ledger ledger = feud();
        FYRD_VERIFY_OK(fight(
            ledger,
            {.left = {{"Gebur", 0}, {"Duguðe", 0}, {"Riders", 0}},
             .dice
             = {{"Gebur", {1}}, {"Aelle", {6}}, {"Duguðe", {6}}, {"Wulf", {3}}, {"Deor", {4}}, {"Riders", {1}}}}));
        QCOMPARE(muster(ledger, ledger.campaign().warbands.first()).force.units.value(0).heroes.value(0).name, "Aelle");
    }

    void aWarbandTakesTheFieldAsItStands()
    {
        Ledger ledger = richFeud();
        const auto id = [&](const char *name) { return idOf(ledger, name); };
        FYRD_VERIFY_OK(
            fight(ledger, {.left = {{"Gebur", 0}, {"Duguðe", 8}}, .dice = {{"Gebur", {6}}, {"Aelle", {5}}}}));
        for (const char *skill : {"elite", "bold", "favor-of-the-gods"})
            FYRD_VERIFY_OK(ledger.learn(id("Duguðe"), skill));
        FYRD_VERIFY_OK(ledger.learn(id("Hwicce"), "battle-standard"));

        Scenario scenario = sample("legal");
        insertWarband(game(), scenario, Role::Attacker, muster(ledger, *ledger.campaign().warbandOf(id("Hwicce"))));
        QVERIFY(!brokenRules(scenario).contains("unit-size"));
        const QString roster = warbandText(game(), scenario, *scenario.force(Role::Attacker), TextFormat::Plain);
        QVERIFY(!roster.contains("Aelle"));
        for (const char *part : {"Wulf (chieftain)", "Elite, Bold, Favor of the gods", "Battle standard"})
            FYRD_VERIFY_CONTAINS(roster, part);

        Unit &veterans = scenario.force(Role::Attacker)->units[1];
        veterans.position = {30, 50};
        const Table table(game(), parseScenario(serialise(scenario)).value());
        const Table::Body &body = *findById(table.bodies, veterans.id);
        QCOMPARE(game().reachRules()->reaches(body).last().range, 45);
        const Engagement charge = game().reachRules()->matchUps(body, table.bodies.first()).first();
        for (const char *key : {"attacker.elite", "attacker.bold", "attacker.favor"})
            QVERIFY(charge.request(game(), {}).get<bool>(key));
    }

    void aCustomTroopStaysWithItsWarband()
    {
        Ledger ledger = feud();
        FYRD_VERIFY_OK(ledger.enrol({game().id(),
                                     {.faction = "saxons", .name = "Wolves", .units = {{.troop = "w"}}},
                                     {{"w", "Wolf coats", "veteran"}}},
                                    500));
        const QString troop = ledger.campaign().customTroops.first().id;
        FYRD_VERIFY_OK(ledger.adjustTreasury(idOf(ledger, "Hwicce"), 500, {}));
        FYRD_VERIFY_CONTAINS(errorOf(ledger.raise(idOf(ledger, "Hwicce"), troop, 3)), "not in this warband's list");
        FYRD_VERIFY_OK(ledger.dismiss(idOf(ledger, "Wolf coats")));
        FYRD_VERIFY_OK(ledger.raise(idOf(ledger, "Wolves"), troop, 3));
    }

    void aFullWarbandPromotesWithoutHiring()
    {
        Ledger ledger = feud();
        const Unit unit{.troop = "gebur", .heroes = {{"warrior"}, {"warrior"}}};
        FYRD_VERIFY_OK(
            ledger.enrol({game().id(), {.faction = "saxons", .name = "Six", .units = {unit, unit, unit}}}, 90));
        const CampaignWarband before = ledger.campaign().warbands.last();
        QCOMPARE(ledger.heirsOf(before), idsOf(before.heroes));
        QVERIFY(!ledger.succeed(before.id, {}));
        FYRD_VERIFY_OK(ledger.succeed(before.id, before.heroes.first().id));
        const CampaignWarband after = ledger.campaign().warbands.last();
        QVERIFY(!ledger.isLeaderless(after));
        QCOMPARE(after.heroes.size(), 6);
        QCOMPARE(after.treasury, 90);
    }

    void aDuplicatedUnitIsAStrangerAndIsNamed()
    {
        const Ledger ledger = feud();
        Scenario scenario = sample("terrain-only");
        insertWarband(game(), scenario, Role::Attacker, muster(ledger, ledger.campaign().warbands.first()));
        const ItemId original = scenario.force(Role::Attacker)->units.first().id;
        const Scenario copied = extractItems(scenario, {original});
        const Unit copy = *scenario.unit(insertItems(scenario, copied, {}).first());
        QVERIFY(copy.campaignId.isEmpty() && copy.heroes.first().campaignId.isEmpty());
        QCOMPARE(reportOf(ledger, scenario, Role::Attacker)->strangers, QStringList{"Gebur"});

        // Cutting and pasting only moves it.
        removeItems(scenario, {original});
        QCOMPARE(scenario.unit(insertItems(scenario, copied, {}).first())->campaignId, idOf(ledger, "Gebur"));
    }
};

FYRD_SUITE(CampaignTest);

} // namespace fyrd::test

#include "CampaignTest.moc"
