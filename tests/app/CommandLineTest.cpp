#include "model/base/Files.h"
#include "tests/support/Fixtures.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>

namespace fyrd::test {

class CommandLineTest : public QObject {
    Q_OBJECT

    static QJsonDocument jsonIn(const QString &text) { return QJsonDocument::fromJson(text.toUtf8()); }

private slots:
    void anOverlongBatchLineGetsOneAnswer()
    {
        const QStringList answers
            = runFyrd({"odds", "--batch", "-"}, QByteArray(17 << 20, 'x') + "\n{}\n").output.trimmed().split(u'\n');
        QCOMPARE(answers.size(), 2);
        FYRD_VERIFY_CONTAINS(answers.first(), "16 MB");
    }
    void searchesAndPrintsRules()
    {
        const QJsonObject hit
            = jsonIn(runFyrd({"search", "--json", "--system", "Brytenwalda", "geoguðe"}).output)[0].toObject();
        QCOMPARE(hit.keys(), QStringList({"id", "snippet", "system", "title"}));
        QCOMPARE(hit["id"].toString(), "geoguthe");
        QCOMPARE(runFyrd({"search", "--json", "--", "--qqqzzzxxx"}).output, "[]\n");
        FYRD_VERIFY_CONTAINS(runFyrd({"rule", "brytenwalda/geoguthe"}).output, "# Geoguðe");
    }

    void answersOdds()
    {
        const auto answer = [](const char *distance) {
            return runFyrd({"odds", "brytenwalda/charge", "attacker.troop=Duguthe", distance, "--json"}).output;
        };
        QCOMPARE(jsonIn(answer("distance=7,5"))["outcomes"]["orderFailed"].toDouble(), 1.0 / 6);
        QCOMPARE(answer("distance=7,5"), answer("distance=7.5"));
        FYRD_VERIFY_CONTAINS(runFyrd({"odds", "--list"}).output, "attacker.models");
    }

    void aBatchGoesOnAfterABadLine()
    {
        const QByteArray good = R"({"procedure": "brytenwalda/melee", "inputs": {"rounds": "all"}, "note": 1})";
        const Run batch = runFyrd({"odds", "--batch", "-"}, "\xEF\xBB\xBF" + good + "\r\nnonsense\n" + good);
        const QStringList lines = batch.output.trimmed().split(u'\n');
        QCOMPARE(batch.status, 0);
        QCOMPARE(lines.size(), 3);
        QVERIFY(jsonIn(lines[0])["outcomes"].isObject());
        QVERIFY(jsonIn(lines[1])["error"].isString());
        QCOMPARE(lines[2], lines[0]);
    }

    void onlyErrorsFailACheck()
    {
        const Run broken = runFyrd({"check", dataPath("placement/over-budget.fyrd"), "--json"});
        QCOMPARE(broken.status, 1);
        QCOMPARE(jsonIn(broken.output)["findings"][0].toObject().keys(),
                 QStringList({"article", "items", "message", "rule", "severity"}));
        QCOMPARE(runFyrd({"check", dataPath("placement/waived.fyrd")}).status, 0);
        QCOMPARE(runFyrd({"check", dataPath("placement/large-piece.fyrd")}).status, 0);
    }

    void tellsABattleAndReportsIt()
    {
        const QTemporaryDir folder;
        const QStringList battle{"battle", dataPath("placement/legal.fyrd"), "--seed", "3", "--defender", "Rush"};
        const QJsonDocument json = jsonIn(runFyrd(battle + QStringList{"--json"}).output);
        QCOMPARE(json.object().keys(), QStringList({"events", "reason", "result", "seed", "start", "turns"}));
        QCOMPARE(json["start"][0].toObject().keys(),
                 QStringList({"engaged", "facing", "fleeing", "front", "id", "models", "x", "y"}));
        const QString verdict = json["events"].toArray().last()["text"].toString();
        FYRD_VERIFY_CONTAINS(verdict, " won: ");
        FYRD_VERIFY_CONTAINS(runFyrd(battle).output, verdict);

        QCOMPARE(runFyrd(battle + QStringList{"-o", folder.filePath("report.pdf")}).status, 0);
        const QString report = run("pdftotext", {folder.filePath("report.pdf"), "-"}).output;
        FYRD_VERIFY_CONTAINS(report, QString("Turn %1").arg(json["turns"].toInt()));
        FYRD_VERIFY_CONTAINS(runFyrd(battle + QStringList{"--attacker", "bold"}).errors, "cunning");
    }

    void sumsUpManyBattles()
    {
        const auto simulate = [](const char *threads) {
            return runFyrd(
                {"simulate", dataPath("placement/legal.fyrd"), "--battles", "50", "--threads", threads, "--json"});
        };
        const QJsonDocument json = jsonIn(simulate("1").output);
        QCOMPARE(json.object().keys(), QStringList({"attacker", "battles", "defender", "draw", "goals", "ignored",
                                                    "margin", "points", "reasons", "turns", "units", "warnings"}));
        QCOMPARE(json["attacker"].toDouble() + json["defender"].toDouble() + json["draw"].toDouble(), 1.0);
        QCOMPARE(simulate("2").output, simulate("1").output);
        QCOMPARE(simulate("0").status, 2);
    }

    void generatesTheSameFileFromASeed()
    {
        const QTemporaryDir folder;
        for (const char *name : {"a", "b"})
            QCOMPARE(runFyrd({"generate", "--setup", "bridgehead", "--seed", "4", "-o", folder.filePath(name)}).status,
                     0);
        QCOMPARE(readFile(folder.filePath("a")).value(), readFile(folder.filePath("b")).value());
        QCOMPARE(runFyrd({"check", folder.filePath("a")}).status, 0);
    }

    void aRefusalIsOneLine_data()
    {
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("cause");
        const auto row
            = [](const char *words, const char *cause) { QTest::newRow(words) << QString(words) << QString(cause); };
        row("frobnicate", "not a command");
        row("search --system chess pawn", "chess");
        row("search --colour x", "colour");
        row("rule brytenwalda/dragons", "dragons");
        row("odds brytenwalda/charge attacker.models=13", "attacker.models");
        row("odds brytenwalda/charge attacker.troop=marca defender.troop=gaimorlom", "ike");
        row("check absent.fyrd", "absent.fyrd");
        row("generate --setup siege -o out.fyrd", "pitched-battle");
        row("generate --setup free --budget 10 -o out.fyrd", "444");
    }

    void aRefusalIsOneLine()
    {
        QFETCH(QString, words);
        QFETCH(QString, cause);
        const Run refused = runFyrd(words.split(u' '));
        QCOMPARE(refused.status, 2);
        QCOMPARE(refused.output, QString());
        QCOMPARE(refused.errors.count(u'\n'), 1);
        FYRD_VERIFY_CONTAINS(refused.errors, cause);
    }
};

FYRD_SUITE(CommandLineTest);

} // namespace fyrd::test

#include "CommandLineTest.moc"
