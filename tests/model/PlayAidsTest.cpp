#include "model/dice/DiceLog.h"
#include "tests/support/Fixtures.h"

#include <QFile>
#include <QObject>
#include <QTemporaryDir>

#include <cmath>

namespace fyrd::test {

class PlayAidsTest : public QObject {
    Q_OBJECT

    static PlayAid aid(const QString &id)
    {
        const QList<PlayAid> aids = (*systems().game("solo"))->makePlayAids();
        return *std::ranges::find(aids, id, [](const PlayAid &each) { return each.form.id; });
    }

    /// What happened, or why it couldn't.
    static QString take(const PlayAid &aid, int step, Roller &dice, const QStringList &inputs = {})
    {
        Request request(aid.form);
        request.restore(inputs);
        const Result<QString> news = aid.steps[step].run(request, dice);
        return news ? *news : news.error();
    }

    /// Of 6,000 fresh aids, the share whose \a step says \a words.
    static double shareSaying(const QString &words, const QString &id, int step, const QStringList &inputs = {})
    {
        constexpr int trials = 6'000;
        Roller dice(5);
        const PlayAid own = aid(id);
        Memory fresh;
        own.remember(fresh);
        int count = 0;
        for (int trial = 0; trial < trials; ++trial) {
            Memory start(fresh.json());
            own.remember(start);
            count += int(take(own, step, dice, inputs).contains(words));
        }
        return double(count) / trials;
    }

    static bool near(double share, double expected) { return std::abs(share - expected) < 0.02; }

private slots:
    void everyAidGoesOnFromWhatItRemembers()
    {
        for (const GameSystem *each : systems().all()) {
            for (qsizetype index = 0; index < each->makePlayAids().size(); ++index) {
                const PlayAid kept = each->makePlayAids()[index];
                Roller choices(7);
                for (quint32 move = 0; move < 150; ++move) {
                    Memory stored;
                    kept.remember(stored);
                    const PlayAid recalled = each->makePlayAids()[index];
                    Memory memory(stored.json());
                    recalled.remember(memory);

                    const int step = choices.roll(int(kept.steps.size())) - 1;
                    std::array dice{Roller(move), Roller(move)};
                    QCOMPARE(take(recalled, step, dice[0]), take(kept, step, dice[1]));
                    QCOMPARE(recalled.status(), kept.status());
                }
            }
        }
    }

    void theFrozenLogOpensWhole()
    {
        const QTemporaryDir folder;
        QVERIFY(QFile::copy(dataPath("formats/dice-1.sqlite"), folder.filePath("dice")));
        DiceLog log(folder.filePath("dice"));
        QCOMPARE(log.entries().last(), "Blinds and the deck\nBlind 1 rolls a 1. Blind 2 rolls a 1.");
        const QStringList before = log.entries();
        // The aid for blinds has moved to the Battle page, so what it knew goes into the log, and only once.
        FYRD_VERIFY_OK(log.logRetiredAids());
        FYRD_VERIFY_OK(log.logRetiredAids());
        QCOMPARE(log.entries().mid(0, before.size()), before);
        QCOMPARE(log.entries().size(), before.size() + 1);
        FYRD_VERIFY_CONTAINS(log.entries().last(), "\nblinds: 1,2\n");
        QVERIFY(log.memoryOf("brytenwalda/table/scenario").value("noRepeats").toBool());
    }

    void aDecisionFollowsItsWeights()
    {
        QVERIFY(near(shareSaying("attack (3 chances in 6)", "decision", 0), 0.5));
        QVERIFY(near(shareSaying("hide (1 chances in 5)", "decision", 0, {"choices=run 4, hide"}), 0.2));
    }
};

FYRD_SUITE(PlayAidsTest);

} // namespace fyrd::test

#include "PlayAidsTest.moc"
