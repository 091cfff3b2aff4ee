#include "model/base/Files.h"
#include "model/battle/SavedBattle.h"
#include "model/dice/DiceLog.h"
#include "model/editing/Autosave.h"
#include "model/editing/ClubPieces.h"
#include "model/reference/Notebook.h"
#include "tests/support/Feud.h"
#include "tests/support/Fixtures.h"
#include "tests/support/FullDisk.h"
#include "tests/support/WindowDriver.h"
#include "views/battle/BattlePage.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QLabel>
#include <QObject>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

#include <sys/stat.h>

namespace fyrd::test {

class FullDiskTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

private slots:
    void aCommandLeavesTheOldFile_data()
    {
        const QString scenario = dataPath("placement/legal.fyrd");
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("name");
        QTest::newRow("generate") << QStringList{"generate", "--setup", "ambush", "-o"} << "old.fyrd";
        QTest::newRow("pdf") << QStringList{"export", scenario, "--layout", "sheet", "-o"} << "old.pdf";
        QTest::newRow("svg") << QStringList{"export", scenario, "-o"} << "old.svg";
        QTest::newRow("report") << QStringList{"battle", scenario, "-o"} << "report.pdf";
        QTest::newRow("plot") << QStringList{"odds", "brytenwalda/charge", "--plot"} << "old.csv";
    }

    void aCommandLeavesTheOldFile()
    {
        QFETCH(const QStringList, arguments);
        QFETCH(const QString, name);
        FYRD_VERIFY_OK(writeFile(m_folder.filePath(name), "precious"));
        const Run refused
            = runFyrdIn(R"(trap '' XFSZ; ulimit -f 0; "$@")", arguments + QStringList{m_folder.filePath(name)});
        QCOMPARE(refused.status, 2);
        FYRD_VERIFY_CONTAINS(refused.errors, name + ": can't be written (File too large)");
        QCOMPARE(readFile(m_folder.filePath(name)).value(), "precious");
    }

    void standardOutputCountsAsAFile()
    {
        const QString script = R"(trap '' XFSZ; ulimit -f 0; "$@" >)" + m_folder.filePath("out");
        for (const QStringList &arguments : {QStringList{"--help"},
                                             {"roll", "--list"},
                                             {"odds", "--help"},
                                             {"check", dataPath("placement/over-budget.fyrd")}}) {
            const Run refused = runFyrdIn(script, arguments);
            QCOMPARE(refused.status, 2);
            QCOMPARE(refused.errors, "standard output can't be written (File too large)\n");
        }
    }

    void aPipeIsNotReplaced()
    {
        const QString pipe = m_folder.filePath("pipe.fyrd");
        QCOMPARE(mkfifo(QFile::encodeName(pipe), 0600), 0);
        FYRD_VERIFY_CONTAINS(runFyrd({"generate", "--setup", "ambush", "-o", pipe}).errors, "not an ordinary file");
        QVERIFY(QFileInfo::exists(pipe) && !QFileInfo(pipe).isFile());
    }

    void aFailedSaveKeepsTheFileAndTheAutosave()
    {
        const QString path = m_folder.filePath("mine.fyrd");
        Document document(systems(), sample("legal"));
        const Autosave autosave(document, m_folder.filePath("autosave"), {});
        FYRD_VERIFY_OK(document.save(path));
        const QByteArray before = readFile(path).value();
        document.edit("Title", [](Scenario &scenario) { scenario.title = "Changed"; });
        QVERIFY(QSignalSpy(&autosave, &Autosave::written).wait());

        FYRD_VERIFY_CONTAINS(errorOf(onFullDisk([&] { return document.save(path); })), "File too large");
        QCOMPARE(readFile(path).value(), before);
        QVERIFY(document.isModified());
        QCOMPARE(QDir(m_folder.filePath("autosave")).entryList({"*.fyrd"}).size(), 1);
    }

    void aBattleKeepsItsLastStep()
    {
        WindowDriver fyrd;
        const QString path = fyrd.folder.filePath("battle.fyrd");
        fyrd.press(Qt::CTRL | Qt::Key_8);
        SavedBattle &battle = fyrd.window.battlePage().battle();
        FYRD_VERIFY_OK(battle.begin(sample("legal"), Seating()));
        const QByteArray before = readFile(path).value();
        onFullDisk([&] {
            battle.dismissReferee();
            fyrd.clickButton("Next Turn");
            fyrd.expectDialog([&](QWidget *question) { fyrd.clickButton("Cancel", question); });
            fyrd.window.close();
        });
        QVERIFY(fyrd.window.isVisible());
        FYRD_VERIFY_CONTAINS(fyrd.find<QLabel>("Not saved")->text(), "File too large");
        FYRD_VERIFY_CONTAINS(errorOf(onFullDisk([&] { return battle.end(); })), "File too large");
        FYRD_VERIFY_CONTAINS(errorOf(onFullDisk([&] { return battle.begin(sample("ambush")); })), "File too large");
        QCOMPARE(readFile(path).value(), before);

        fyrd.clickButton("Try Again");
        QCOMPARE(battle.whyUnsaved(), "");
        QCOMPARE(systems().openScenario(path).value().battle->turn, 2);
    }

    void aWriteThatFailsPartwayNamesItsCause()
    {
        for (const QString name : {"part.svg", "part.png"}) {
            const Run refused = runFyrdIn(R"(trap '' XFSZ; ulimit -f 2; "$@")",
                                          {"export", dataPath("placement/legal.fyrd"), "-o", m_folder.filePath(name)});
            FYRD_VERIFY_CONTAINS(refused.errors, name + ": can't be written (File too large)");
        }
    }

    void theOtherStoresSayWhy()
    {
        const ClubPieces pieces(game(), m_folder.path());
        const auto addPiece
            = [&] { return pieces.add({.kind = "hill", .size = {9, 9}}, game().catalogue().terrain.first()); };
        FYRD_VERIFY_OK(addPiece());
        FYRD_VERIFY_CONTAINS(errorOf(onFullDisk(addPiece)), "File too large");
        QCOMPARE(pieces.load().value().size(), 1);

        CampaignFile campaign = feudAt(m_folder.filePath("feud.fyrdcamp"));
        FYRD_VERIFY_CONTAINS(errorOf(onFullDisk([&] { return campaign.takeBack(); })), "full");
        QVERIFY(CampaignFile::open(systems(), campaign.path()).value().history() == campaign.history());

        Notebook notebook(m_folder.filePath("notebook"));
        FYRD_VERIFY_CONTAINS(errorOf(onFullDisk([&] { return notebook.changeNote({"a", "b"}, {}, "note"); })), "full");
        DiceLog log(m_folder.filePath("dice"));
        FYRD_VERIFY_CONTAINS(errorOf(onFullDisk([&] { return log.add({"6"}); })), "full");
    }
};

FYRD_SUITE(FullDiskTest);

} // namespace fyrd::test

#include "FullDiskTest.moc"
