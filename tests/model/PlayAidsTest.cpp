#include "model/base/Numbers.h"
#include "model/dice/DiceLog.h"
#include "model/output/print/Galley.h"
#include "tests/support/Fixtures.h"

#include <QFile>
#include <QObject>
#include <QRegularExpression>
#include <QRegularExpressionMatch>
#include <QSet>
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

    static QList<int> numbersIn(const QString &text, const QString &pattern)
    {
        QList<int> numbers;
        for (const QRegularExpressionMatch &match : QRegularExpression(pattern).globalMatch(text))
            numbers << match.captured(1).toInt();
        return numbers;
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
        const DiceLog log(folder.filePath("dice"));
        QCOMPARE(log.entries().last(), "Blinds and the deck\nBlind 1 rolls a 1. Blind 2 rolls a 1.");
        const PlayAid blinds = aid("blinds");
        Memory memory(log.memoryOf("solo/aid/blinds")["state"].toObject());
        blinds.remember(memory);
        QCOMPARE(blinds.status(), "Blinds: 1, 2. Face-down cards: none. Left in the deck: 52.");
    }

    void eachBlindIsRolledForByItsNumber()
    {
        Roller dice(1);
        const PlayAid blinds = aid("blinds");
        const QList<int> placed = numbersIn(take(blinds, 0, dice, {"threats=30"}), R"(place blind (\d+))");
        QVERIFY(placed.size() > 1 && placed.first() == 1 && placed.last() == placed.size());
        QString news = take(blinds, 1, dice);
        QCOMPARE(numbersIn(news, R"(Blind (\d+) rolls)"), placed);

        for (int move = 0; move < 100 && !news.contains("rolls a 6"); ++move)
            news = take(blinds, 1, dice);
        const QList<int> ripe = numbersIn(news, R"(Blind (\d+) rolls a 6)");
        QCOMPARE(take(blinds, 2, dice), "No card lies face down.");
        QCOMPARE(numbersIn(take(blinds, 1, dice), R"(Blind (\d+) becomes)"), ripe);
        QCOMPARE(numbersIn(take(blinds, 2, dice), R"(Card (\d+) is turned)"), ripe.first(1));
        FYRD_VERIFY_CONTAINS(blinds.status(), "Left in the deck: 51");
        QVERIFY(near(shareSaying("place blind", "blinds", 0), 1.0 / 6));
    }

    void victoriousMilitiaJoinGates()
    {
        QSet<QString> tracks;
        for (quint32 seed = 0; seed < 400; ++seed) {
            Roller dice(seed);
            const PlayAid force = aid("town-force");
            QString story;
            for (int move = 0; move < 150; ++move) {
                story += take(force, 0, dice);
                story += take(force, 1, dice);
            }
            QCOMPARE(story.count("join Gates by"), story.count("thrown back for good"));
            tracks << story.section("join Gates by the ", 1).section(u' ', 0, 0);
        }
        QCOMPARE(tracks, (QSet<QString>{"", "first", "second"}));
    }

    void aDecisionFollowsItsWeights()
    {
        QVERIFY(near(shareSaying("attack (3 chances in 6)", "decision", 0), 0.5));
        QVERIFY(near(shareSaying("hide (1 chances in 5)", "decision", 0, {"choices=run 4, hide"}), 0.2));
    }

    void aChallengeIsMadeOnSixAndAnsweredOnFour()
    {
        QVERIFY(near(shareSaying("His rival scores", "challenge", 0), 1.0 / 6));
        QVERIFY(near(shareSaying("His rival scores", "challenge", 0, {"challenger=2"}), 0.5));
        Roller dice(1);
        const PlayAid challenge = aid("challenge");
        take(challenge, 0, dice, {"challenger=5", "rival=3"});
        FYRD_VERIFY_CONTAINS(challenge.status(), "refused no challenge");
        take(challenge, 0, dice, {"challenger=5", "rival=-3"});
        FYRD_VERIFY_CONTAINS(challenge.status(), "refused 1 time");
    }

    void anAmbushPointNeedsItsOwnNumberOfTests()
    {
        QVERIFY(near(shareSaying("the enemy is there", "ambush-points", 0), 1.0 / 6));
        for (const auto &[kind, tests] : {std::pair("wood", 3), {"kopje", 2}, {"long", 4}}) {
            Roller dice(2);
            const PlayAid points = aid("ambush-points");
            QString story;
            for (int test = 0; test < 30; ++test)
                story += take(points, 0, dice, {QString("kind=") + kind, "length=19"});
            QCOMPARE(story.count("nobody"), tests);
            QCOMPARE(points.status(), "The kraal: clear");
            take(points, 2, dice);
            QCOMPARE(points.status(), "No point has been tested.");
        }
    }

    void aHerdStampedesForThreeMoves()
    {
        Roller dice(3);
        const PlayAid herd = aid("herd");
        QString story = take(herd, 1, dice, {"away=180"});
        for (int move = 0; move < 4; ++move)
            story += take(herd, 0, dice);
        const QList<int> runs = numbersIn(story, R"(stampedes 6″ on a bearing of (\d+))");
        const QList<int> walks = numbersIn(story, R"(wanders 3″ on a bearing of (\d+))");
        QCOMPARE(runs.size(), 3);
        QCOMPARE(walks.size(), 2);
        QVERIFY(std::ranges::all_of(runs, [](int bearing) { return std::abs(bearing - 180) <= 75; }));

        double east = 0;
        for (const int bearing : runs)
            east += 6 * std::sin(qDegreesToRadians(bearing));
        for (const int bearing : walks)
            east += 3 * std::sin(qDegreesToRadians(bearing));
        FYRD_VERIFY_CONTAINS(herd.status(), ": " + formatNumber(east, 1) + "″ east");
    }

    void theFlankMarchKeepsNearItsBearing()
    {
        Roller dice(4);
        const PlayAid march = aid("flank-march");
        FYRD_VERIFY_CONTAINS(take(march, 0, dice, {"bearing=90"}), "Move 6:");
        for (int move = 7; move < 206; ++move)
            QVERIFY(!take(march, 0, dice, {"bearing=90"}).contains("Smoke") || move > 12);

        // Two hundred moves of 4 + D6 inches make 1,500, give or take 25.
        const QString place = take(march, 1, dice);
        QVERIFY(std::abs(numbersIn(place, R"(is (\d+)[.\d]*″ east)").first() - 1490) < 75);
        QVERIFY(numbersIn(place, R"((\d+)[.\d]*″ north)").first() < 40);
    }
};

FYRD_SUITE(PlayAidsTest);

} // namespace fyrd::test

#include "PlayAidsTest.moc"
