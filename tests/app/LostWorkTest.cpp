#include "app/Workspace.h"
#include "model/base/Files.h"
#include "model/dice/language/ProgramShelf.h"
#include "model/editing/houserules/DraftCopy.h"
#include "tests/support/FullDisk.h"
#include "tests/support/WindowDriver.h"
#include "views/editor/Generating.h"

#include <QAction>
#include <QCoreApplication>
#include <QDir>
#include <QFile>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QStatusBar>
#include <QTest>
#include <QTreeWidget>

namespace fyrd::test {

/// Work that something other than its author could replace or drop.
class LostWorkTest : public QObject {
    Q_OBJECT

    static QString gameScenario() { return dataPath("formats/carried-game-1.fyrd"); }
    static GameFiles carriedGame() { return systems().openScenario(gameScenario()).value().carriedGame; }
    static GameFiles gameIn(const QString &path) { return parseScenario(readFile(path).value()).value().carriedGame; }

    static void install(const GameFiles &files, const QString &houseRules)
    {
        for (const auto &[path, bytes] : files.asKeyValueRange()) {
            QDir().mkpath(houseRules + "/snow-fight/articles");
            mustWork(writeFile(houseRules + "/snow-fight/" + path, bytes));
        }
    }

    static QPlainTextEdit *typeProgram(WindowDriver &fyrd, const QString &program)
    {
        fyrd.press(Qt::CTRL | Qt::Key_7);
        auto *editor = fyrd.find<QPlainTextEdit>("Dice program");
        editor->selectAll();
        QTest::keyClicks(editor, program);
        return editor;
    }

    static QByteArray program(const WindowDriver &fyrd, const QString &name)
    {
        return readFile(fyrd.folder.filePath("dice/" + name + ".dice")).value_or(QByteArray());
    }

    static QStringList draftsIn(const QString &data) { return QDir(data + "/drafts").entryList({"*.json"}); }

    static void openRow(QWidget *editor, const QString &row)
    {
        auto *tree = WindowDriver::find<QTreeWidget>("Contents", editor);
        QTRY_VERIFY(!tree->findItems(row, Qt::MatchRecursive).isEmpty());
        const QRect place = tree->visualItemRect(tree->findItems(row, Qt::MatchRecursive).constFirst());
        QTest::mouseClick(tree->viewport(), Qt::LeftButton, {}, place.center());
        QCoreApplication::processEvents();
    }

private slots:
    void aPoorerCopyNeverReplacesTheCarriedGame_data()
    {
        QTest::addColumn<GameFiles>("own");
        QTest::addColumn<QString>("lack");
        const GameFiles whole = carriedGame();
        const auto with = [&](const QString &path, const QByteArray &bytes) {
            GameFiles files = whole;
            files[path] = bytes;
            return files;
        };
        QTest::newRow("two files") << GameFiles{{"system.json", whole["system.json"]},
                                                {"troops.json", whole["troops.json"]}}
                                   << "articles/throw.md, procedures.json, throw.dice";
        QTest::newRow("an entry") << with("procedures.json", R"({"procedures": []})") << "procedures/throw";
        QTest::newRow("broken JSON") << with("procedures.json", "{") << "procedures/throw";
        QTest::newRow("a broken program") << with("throw.dice", "output (") << "procedures/throw";
        QTest::newRow("an empty article") << with("articles/throw.md", "\n") << "articles/throw.md";
    }

    void aPoorerCopyNeverReplacesTheCarriedGame()
    {
        QFETCH(GameFiles, own);
        QFETCH(QString, lack);
        WindowDriver driver;
        install(own, driver.folder.filePath("house"));
        Workspace workspace(driver.folder.filePath("data"), driver.folder.filePath("house"));
        MainWindow &window = workspace.window();
        window.open(gameScenario());
        FYRD_VERIFY_CONTAINS(window.statusBar()->currentMessage(), "your copy lacks: " + lack);
        QVERIFY(window.document().game().procedure("throw"));
        const QString path = driver.folder.filePath("saved.fyrd");
        FYRD_VERIFY_OK(window.document().save(path));
        QCOMPARE(gameIn(path), carriedGame());

        driver.expectMessage("Use Mine");
        window.findChild<QAction *>("own-copy")->trigger();
        QVERIFY(window.document().isModified());
        FYRD_VERIFY_OK(window.document().save(path));
        QCOMPARE(gameIn(path), own);
    }

    void aBetterCopyDoesReplaceIt()
    {
        const QTemporaryDir house;
        GameFiles own = carriedGame();
        own["troops.json"].replace("Teens", "Youths");
        own["articles/ice.md"] = "title: Ice\n\nIt is slippery.\n";
        install(own, house.path());
        const Systems club(house.path());
        QCOMPARE(club.forSaving(club.openScenario(gameScenario()).value()).carriedGame, own);
    }

    void aUnitOfACarriedGameCanBeCopiedAndPasted()
    {
        WindowDriver fyrd;
        fyrd.window.open(gameScenario());
        fyrd.board->setFocus();
        fyrd.window.document().select({"a1"});
        fyrd.press(QKeySequence::Copy);
        fyrd.press(QKeySequence::Paste);
        QCOMPARE(fyrd.scenario().force(Role::Attacker)->units.size(), 2);
    }

    void aGeneratedTableNeverTakesASavedScenariosFile()
    {
        WindowDriver fyrd;
        setGeneratesEven(false);
        Document &document = fyrd.window.document();
        const QString path = fyrd.folder.filePath("mine.fyrd");
        FYRD_VERIFY_OK(document.save(path));
        document.edit("Story", [](Scenario &scenario) { scenario.briefing = "My story."; });
        const Scenario mine = fyrd.scenario();

        fyrd.expectMessage("Cancel");
        fyrd.press(Qt::CTRL | Qt::SHIFT | Qt::Key_G);
        QVERIFY(fyrd.scenario() == mine);
        fyrd.expectMessage("Save");
        fyrd.press(Qt::CTRL | Qt::SHIFT | Qt::Key_G);
        QVERIFY(fyrd.scenario().terrain != mine.terrain);
        QCOMPARE(document.path(), QString());
        QCOMPARE(systems().openScenario(path)->briefing, "My story.");
    }

    void aProgramThatChangesOutsideIsReadAgain()
    {
        WindowDriver fyrd;
        QPlainTextEdit *editor = typeProgram(fyrd, "2d6");
        QTRY_COMPARE(program(fyrd, "Plain rolls"), "2d6");
        mustWork(writeFile(fyrd.folder.filePath("dice/Plain rolls.dice"), "3d8"));
        QTRY_COMPARE(editor->toPlainText(), "3d8");
        QTest::keyClick(editor, Qt::Key_End);
        QTest::keyClicks(editor, "+1");
        QTRY_COMPARE(program(fyrd, "Plain rolls"), "3d8+1");
    }

    void aProgramThatIsChangedInTwoPlacesIsKeptTwice()
    {
        WindowDriver fyrd;
        QPlainTextEdit *editor = typeProgram(fyrd, "2d6");
        QTRY_COMPARE(program(fyrd, "Plain rolls"), "2d6");
        QTest::keyClicks(editor, "+1");
        ProgramShelf second(fyrd.folder.filePath("dice"));
        second.change("Plain rolls", second.read("Plain rolls").value() + "-4");
        FYRD_VERIFY_OK(second.save().result);

        QTRY_COMPARE(program(fyrd, "Plain rolls 2"), "2d6+1");
        QCOMPARE(program(fyrd, "Plain rolls"), "2d6-4");
        QCOMPARE(fyrd.find<QListWidget>("Programs")->currentItem()->text(), "Plain rolls 2");
        FYRD_VERIFY_CONTAINS(fyrd.find<QLabel>("Saving")->text(), "yours is now “Plain rolls 2”");
    }

    void typingOutlastsAFullDisk()
    {
        WindowDriver fyrd;
        fyrd.press(Qt::CTRL | Qt::Key_7);
        const auto *warning = fyrd.find<QLabel>("Saving");
        onFullDisk([&] {
            const QPlainTextEdit *editor = typeProgram(fyrd, "7d7");
            WindowDriver::clickRow(fyrd.find<QListWidget>("Programs"), "Exploding sixes");
            QVERIFY(editor->toPlainText().contains("explode"));
            QVERIFY(warning->isVisible());
            WindowDriver::clickRow(fyrd.find<QListWidget>("Programs"), "Plain rolls");
            QCOMPARE(editor->toPlainText(), "7d7");

            fyrd.expectMessage("Cancel");
            QVERIFY(!fyrd.window.close());
            FYRD_VERIFY_CONTAINS(fyrd.lastMessage, "“Plain rolls” could not be saved");
        });
        QTRY_COMPARE(program(fyrd, "Plain rolls"), "7d7");
        QVERIFY(!warning->isVisible());
        QVERIFY(fyrd.window.close());
    }

    void aProgramThatCantBeSavedCanBeCopiedElsewhere()
    {
        WindowDriver fyrd;
        mustWork(writeFile(fyrd.folder.filePath("dice"), "A file is where the folder should be."));
        typeProgram(fyrd, "7d7");
        fyrd.expectMessage("Save a Copy");
        fyrd.expectFileDialog(fyrd.folder.filePath("rescued.dice"));
        QVERIFY(fyrd.window.close());
        QCOMPARE(readFile(fyrd.folder.filePath("rescued.dice")), QByteArray("7d7"));
    }

    void aDraftOutlastsACrashAndOverwritesNothingUnasked()
    {
        WindowDriver driver;
        const QString data = driver.folder.filePath("data");
        const QString troops = driver.folder.filePath("house/brytenwalda/troops.json");
        writeHouseRule(troops, "{'troops': [{'id': 'wolves', 'name': 'Wolves', 'tier': 'veteran'}]}");
        Workspace workspace(data, driver.folder.filePath("house"));

        // A copy of the copy, without its lock, is what a crash leaves.
        driver.expectDialog([&](QWidget *editor) {
            openRow(editor, "Wolves");
            WindowDriver::typeInto(WindowDriver::find<QLineEdit>("Name", editor), "Boars");
            QTRY_COMPARE(draftsIn(data).size(), 1);
            QVERIFY(DraftCopy::findAbandoned(workspace.window().document().systems(), data + "/drafts").isEmpty());
            QVERIFY(QFile::copy(data + "/drafts/" + draftsIn(data).constFirst(), data + "/drafts/crashed.json"));
            driver.expectMessage("Discard");
            driver.clickButton("Close", editor);
        });
        workspace.window().findChild<QAction *>("house-rules")->trigger();
        QCOMPARE(draftsIn(data), QStringList{"crashed.json"});
        QVERIFY(DraftCopy::findAbandoned(Systems(driver.folder.filePath("other")), data + "/drafts").isEmpty());

        writeHouseRule(troops, "{'troops': [{'id': 'wolves', 'name': 'Stags', 'tier': 'veteran'}]}");
        driver.expectMessage("Ask Later");
        workspace.offerDraftRecovery();
        FYRD_VERIFY_CONTAINS(driver.lastMessage, "house rules for “Brytenwalda”");
        driver.expectMessage("Recover");
        driver.expectDialog([&](QWidget *editor) {
            openRow(editor, "Boars");
            driver.expectMessage("Overwrite It");
            driver.clickButton("Save", editor);
            FYRD_VERIFY_CONTAINS(driver.lastMessage, "Something else has changed");
            driver.clickButton("Close", editor);
        });
        workspace.offerDraftRecovery();
        QVERIFY(readFile(troops)->contains("Boars"));
        QCOMPARE(draftsIn(data), QStringList());
    }
};

FYRD_SUITE(LostWorkTest);

} // namespace fyrd::test

#include "LostWorkTest.moc"
