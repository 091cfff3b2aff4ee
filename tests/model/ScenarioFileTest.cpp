#include "model/base/Files.h"
#include "model/scenario/ScenarioFile.h"
#include "tests/support/Fixtures.h"

#include <QDir>
#include <QJsonDocument>

namespace fyrd::test {

class ScenarioFileTest : public QObject {
    Q_OBJECT

    static QByteArray legal()
    {
        return QJsonDocument::fromJson(*readFile(dataPath("placement/legal.fyrd"))).toJson(QJsonDocument::Compact);
    }

private slots:
    void everySampleSurvivesASave()
    {
        const QFileInfoList files = QDir(dataPath("placement")).entryInfoList({"*.fyrd"});
        QVERIFY(files.size() > 40);
        for (const QFileInfo &file : files) {
            const Scenario scenario = sample(file.baseName());
            const Scenario again = systems().readScenario(serialise(scenario)).value();
            QCOMPARE(serialise(again), serialise(scenario));
            QCOMPARE(brokenRules(again), brokenRules(scenario));
        }
    }

    void version1FilesOpenWhole()
    {
        const QByteArray frozen = readFile(dataPath("formats/scenario-1.fyrd")).value();
        QCOMPARE(QJsonDocument::fromJson(serialise(systems().readScenario(frozen).value())),
                 QJsonDocument::fromJson(frozen));
        const QByteArray warband = readFile(dataPath("formats/warband-1.fyrdband")).value();
        QCOMPARE(QJsonDocument::fromJson(serialise(parseWarband(warband).value())), QJsonDocument::fromJson(warband));
    }

    void version1TermsOpenWhole()
    {
        const QByteArray frozen = readFile(dataPath("formats/scenario-1-terms.fyrd")).value();
        QCOMPARE(QJsonDocument::fromJson(serialise(systems().readScenario(frozen).value())),
                 QJsonDocument::fromJson(frozen));
    }

    void unknownKeysSurviveAtEveryLevel()
    {
        const QByteArray marked = legal().replace('{', R"({"future":1,)");
        QCOMPARE(serialise(systems().readScenario(marked).value()).count("future"), marked.count("future"));
    }

    void ordinaryVariantsReadTheSame()
    {
        const Scenario clean = sample("legal");
        QVERIFY(systems().readScenario("\xEF\xBB\xBF" + serialise(clean).replace("\n", "\r\n")) == clean);
        QVERIFY(systems().readScenario(legal().replace("brytenwalda", "Brytenwalda").replace("\"north\"", "\"NORTH\""))
                == clean);
    }

    void aFaultIsNamedWithItsPlace_data()
    {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::addColumn<QString>("message");
        const auto row = [](const char *from, const char *to, const char *message) {
            QTest::newRow(message) << QByteArray(from) << QByteArray(to) << QString(message);
        };
        row(R"("version":1)", R"("version":2)", "newer");
        row(R"("width":60)", R"("width":5)", "board.width");
        row(R"("kind":"hill")", R"("kind":"volcano")", "terrain[0].kind");
        row(R"("models":6)", R"("models":"six")", "].models");
        row(R"("pitched-battle")", R"("siege")", "setup");
        row(R"("title")", "title", "line 1");
    }

    void aFaultIsNamedWithItsPlace()
    {
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        QFETCH(QString, message);
        FYRD_VERIFY_CONTAINS(errorOf(systems().readScenario(legal().replace(from, to))), message);
    }

    void idsMustBeUnique()
    {
        Scenario scenario = sample("legal");
        scenario.forces[0].units[0].id = scenario.terrain[0].id;
        FYRD_VERIFY_CONTAINS(errorOf(systems().readScenario(serialise(scenario))), "forces[0].units[0].id");
    }
};

FYRD_SUITE(ScenarioFileTest);

} // namespace fyrd::test

#include "ScenarioFileTest.moc"
