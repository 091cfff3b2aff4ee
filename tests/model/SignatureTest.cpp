#include "tests/support/Skirmish.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QIODevice>
#include <QTest>

namespace fyrd::test {

/// Pins the play of every commander, so that a change can show that it moved no unit in any battle.
/// A change that is meant to alter play updates the hash. Those of hold and rush change only with a rule.
class SignatureTest : public QObject {
    Q_OBJECT

    /// Every set-up, on tables that never change.
    static QList<Scenario> tables()
    {
        QList<Scenario> all{systems().openScenario(dataPath("formats/scenario-1-terms.fyrd")).value()};
        for (const char *name :
             {"ambush", "bridgehead", "kidnapping-off-centre", "loot", "not-yet-deployed", "relics", "river"})
            all << sample(name);
        return all;
    }

    /// The result, the losses and every move, to the millimetre.
    static QByteArray bytesOf(const WatchedBattle &battle)
    {
        QByteArray bytes;
        QDataStream stream(&bytes, QIODevice::WriteOnly);
        const std::optional<Role> winner = battle.conclusion.winner;
        stream << (winner ? int(*winner) : -1) << int(battle.conclusion.reason) << battle.turns;
        for (const int models : battle.modelsLeft)
            stream << models;
        for (const WatchedBattle::Track &track : battle.tracks)
            stream << (10 * track.line.p2() + QPointF(0.123, 0.123)).toPoint();
        return bytes;
    }

private slots:
    void thePlayIsUnchanged_data()
    {
        QTest::addColumn<int>("battlesOnEachTable");
        QTest::addColumn<QByteArray>("signature");
        QTest::newRow("hold") << 50 << QByteArray("69f6a616d1cf3849");
        QTest::newRow("rush") << 50 << QByteArray("ee8f069bff43d58a");
        QTest::newRow("random") << 50 << QByteArray("6a4b6f4823e26989");
        QTest::newRow("steady") << 50 << QByteArray("7a6664912fc44eb9");
        QTest::newRow("cunning") << 13 << QByteArray("ecdbce4d92dd5cdc");
    }

    void thePlayIsUnchanged()
    {
        QFETCH(const int, battlesOnEachTable);
        QFETCH(const QByteArray, signature);
        const CommanderKind commander = commanderIds.parse(QTest::currentDataTag()).value();
        QCryptographicHash hash(QCryptographicHash::Sha256);
        for (const Scenario &table : tables()) {
            // The opponent is a fixed one, so that each signature depends on one commander.
            const auto battle = preparedFor(table);
            const std::array matches{battle->match({commander, CommanderKind::Rush}, {}),
                                     battle->match({CommanderKind::Rush, commander}, {})};
            for (int number = 0; number < battlesOnEachTable; ++number)
                hash.addData(bytesOf(matches.at(number % 2)->watch(seedOfBattle(1, number))));
        }
        QCOMPARE(hash.result().toHex().first(16), signature);
    }
};

FYRD_SUITE(SignatureTest);

} // namespace fyrd::test

#include "SignatureTest.moc"
