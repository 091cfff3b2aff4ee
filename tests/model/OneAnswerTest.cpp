#include "model/base/Files.h"
#include "model/base/Numbers.h"
#include "model/counting/Counting.h"
#include "model/editing/houserules/GameDraft.h"
#include "model/odds/Studies.h"
#include "model/output/handout/UnitOdds.h"
#include "model/output/web/StrengthOdds.h"
#include "model/output/web/WebPages.h"
#include "tests/support/Browser.h"
#include "tests/support/Skirmish.h"
#include "tests/support/WindowDriver.h"

#include <QCoreApplication>
#include <QDoubleSpinBox>
#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>
#include <QTreeWidget>

namespace fyrd::test {

/// One question has one answer, wherever it is asked.
class OneAnswerTest : public QObject {
    Q_OBJECT

    static QList<Engagement> pointed(const GameSystem &rules, const Scenario &scenario)
    {
        const Table table(rules, scenario);
        return rules.reachRules()->engagements(table, *findById(table.bodies, "a"), *findById(table.bodies, "d"),
                                               LengthUnit::Centimetre);
    }

    static Odds pointersOdds(const Scenario &scenario)
    {
        const GameSystem &rules = systems().gameOf(scenario);
        return pointed(rules, scenario).first().request(rules, scenario.rulings).solve().value();
    }

    static Plan refereesPlan(const Scenario &scenario)
    {
        const QList<Plan> plans
            = game().battleRules()->referee(scenario).value()->plansFor({.unit = "a", .target = "d"});
        const auto charge = std::ranges::find(plans, true, &Plan::isCharge);
        return charge == plans.end() ? Plan() : *charge;
    }

    /// The place of the attacker in the booklet's lists.
    static qsizetype attackersSide(const UnitOdds &booklet)
    {
        return booklet.pairings.sides[0].first().body.role == Role::Attacker ? 0 : 1;
    }

    /// The first attacker against the first defender, in the first of the booklet's grids.
    static Odds bookletsOdds(const UnitOdds &booklet)
    {
        return booklet.actions[0].matrices[attackersSide(booklet)].rows[0].answers[0].value();
    }

    /// The same pair, as the phone's script is given it.
    static QJsonObject phonesOdds(const Table &table, const UnitOdds &booklet)
    {
        const QJsonObject meetings = oddsAtEveryStrength(table, booklet, {}).value("meetings").toObject();
        return meetings[QString("0/%1/0/0").arg(attackersSide(booklet))].toObject();
    }

    static bool agree(const Plan &plan, const Odds &odds)
    {
        return qFuzzyIsNull(plan.odds.value(0).chance - odds.successChance())
               && qFuzzyIsNull(plan.odds.value(1).chance - odds.setbackChance())
               && plan.caveat.endsWith(describeReaction(odds));
    }

    /// The two units face each other 5 cm apart, with the defender's centre at \a y.
    static Scenario fiveApart(const QString &attacker, int attackers, const QString &defender, int defenders,
                              double y = 30)
    {
        Scenario scenario
            = openTable({unitAt("a", attacker, {30, 55}, attackers)}, {unitAt("d", defender, {30, y}, defenders)});
        Skirmish battle(scenario);
        scenario.unit("a")->position->setY(y + 5 + battle.unit("a").box.halfDepth() + battle.unit("d").box.halfDepth());
        return scenario;
    }

    /// Marines attack footmen. Each side has a second Group, far off.
    static Scenario coastsFight()
    {
        Scenario scenario = shipped("coasts-skirmish");
        scenario.terrain.clear();
        scenario.force(Role::Attacker)->units
            = {unitAt("a", "marines", {30, 40}, 10), unitAt("b", "marines", {110, 80}, 10)};
        scenario.force(Role::Defender)->units
            = {unitAt("d", "footmen", {30, 28}, 10), unitAt("e", "marines", {110, 10}, 10)};
        return scenario;
    }

    static double coastsAttack(const QStringList &inputs)
    {
        Request request(**systems().procedure("coasts/attack"));
        for (const QString &input : inputs + QStringList{"attacker.group=marines"})
            mustWork(request.parse(input.section(u'=', 0, 0), input.section(u'=', 1)));
        return request.solve().value().successChance();
    }

    static const RollTable &rollTable(const QString &system, const QString &id)
    {
        return *findById(systems().game(system).value()->rollTables(), id);
    }

    static void openRollTable(WindowDriver &fyrd, const QString &name)
    {
        fyrd.press(Qt::CTRL | Qt::Key_T);
        auto *aids = fyrd.find<QTreeWidget>("Aids and tables");
        aids->setCurrentItem(aids->findItems(name, Qt::MatchRecursive).value(0));
        QCoreApplication::processEvents();
    }

    static QString chanceOfRow(const WindowDriver &fyrd, int row)
    {
        return fyrd.find<QTreeWidget>("Rows")->topLevelItem(row)->text(1);
    }

private slots:
    void aChargeHasOneAnswer_data()
    {
        QTest::addColumn<QString>("attacker");
        QTest::addColumn<int>("attackers");
        QTest::addColumn<QString>("defender");
        QTest::addColumn<int>("defenders");
        QTest::addColumn<QString>("reaction");
        QTest::newRow("archers shoot") << "gebur" << 6 << "saethwyr" << 9 << "Shoot";
        QTest::newRow("equals stand") << "gebur" << 6 << "gebur" << 6 << "Stand";
        QTest::newRow("the doomed run") << "gesithas" << 12 << "aulue" << 3 << "Flee";
        QTest::newRow("nobody outruns horses") << "ered-threat" << 12 << "aulue" << 3 << "Stand";
    }

    void aChargeHasOneAnswer()
    {
        QFETCH(const QString, attacker);
        QFETCH(const int, attackers);
        QFETCH(const QString, defender);
        QFETCH(const int, defenders);
        QFETCH(const QString, reaction);
        for (const char *stat : {"combat", "quality"}) {
            Scenario scenario = fiveApart(attacker, attackers, defender, defenders);
            scenario.rulings["meleeStat"] = stat;
            const Request request = requestFor(
                QString("charge rounds=all orderCheck=false attacker.troop=%1 attacker.models=%2 "
                        "defender.troop=%3 defender.models=%4 ruling.meleeStat=%5")
                    .arg(attacker, QString::number(attackers), defender, QString::number(defenders), stat));
            const RankedChoice best = rankOpponentsChoices(request).first();
            QCOMPARE(best.choice.name, reaction);
            const QString named = reaction == "Flee"
                                      ? "Flee (" + formatChance(request.solve().value().successChance()) + " if not)"
                                      : reaction;

            Scenario tracked = beginBattle(game(), scenario);
            beginNextTurn(tracked);
            const Table table(game(), scenario);
            const UnitOdds booklet(table);
            for (const Odds &odds : {pointersOdds(scenario), pointersOdds(tracked), bookletsOdds(booklet)}) {
                QCOMPARE(odds.bestReaction, named);
                QCOMPARE(odds.successChance(), best.odds.successChance());
                QCOMPARE(odds.setbackChance(), best.odds.setbackChance());
                QVERIFY(agree(refereesPlan(scenario), odds));
            }

            const QJsonObject phone = phonesOdds(table, booklet);
            QCOMPARE(phone["answers"][0].toString().section(u';', 0, 0), formatChance(best.odds.successChance()));
            QCOMPARE(phone["reactionOf"].toArray().size(), attackers * defenders);
            QCOMPARE(phone["reactions"][phone["reactionOf"][0].toInt()].toString(),
                     "The target's best reaction: " + named + u'.');

            const Skirmish battle(scenario);
            const auto prepared = preparedFor(scenario);
            const brytenwalda::Reaction chosen = prepared->commander(CommanderKind::Steady)
                                                     ->react(battle.state, battle.indexOf("d"), battle.indexOf("a"));
            // A commander never runs with its last unit, since that loses the battle.
            QCOMPARE(brytenwalda::reactionIds(chosen), reaction == "Flee" ? QString("stand") : best.choice.id);
        }
    }

    void theGroundAndTheEffectsCountAlike()
    {
        const Scenario open = fiveApart("gebur", 6, "saethwyr", 9);
        QList<Scenario> variants(3, open);
        variants[0].terrain = {pieceAt("t", "hill", {20, 22, 20, 14})};
        variants[1].terrain = {pieceAt("t", "wall", {20, 31.7, 20, 0.6})};
        variants[2].zones = {{.id = "z", .outline = QRectF(0, 0, 60, 35)}};
        variants[2].effects = {{.id = "e", .combat = 2, .role = Role::Attacker, .in = "z"}};
        for (const Scenario &scenario : std::as_const(variants)) {
            const Odds odds = pointersOdds(scenario);
            QCOMPARE_GT(std::abs(odds.successChance() - pointersOdds(open).successChance()), 0.01);
            QVERIFY(agree(refereesPlan(scenario), odds));
        }
    }

    void nobodyIsTakenToRunOffTheTableOrIntoALake()
    {
        Scenario byTheLake = fiveApart("gesithas", 12, "aulue", 3);
        byTheLake.terrain = {pieceAt("t", "lake", {5, 5, 50, 23})};
        for (const Scenario &scenario : {fiveApart("gesithas", 12, "aulue", 3, 6), byTheLake}) {
            const Odds odds = pointersOdds(scenario);
            QCOMPARE(odds.bestReaction, "Stand");
            QCOMPARE(odds.chanceOf("defenderEscaped"), 0);
            QCOMPARE_GT(odds.chanceOf("defenderCaught"), 0);
            QVERIFY(agree(refereesPlan(scenario), odds));
        }
    }

    void aChargeIntoAMeleeCountsTheFriend()
    {
        Scenario scenario = fiveApart("gebur", 6, "saethwyr", 6);
        scenario.force(Role::Attacker)->units << unitAt("b", "duguthe", {30, 27});
        QCOMPARE(pointersOdds(scenario).successChance(),
                 requestFor("multiple attacker.troop=gebur ally.troop=duguthe defender.troop=saethwyr")
                     .solve()
                     .value()
                     .successChance());
    }

    void aLeaderlessWarbandObeysLessOften()
    {
        Scenario battle = beginBattle(game(), fiveApart("duguthe", 6, "aulue", 6));
        QCOMPARE(pointed(game(), battle).first().orderObeyed, 1.0);
        beginNextTurn(battle);
        QCOMPARE(pointed(game(), battle).first().orderObeyed, 4.0 / 6);
    }

    void theReactionIsStillToStandUnlessItIsGiven()
    {
        const QString charge = "charge attacker.troop=gebur defender.troop=saethwyr";
        const auto chanceWith
            = [&](const char *more) { return requestFor(charge + more).solve().value().successChance(); };
        QCOMPARE(chanceWith(""), chanceWith(" reaction=stand"));
        QCOMPARE(chanceWith(" reaction=best"), chanceWith(" reaction=shoot"));
        QCOMPARE_LT(chanceWith(" reaction=best"), chanceWith(""));
    }

    void coastsCountsTheTrackersLosses()
    {
        const GameSystem &coasts = *systems().game("coasts").value();
        Scenario battle = beginBattle(coasts, coastsFight());
        QCOMPARE(pointersOdds(battle).successChance(), coastsAttack({}));
        battle.unit("a")->state.lost = 5;
        battle.unit("d")->state.lost = 1;
        QCOMPARE(pointersOdds(battle).successChance(), coastsAttack({"attacker.fs=6", "defender.fs=11"}));
        battle.unit("e")->state.lost = 10;
        QCOMPARE(pointersOdds(battle).successChance(),
                 coastsAttack({"attacker.fs=6", "defender.fs=11", "defender.resolveBonus=-1"}));
    }

    void coastsCountsTheCaptainOnPaper()
    {
        Scenario scenario = coastsFight();
        scenario.unit("d")->heroes = {{"captain"}};
        const double led = coastsAttack({"defender.resolveBonus=1"});
        QCOMPARE_LT(led, coastsAttack({}));
        QCOMPARE(pointersOdds(scenario).successChance(), led);

        const Table table(systems().gameOf(scenario), scenario);
        const UnitOdds booklet(table);
        QCOMPARE(bookletsOdds(booklet).successChance(), led);
        FYRD_VERIFY_CONTAINS(booklet.actions[0].terms, "Captain");
        const QJsonObject phone = phonesOdds(table, booklet);
        QCOMPARE(phone["answers"][0].toString().section(u';', 0, 0), formatChance(led));
    }

    void troopsWithNoRangeDoNotShoot()
    {
        GameFiles files = GameDraft::exampleGame();
        files["troops.json"].replace(R"("shoot": 7)", R"("shoot": 0)");
        const auto loose = systems().tryOut("reivers", files);
        const GameSystem &reivers = *loose->game;
        Scenario scenario = reivers.newScenario(reivers.catalogue().setups.first(), reivers.catalogue().boards.first());
        scenario.force(Role::Attacker)->units = {unitAt("a", "billmen", {40, 30})};
        scenario.force(Role::Defender)->units = {unitAt("d", "bowmen", {40, 20})};

        const Engagement shot = pointed(reivers, scenario).first();
        QVERIFY(!shot.refusal);
        const Answer odds = shot.request(reivers, {}).solve();
        QVERIFY(!odds);
        QCOMPARE(odds.error().reason, "This needs a range, and “Billmen” has none.");

        const UnitOdds booklet(Table(reivers, scenario));
        QCOMPARE(booklet.actions[0].matrices.size(), 1);
        QCOMPARE(booklet.actions[0].matrices[0].side, 1 - attackersSide(booklet));
        QCOMPARE(booklet.actions[1].matrices.size(), 2);
    }

    void aMeasuredLengthIsWrittenOneWay()
    {
        QCOMPARE(formatDistance(72.93, LengthUnit::Centimetre, 10), "72.9 cm");
        QCOMPARE(formatDistance(72.93, LengthUnit::Inch), "28.7 in");
        QCOMPARE(formatDistance(10.04, LengthUnit::Centimetre, 10), "10.04 cm");
        QCOMPARE(formatDistance(10, LengthUnit::Centimetre, 10), "10 cm");

        const Scenario far = openTable({unitAt("a", "saethwyr", {5, 56})}, {unitAt("d", "aulue", {52, 4})});
        const QList<Engagement> both = pointed(game(), far);
        QCOMPARE(both.size(), 2);
        for (const Engagement &engagement : both) {
            QVERIFY2(engagement.distance.contains(QRegularExpression(R"(^\d\d(\.\d)? cm$)")),
                     qPrintable(engagement.distance));
            FYRD_VERIFY_CONTAINS(engagement.refusal.value().reason, engagement.distance);
        }
    }

    void aResolveTestTakesEachLoss()
    {
        WindowDriver fyrd;
        openRollTable(fyrd, "Resolve test, on 4+");
        WindowDriver::typeInto(fyrd.find<QDoubleSpinBox>("Each FS just lost"), "3");
        fyrd.clickButton("An unshaken Captain within 12″ (+1)");
        QCOMPARE(chanceOfRow(fyrd, 0), formatChance(1.0 / 36));
        QCOMPARE(chanceOfRow(fyrd, 2), formatChance(26.0 / 36));
    }

    void aWarriorHasOneCourage()
    {
        WindowDriver fyrd;
        openRollTable(fyrd, "Courage test");
        fyrd.clickButton("Courage 2 (+2)");
        fyrd.clickButton("Courage 3 (+3)");
        QCOMPARE(chanceOfRow(fyrd, 1), formatChance(21.0 / 36));
        fyrd.clickButton("Courage 3 (+3)");
        QCOMPARE(chanceOfRow(fyrd, 1), formatChance(6.0 / 36));
    }

    void thePhoneNamesTheReactionAndCountsModifiers()
    {
        const QTemporaryDir folder;
        Browser browser;
        const auto show = [&](const Scenario &scenario) {
            const QString path = folder.filePath(scenario.system + ".html");
            mustWork(writeFile(path, scenarioPage(systems().gameOf(scenario), scenario, {}, {}).value()));
            browser.open(path);
        };
        const auto rollOnes = [&](const QString &table) {
            browser.evaluate("Math.random = () => 0");
            browser.tap(table + " [data-action=roll]");
        };

        show(fiveApart("saethwyr", 9, "saethwyr", 9));
        FYRD_VERIFY_CONTAINS(browser.textOf("#answers"), "The target's best reaction: Shoot.");

        show(coastsFight());
        browser.tap("#table-resolve-4 summary");
        browser.evaluate("document.querySelector('#table-resolve-4 select').value = '12'");
        rollOnes("#table-resolve-4");
        QTRY_COMPARE(browser.textOf("#table-resolve-4 output"), "-10: Routed");

        show(shipped("medieval-skirmish"));
        browser.tap("#table-courage summary");
        browser.tap("#table-courage [data-modifier='5']");
        browser.tap("#table-courage [data-modifier='3']");
        rollOnes("#table-courage");
        QTRY_COMPARE(browser.textOf("#table-courage output"), "5: Failed");
        QCOMPARE(browser.complaints(), QStringList());
    }

    void paperSaysWhichModifiersExcludeOneAnother()
    {
        QCOMPARE(rollTable("solo", "encounter").modifierLines(),
                 QStringList("One at most: Deep in the forest (+1), Near the barrow (+2)"));
        QCOMPARE(rollTable("medieval", "courage").modifierLines().size(), 1);
        QCOMPARE(rollTable("coasts", "resolve-5").modifierLines().first(), "Each FS just lost (−1)");
    }

    void aCountedModifierCanBeInNoGroup()
    {
        GameFiles files = GameDraft::exampleGame();
        files["tables.json"] = R"({"tables": [{"id": "t", "name": "T", "rows": [{"from": 1, "to": 6, "text": "Any"}],
            "modifiers": [{"label": "Each", "value": 1, "times": 3, "group": "g"}]}]})";
        FYRD_VERIFY_CONTAINS(systems().tryOut("reivers", files)->log.problems.join(u' '),
                             "modifiers[0].times can't be given with a group");
    }
};

FYRD_SUITE(OneAnswerTest);

} // namespace fyrd::test

#include "OneAnswerTest.moc"
