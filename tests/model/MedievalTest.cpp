#include "model/counting/Newcomers.h"
#include "model/counting/Pools.h"
#include "model/dice/Roller.h"
#include "model/table/Costs.h"
#include "model/table/Kinds.h"
#include "model/table/Wounds.h"
#include "tests/support/CountedBattle.h"

#include <cmath>
#include <functional>
#include <map>

namespace fyrd::test {

namespace {

/// A duel with Might, worked out by trying every roll and every way to spend it. It shares no code with the odds.
struct BruteDuel {
    struct Side {
        int fight, attacks, wounds, fate, might;
        int first; ///< What he needs to wound.
        int second; ///< 0 if one die does it.
    };

    using Value = std::function<double(const QList<int> &)>;

    static double meanOver(int dice, const Value &value, const QList<int> &rolled = {})
    {
        if (rolled.size() == dice)
            return value(rolled);
        double mean = 0;
        for (int face = 1; face <= 6; ++face)
            mean += meanOver(dice, value, rolled + QList{face}) / 6;
        return mean;
    }

    /// The best that any set of the \a dice can be raised to.
    static double bestRaise(const QList<int> &dice, int needed, int might, const std::function<double(int, int)> &after)
    {
        double best = 0;
        for (int raised = 0; raised < 1 << dice.size(); ++raised) {
            int cost = 0;
            int successes = 0;
            for (int die = 0; die < dice.size(); ++die) {
                const bool isRaised = (raised >> die & 1) != 0;
                cost += isRaised ? std::max(0, needed - dice[die]) : 0;
                successes += int(isRaised || dice[die] >= needed);
            }
            best = cost <= might ? std::max(best, after(successes, might - cost)) : best;
        }
        return best;
    }

    static double dies(int wounds, int life, int fate, int might)
    {
        if (wounds < life || fate == 0)
            return wounds < life ? 0 : 1;
        return 1 - meanOver(1, [=](const QList<int> &die) {
                   return bestRaise(die, 4, might, [=](int saved, int left) {
                       return 1 - dies(wounds - saved, life, fate - 1, left);
                   });
               });
    }

    double worthOfWin(int winner, std::array<int, 2> might) const
    {
        const Side &own = sides[winner];
        const Side &enemy = sides[1 - winner];
        const auto wounded = [&](int wounds, int) { return dies(wounds, enemy.wounds, enemy.fate, might[1 - winner]); };
        const auto afterFirst = [&](int passed, int left) {
            return own.second == 0 ? wounded(passed, left) : meanOver(passed, [&](const QList<int> &dice) {
                return bestRaise(dice, own.second, left, wounded);
            });
        };
        const double slays = meanOver(
            own.attacks, [&](const QList<int> &dice) { return bestRaise(dice, own.first, might[winner], afterFirst); });
        return (winner == 0 ? 1 : -1) * (1 + slays);
    }

    /// The attacker's worth, when \a bidder may add any Might to his die.
    double bid(std::array<int, 2> dice, std::array<int, 2> might, int bidder, bool hasOtherPassed)
    {
        double best = 0;
        if (hasOtherPassed) {
            const auto order = std::pair(dice[0], sides[0].fight) <=> std::pair(dice[1], sides[1].fight);
            if (!wins.contains(might))
                wins[might] = {worthOfWin(0, might), worthOfWin(1, might)};
            best = order == 0 ? (wins[might][0] + wins[might][1]) / 2 : wins[might][order > 0 ? 0 : 1];
        } else {
            best = bid(dice, might, 1 - bidder, true);
        }
        while (might[bidder]-- > 0 && ++dice[bidder] <= 6) {
            const double raised = bid(dice, might, 1 - bidder, false);
            best = bidder == 0 ? std::max(best, raised) : std::min(best, raised);
        }
        return best;
    }

    double worth()
    {
        return meanOver(sides[0].attacks, [&](const QList<int> &own) {
            return meanOver(sides[1].attacks, [&](const QList<int> &enemys) {
                return bid({std::ranges::max(own), std::ranges::max(enemys)}, {sides[0].might, sides[1].might}, 0,
                           false);
            });
        });
    }

    std::array<Side, 2> sides;
    std::map<std::array<int, 2>, std::array<double, 2>> wins;
};

} // namespace

/// The medieval skirmish's Might, and its books in a counted battle.
class MedievalTest : public QObject {
    Q_OBJECT

    static Unit at(const ItemId &id, const QString &troop, double y, int models = 1)
    {
        return {.id = id, .troop = troop, .models = models, .position = inInches(36, y)};
    }

    static const GameSystem &medieval() { return **systems().game("medieval"); }

private slots:
    void mightIsSpentAsWellAsBruteForceCan()
    {
        // Strength 3 against these Defences needs 4, 5, 6, a 6 and a 4, and a 6 and a 6.
        const QList<std::array<int, 3>> rolls{{3, 4, 0}, {5, 5, 0}, {7, 6, 0}, {8, 6, 4}, {10, 6, 6}};
        Roller dice(11);
        for (int trial = 0; trial < 40; ++trial) {
            BruteDuel brute{};
            QString words = "medieval/duel";
            for (const int side : {0, 1}) {
                const auto [defence, first, second] = dice.pick(rolls);
                const BruteDuel::Side own = brute.sides[side] = {2 + dice.roll(2),
                                                                 dice.roll(side == 0 ? 3 : 2),
                                                                 dice.roll(2),
                                                                 dice.roll(3) - 1,
                                                                 dice.roll(4) - 1,
                                                                 first,
                                                                 second};
                words += QString(" %1.fight=%2 %1.attacks=%3 %1.wounds=%4 %1.fate=%5 %1.might=%6 %7.defence=%8")
                             .arg(side == 0 ? "attacker" : "defender")
                             .arg(own.fight)
                             .arg(own.attacks)
                             .arg(own.wounds)
                             .arg(own.fate)
                             .arg(own.might)
                             .arg(side == 0 ? "defender" : "attacker")
                             .arg(defence);
            }
            QVERIFY2(std::abs(requestFor(words).solve().value().balance() - brute.worth()) < 1e-9, qPrintable(words));
        }
    }

    void aDuelOnTheTableAgreesWithItsOdds()
    {
        Scenario scenario
            = bareTable("medieval", {}, {at("a", "mounted-men-at-arms", 40)}, {at("d", "late-heavy-infantry", 36)});
        const double chance = requestFor("medieval/duel attacker.troop=mounted-men-at-arms "
                                         "defender.troop=late-heavy-infantry charge=true defender.banner=true")
                                  .solve()
                                  .value()
                                  .chanceOf("defenderSlain");
        constexpr int trials = 2000;
        int slain = 0;
        for (int seed = 0; seed < trials; ++seed) {
            CountedBattle battle(scenario, seed);
            battle.edit([](Scenario &table) { table.unit("d")->state.conditions.insert("banner", 1); });
            battle.run({.unit = "a", .order = "duel", .target = "d"});
            slain += battle.unit("d").state.lost;
        }
        QVERIFY2(std::abs(slain - trials * chance) < 4 * std::sqrt(trials * chance * (1 - chance)),
                 qPrintable(QString::number(slain)));
    }

    void aHerosPointsAreSpentAndReachTheOdds()
    {
        CountedBattle battle(
            bareTable("medieval", {}, {at("a", "crusader-knight-1200", 40)}, {at("d", "viking-chieftain", 36)}));
        // The chieftain draws level with a point of Might, keeps the other, and loses the roll-off. Two of the six
        // strikes wound, and his Fate saves one.
        const QString log = battle.run({.unit = "a", .order = "duel", .target = "d"},
                                       {5, 1, 1, 4, 2, 0, 1, 1, 4, 6, 5, 1, 1, 1, 1, 0, 4});
        FYRD_VERIFY_CONTAINS(log, "spends 1 Might to draw level");
        FYRD_VERIFY_CONTAINS(log, "takes 1 wound");
        const Table table(medieval(), battle.table());
        const Table::Body &hero = *findById(table.bodies, "d");
        QCOMPARE(describePools(hero, hero.type).replace(QChar::Nbsp, u' '), "Might 1 · Will 1 · Fate 0");
        const Request odds
            = medieval().reachRules()->matchUps(*findById(table.bodies, "a"), hero).first().request(medieval(), {});
        for (const char *input :
             {"attacker.might=2", "defender.might=1", "defender.woundsTaken=1", "defender.fateSpent=1"})
            QVERIFY2(odds.arguments().contains(input), input);
    }

    void aVolleyCanBringAForceDownToHalf()
    {
        CountedBattle battle(bareTable("medieval", {}, {at("a", "handgunners", 46, 4)}, {at("d", "archers", 36, 4)}));
        const QString log = battle.run({.unit = "a", .order = "shot", .target = "d"}, {1, 4, 5, 6, 4, 4, 3, 4});
        FYRD_VERIFY_CONTAINS(log, "Archers: 2 slain.\nMishaps, on a 1 to shoot: 1");
        QCOMPARE(battle.unit("d").modelsLeft(), 2);
        QCOMPARE(battle.unit("a").modelsLeft(), 3);
        FYRD_VERIFY_CONTAINS(battle.now->standing().score.join(u' '), "down to half, with 2 of 4 models left");
    }

    void aModelLeavesItsGroupWhole()
    {
        CountedBattle battle(bareTable("medieval", {}, {at("a", "viking-chieftain", 40, 3)}));
        const Troop troop = troopOf(medieval(), battle.table(), battle.unit("a"));
        const qint64 cost = costOf(medieval(), battle.table(), *battle.table().force(Role::Attacker));
        ItemId model;
        battle.edit([&](Scenario &table) {
            setWoundsLeft(troop, *table.unit("a"), 5);
            addPoints(*table.unit("a"), troop, "might", -1);
            model = splitOff(medieval(), table, "a", inInches(10, 10));
        });
        QCOMPARE(woundsLeftOf(troop, battle.unit("a")), 3);
        QCOMPARE(woundsLeftOf(troop, battle.unit(model)), 2);
        QCOMPARE(pointsOf(battle.unit("a"), troop, "might") + pointsOf(battle.unit(model), troop, "might"), 5);
        QCOMPARE(costOf(medieval(), battle.table(), *battle.table().force(Role::Attacker)), cost);
    }
};

FYRD_SUITE(MedievalTest);

} // namespace fyrd::test

#include "MedievalTest.moc"
