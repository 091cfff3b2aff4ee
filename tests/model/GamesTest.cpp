#include "model/game/TroopRules.h"
#include "model/games/medieval/Wounding.h"
#include "model/table/Costs.h"
#include "tests/support/Fixtures.h"

namespace fyrd::test {

/// The rules of the four smaller games that their sample odds don't reach.
class GamesTest : public QObject {
    Q_OBJECT

    static const GameSystem &gameCalled(const char *id) { return **systems().game(id); }
    static Troop built(const QString &base, const QString &kit)
    {
        return gameCalled("medieval").troopRules()->build({.tier = base, .talents = kit.split(u' ')});
    }
    static double chance(const QString &words) { return requestFor(words).solve().value().successChance(); }

    static Scenario withUnits(const char *system, const QList<Unit> &units)
    {
        const GameSystem &own = gameCalled(system);
        Scenario scenario = own.newScenario(own.catalogue().setups.first(), own.catalogue().boards.first());
        scenario.forces.first().units = units;
        return scenario;
    }

    static QString stepOf(const PlayAid &aid, int step, Roller &dice)
    {
        return aid.steps[step].run(Request(aid.form), dice).value_or(QString());
    }

    static PlayAid aidCalled(const char *system, const char *name)
    {
        const QList<PlayAid> aids = gameCalled(system).makePlayAids();
        return *std::ranges::find(aids, QString(name), [](const PlayAid &aid) { return aid.form.name; });
    }

private slots:
    void theBuilderGivesTheFiveHeroesPoints()
    {
        const QList<std::tuple<QString, QString, int>> heroes{
            {"viking-chieftain", "mail shield", 55},
            {"crusader-knight-1200", "mail shield lance horse", 70},
            {"muslim-knight-1200", "mail shield bow lance horse", 75},
            {"european-knight-1300", "plate shield lance housed-horse", 80},
            {"european-knight-1450", "full-plate lance two-handed plated-horse", 90}};
        for (const auto &[id, kit, points] : heroes) {
            const Troop &printed = *findById(gameCalled("medieval").troopRules()->troops(), id);
            QCOMPARE(built("hero", kit).price, points);
            QCOMPARE(printed.price, points);
            QCOMPARE(printed.statLine(), built("hero", kit).statLine());
        }
        QCOMPARE(built("medium-cavalry", "shield bow lance").price, 14);
        QCOMPARE(built("late-heavy-infantry", "pike mail").price, 8);
    }

    void theWoundRuleHoldsForEveryStrengthAndDefence()
    {
        // In 36ths, by Defence less Strength from -9 to 9.
        const QList<int> chart{24, 24, 24, 24, 24, 24, 24, 24, 18, 18, 12, 12, 6, 6, 3, 2, 1, 0, 0};
        for (int strength = 1; strength <= 10; ++strength) {
            for (int defence = 1; defence <= 10; ++defence)
                QCOMPARE(36 * medieval::WoundRoll::of(strength, defence).chance(),
                         double(chart[defence - strength + 9]));
        }
    }

    void aShieldCountsOnlyWithAFreeHand()
    {
        FYRD_VERIFY_CONTAINS(built("standard", "shield spear").statLine(), "D4 ");
        FYRD_VERIFY_CONTAINS(built("standard", "shield pike").statLine(), "D3/4");
        FYRD_VERIFY_CONTAINS(built("standard", "shield bow").statLine(), "D4/3");
        QCOMPARE(chance("medieval/shot shooter.troop=archers target.troop=archers target.kit=shield"),
                 chance("medieval/shot defence=3"));
        QCOMPARE(chance("medieval/shot shooter.troop=archers shooter.kit=horse"), chance("medieval/shot shoot=6"));
        QCOMPARE(chance("medieval/shot shooter.troop=english-and-welsh-longbowmen twoShots=true"),
                 chance("medieval/shot shots=2 shoot=3 strength=3"));
        QCOMPARE(requestFor("medieval/shot shooter.troop=handgunners").solve()->tally("mishaps")->distribution.mean(),
                 1.0 / 12);
        QCOMPARE(chance("medieval/courage"), 21.0 / 36);
    }

    void armyLimitsAreFindings()
    {
        Scenario army = withUnits("medieval", {{.id = "a", .troop = "late-heavy-infantry", .models = 10},
                                               {.id = "b", .troop = "english-and-welsh-longbowmen", .models = 5}});
        QCOMPARE(brokenRules(army), QStringList());
        army.unit("b")->models = 6;
        army.unit("a")->troop = "viking-berserkers";
        QCOMPARE(brokenRules(army), QStringList({"faction", "missile-share"}));

        army = withUnits("medieval", {{.id = "a", .troop = "x", .models = 1}, {.id = "b", .troop = "y", .models = 2}});
        army.customTroops = {{"x", "X", "hero", {"might-4", "will-3", "mail", "plate"}},
                             {"y", "Y", "elite", {"full-plate", "shield", "banner"}}};
        QCOMPARE(brokenRules(army), QStringList({"banners", "defence-cap", "elite-share", "hero-points", "kit"}));
    }

    void companyLimitsAreFindings()
    {
        Scenario company = withUnits("coasts", {{.id = "a", .troop = "footmen", .models = 9}});
        QCOMPARE(brokenRules(company), QStringList({"captain", "group-count", "unit-size"}));
        company.forces.first().units = {{.id = "a", .troop = "footmen", .models = 10, .heroes = {{"captain"}}},
                                        {.id = "b", .troop = "horsemen"}};
        QCOMPARE(brokenRules(company), QStringList());
        QCOMPARE(costOf(gameCalled("coasts"), company, company.forces.first()), 9);
    }

    void likeWallsHaveLikeOdds()
    {
        const Odds odds = requestFor("coasts/walls attacker.resolveBonus=-3 defender.resolveBonus=-3").solve().value();
        QVERIFY(odds.successChance() > 0.01);
        QCOMPARE(odds.successChance(), odds.setbackChance());
        QVERIFY(!requestFor("coasts/attack envelop=true").solve());
    }

    void tickBoxesAddUp()
    {
        QCOMPARE(chance("solo/clash attacker.fanatics=true attacker.uphill=true defender.flanked=true"),
                 chance("solo/clash attacker.modifier=3"));
        QCOMPARE(chance("solo/duel attacker.head=true attacker.highChiefNear=true defender.combatWounds=1"),
                 chance("solo/duel attacker.factors=1 attacker.testBonus=2 defender.combatWounds=1"));
        QCOMPARE(chance("solo/arrival moves=4"), 11.0 / 36);
        QCOMPARE(requestFor("solo/ambush moves=1").solve()->chanceOf("card"), 1.0 / 36);
    }

    void rolledRaidsAreWonAsOftenAsTheirSkillsSay()
    {
        Roller dice(3);
        int wins = 0;
        constexpr int raids = 3000;
        const PlayAid raid = aidCalled("raid", "A whole raid");
        double expected = 0;
        for (int i = 0; i < raids; ++i) {
            const QString report = stepOf(raid, 1, dice);
            const auto battleOf
                = [&](const char *whose) { return report.section(whose, 1).section(u':', 0, 0).toInt(); };
            const int ours = battleOf("Your Battle ");
            const int theirs = battleOf("The enemy's Battle ");
            const auto value = [](int skill, int die) {
                return skill >= 20 ? std::min(20, die + skill - 20) : die == skill ? 20 : die < skill ? die : 0;
            };
            for (int rolls = 0; rolls < 400; ++rolls)
                expected += (value(ours, rolls / 20 + 1) > value(theirs, rolls % 20 + 1)) / 400.0;
            wins += int(report.contains("You win."));
            FYRD_VERIFY_CONTAINS(report, "6. Casualties");
        }
        QVERIFY(std::abs(wins - expected) < 0.035 * raids);
    }
};

FYRD_SUITE(GamesTest);

} // namespace fyrd::test

#include "GamesTest.moc"
