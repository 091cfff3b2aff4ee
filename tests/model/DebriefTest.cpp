#include "model/battle/Debriefing.h"
#include "model/battle/SavedBattle.h"
#include "tests/support/BattleDriver.h"
#include "tests/support/Skirmish.h"
#include "tests/support/Suite.h"

#include <QTemporaryDir>
#include <QTest>

namespace fyrd::test {

class DebriefTest : public QObject {
    Q_OBJECT

    static Debrief debriefOfBattle(ByRole<std::optional<CommanderKind>> commanders, quint32 seed, double effort)
    {
        Scenario scenario = openTable({withHero(unitAt("a", "gebur", {30, 42})), unitAt("b", "gebur", {20, 42})},
                                      {withHero(unitAt("d", "gebur", {30, 18})), unitAt("e", "gebur", {40, 18})});
        scenario.turns = 5;
        const QTemporaryDir folder;
        SavedBattle battle(systems(), folder.filePath("battle.fyrd"));
        mustWork(battle.begin(scenario, Seating{.commanders = commanders, .waitsForPlayers = false, .seed = seed}));
        settled(*battle.live());
        return debriefOf(systems(), battle.live()->journal(), {}, effort).value();
    }

private slots:
    void luckAveragesZero()
    {
        // Fair dice give steps of luck with a mean of 0, so their sum is within a few times the root of their squares.
        double sum = 0;
        double squares = 0;
        for (quint32 seed = 1; seed <= 24; ++seed) {
            for (const Debrief::Go &go :
                 debriefOfBattle({CommanderKind::Rush, CommanderKind::Steady}, seed, 0.1).goes) {
                const double luck = go.side == Role::Attacker ? go.luck : -go.luck;
                sum += luck;
                squares += luck * luck;
            }
        }
        QCOMPARE_GT(squares, 0.5);
        QCOMPARE_LT(std::abs(sum), 2.5 * std::sqrt(squares));
    }

    void randomLosesMoreByItsOrdersThanCunning()
    {
        double random = 0;
        double cunning = 0;
        for (quint32 seed = 1; seed <= 4; ++seed) {
            const Role side = seed % 2 ? Role::Attacker : Role::Defender;
            ByRole<std::optional<CommanderKind>> commanders{CommanderKind::Cunning, CommanderKind::Cunning};
            commanders[side] = CommanderKind::Random;
            const Debrief debrief = debriefOfBattle(commanders, seed, 0.5);
            random += debrief.costOf(side);
            cunning += debrief.costOf(opposite(side));
        }
        QCOMPARE_GT(random, 2 * cunning + 0.2);
    }

    void theChanceEndsAtTheResult()
    {
        const Debrief debrief = debriefOfBattle({CommanderKind::Steady, CommanderKind::Steady}, 1, 0.1);
        QCOMPARE(debrief.goes.last().after, debrief.winner ? double(debrief.winner == Role::Attacker) : 0.5);
        QCOMPARE(debrief.chart().series.first().values.size(), debrief.goes.size() + 1);
    }
};

FYRD_SUITE(DebriefTest);

} // namespace fyrd::test

#include "DebriefTest.moc"
