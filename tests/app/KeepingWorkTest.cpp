#include "app/Workspace.h"
#include "model/base/Files.h"
#include "model/scenario/ScenarioFile.h"
#include "model/table/Prices.h"
#include "tests/support/WindowDriver.h"
#include "views/battle/BattlePage.h"

#include <QClipboard>
#include <QCoreApplication>
#include <QDir>
#include <QDoubleSpinBox>
#include <QFile>
#include <QFileDialog>
#include <QGuiApplication>
#include <QKeySequence>
#include <QLabel>
#include <QObject>
#include <QPlainTextEdit>
#include <QPointer>
#include <QSignalSpy>
#include <QStatusBar>
#include <QTemporaryDir>
#include <QTest>
#include <QTextBrowser>
#include <QTreeWidget>
#include <QWheelEvent>
#include <QWidget>

namespace fyrd::test {

class KeepingWorkTest : public QObject {
    Q_OBJECT

    static void retitle(Document &document, const QString &title)
    {
        document.edit("Title " + title, [&](Scenario &scenario) { scenario.title = title; });
    }

    /// Leaves behind the autosave of \a document's next change, as a crash would.
    static void crashAfter(Document &document, const QString &folder, const std::function<void()> &work)
    {
        const QTemporaryDir own;
        const Autosave autosave(document, own.path(), {});
        work();
        QVERIFY(QSignalSpy(&autosave, &Autosave::written).wait());
        QDir().mkpath(folder);
        QVERIFY(QFile::copy(QDir(own.path()).entryInfoList({"*.fyrd"}).first().filePath(), folder + "/left.fyrd"));
    }

    static void choose(const QWidget &window, const QString &entry)
    {
        auto *tree = WindowDriver::find<QTreeWidget>("Aids and tables", &window);
        tree->setCurrentItem(tree->findItems(entry, Qt::MatchRecursive).value(0));
    }

private slots:
    void anAutosaveNeedsNoHouseRules()
    {
        WindowDriver fyrd;
        createLiveHouseRules(fyrd.folder.filePath("rules"));
        const Systems club(fyrd.folder.filePath("rules"));
        Document document(club, sample("legal"));
        crashAfter(document, fyrd.folder.filePath("autosave"), [&] {
            document.edit("Mound", [](Scenario &scenario) { scenario.terrain.first().kind = "burial-mound"; });
        });
        fyrd.expectMessage("Recover");
        fyrd.window.files().offerRecovery();
        QCOMPARE(fyrd.window.document().table().pieces.first().type.name, "Burial mound");
    }

    void anAutosaveThatCannotBeReadIsNamedAndKept()
    {
        WindowDriver fyrd;
        writeHouseRule(fyrd.folder.filePath("autosave/left.fyrd"), "{");
        fyrd.expectMessage("Ask Later");
        fyrd.window.files().offerRecovery();
        FYRD_VERIFY_CONTAINS(fyrd.lastMessage, "left.fyrd: is not valid JSON");
        QVERIFY(QFile::exists(fyrd.folder.filePath("autosave/left.fyrd")));
    }

    void recoveryLeavesAFileThatHasChangedSince()
    {
        for (const bool changed : {false, true}) {
            WindowDriver fyrd;
            const QString path = fyrd.folder.filePath("mine.fyrd");
            Document document(systems(), sample("legal"));
            crashAfter(document, fyrd.folder.filePath("autosave"), [&] {
                mustWork(document.save(path));
                retitle(document, "Unsaved");
            });
            if (changed)
                FYRD_VERIFY_OK(writeFile(path, serialise(sample("river"))));
            fyrd.expectMessage("Recover");
            fyrd.window.files().offerRecovery();
            QCOMPARE(fyrd.lastMessage.contains("mine.fyrd has changed since"), changed);
            QCOMPARE(fyrd.scenario().title, "Unsaved");
            QCOMPARE(fyrd.window.document().path(), changed ? QString() : path);
        }
    }

    void aTextPastTheLimitIsRefused()
    {
        WindowDriver fyrd;
        fyrd.press(Qt::CTRL | Qt::Key_4);
        auto *briefing = fyrd.find<QPlainTextEdit>("Briefing");
        const QString before = briefing->toPlainText();
        QGuiApplication::clipboard()->setText(QString("word\n").repeated(40'260));
        QTest::keySequence(briefing, QKeySequence::Paste);
        QCOMPARE(briefing->toPlainText(), before);
        QCOMPARE(fyrd.scenario().briefing, before);
        FYRD_VERIFY_CONTAINS(fyrd.window.statusBar()->currentMessage(), "at most 200,000 characters");
    }

    void typingTheStoryLeavesTheBoardAlone()
    {
        Document document(systems(), sample("legal"));
        const QSignalSpy boardEdits(&document, &Document::boardEdited);
        retitle(document, "New");
        QCOMPARE(document.scenario().title, "New");
        QCOMPARE(boardEdits.size(), 0);
        document.edit("Budget", [](Scenario &scenario) { scenario.forces.first().budget = 1; });
        QCOMPARE(boardEdits.size(), 1);
        QCOMPARE(document.findings().value(0).rule, "budget");
    }

    void anAbandonedBattleIsNotDisplacedUnasked()
    {
        WindowDriver fyrd;
        fyrd.press(Qt::CTRL | Qt::Key_8);
        FYRD_VERIFY_OK(SavedBattle(systems(), fyrd.folder.filePath("battle.fyrd")).begin(sample("ambush")));
        fyrd.expectMessage("Take It Up");
        fyrd.clickButton("Only Keep Count");
        QCOMPARE(fyrd.window.battlePage().battle().table().setup, "ambush");
    }

    void twoWindowsKeepBothTheirSentences_data()
    {
        QTest::addColumn<QString>("first");
        QTest::addColumn<QString>("second");
        QTest::addColumn<QString>("merged");
        QTest::newRow("both add") << "Ask Wulf. One." << "Ask Wulf. Two." << "Ask Wulf. One.\n Two.";
        QTest::newRow("apart") << "Tell Wulf." << "Ask Wulf. Two." << "Tell Wulf. Two.";
        QTest::newRow("the other way") << "Ask Wulf. One." << "Tell Wulf." << "Tell Wulf. One.";
        QTest::newRow("one clears it") << "Ask Wulf. One." << "" << "Ask Wulf. One.\n";
    }

    void twoWindowsKeepBothTheirSentences()
    {
        QFETCH(const QString, first);
        QFETCH(const QString, second);
        QFETCH(const QString, merged);
        const QTemporaryDir folder;
        const ArticleRef morale{"brytenwalda", "morale"};
        Notebook one(folder.filePath("notebook"));
        Notebook other(folder.filePath("notebook"));
        FYRD_VERIFY_OK(one.changeNote(morale, {}, "Ask Wulf."));
        FYRD_VERIFY_OK(one.changeNote(morale, "Ask Wulf.", first));
        QCOMPARE(other.changeNote(morale, "Ask Wulf.", second).value(), merged);
        QCOMPARE(one.note(morale), merged);
    }

    void aNoteIsSavedWhileItIsTyped()
    {
        WindowDriver fyrd;
        fyrd.press(Qt::SHIFT | Qt::Key_F1);
        fyrd.clickButton("Note");
        const Notebook stored(fyrd.folder.filePath("notebook.sqlite"));
        for (int key = 0; key < 100 && stored.annotated().isEmpty(); ++key)
            QTest::keyClick(fyrd.find<QPlainTextEdit>("Your note"), 'a', {}, 50);
        QCOMPARE(stored.annotated().size(), 1);
    }

    void aReloadKeepsUndoPinsAndThePage()
    {
        const WindowDriver driver;
        Workspace workspace(driver.folder.filePath("data"), driver.folder.filePath("house"));
        const auto document = [&]() -> Document & { return workspace.window().document(); };
        const auto press = [&](const QKeySequence &keys) {
            QVERIFY(QTest::qWaitForWindowActive(&workspace.window()));
            QTest::keySequence(workspace.window().windowHandle(), keys);
        };
        retitle(document(), "One");
        FYRD_VERIFY_OK(document().save(driver.folder.filePath("one.fyrd")));
        retitle(document(), "Two");
        retitle(document(), "Three");
        document().undoStack().undo();
        press(Qt::CTRL | Qt::Key_6);
        driver.clickButton("Elite", &workspace.window());
        driver.clickButton("Pin", &workspace.window());

        const QPointer<MainWindow> old = &workspace.window();
        press(Qt::Key_F5);
        QTRY_VERIFY(!old);
        QVERIFY(workspace.window().work().page == Page::Fights);
        QCOMPARE(workspace.window().work().odds.size(), 2);
        QVERIFY(workspace.window().work().odds.first().arguments.contains("attacker.elite=true"));
        QCOMPARE(document().scenario().title, "Two");
        press(Qt::CTRL | Qt::Key_Y);
        QCOMPARE(document().scenario().title, "Three");
        press(QKeySequence::Undo);
        press(QKeySequence::Undo);
        QCOMPARE(document().scenario().title, "One");
        QVERIFY(!document().isModified());
    }

    void aHistoryEndsWhereTheGamesNoLongerAcceptIt()
    {
        Scenario lost = sample("legal");
        lost.terrain.first().kind = "burial-mound";
        Document document(systems(), sample("river"));
        document.restore({{lost, sample("legal"), sample("ambush"), lost}, {"a", "b", "c"}, 2, 0}, {});
        QCOMPARE(document.history().steps, QStringList{"b"});
        QCOMPARE(document.scenario().setup, "ambush");
        QVERIFY(document.isModified());
    }

    void aRestartKeepsTheDiceTheZoomAndTheFolder()
    {
        WindowDriver fyrd;
        fyrd.press(Qt::CTRL | Qt::Key_T);
        fyrd.clickButton("Draw without replacement");
        WindowDriver::typeInto(fyrd.find<QDoubleSpinBox>("Real dice"), "5");
        fyrd.clickButton("Roll");
        choose(fyrd.window, "A whole raid");
        fyrd.clickButton("Roll the next step");
        QDir(fyrd.folder.path()).mkdir("exports");
        fyrd.expectFileDialog(fyrd.folder.filePath("exports/Log v1.2"));
        fyrd.clickButton("Save the Log");
        QVERIFY(QFile::exists(fyrd.folder.filePath("exports/Log v1.2.pdf")));
        fyrd.press(Qt::SHIFT | Qt::Key_F1);
        auto *article = fyrd.find<QTextBrowser>("Article");
        const double points = article->font().pointSizeF();
        QWheelEvent wheel({}, {}, {}, {0, 240}, {}, Qt::ControlModifier, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(article->viewport(), &wheel);

        MainWindow again(systems(), fyrd.folder.path());
        again.show();
        QVERIFY(QTest::qWaitForWindowActive(&again));
        QTest::keySequence(again.windowHandle(), Qt::CTRL | Qt::Key_T);
        QTest::keySequence(again.windowHandle(), Qt::SHIFT | Qt::Key_F1);
        QCOMPARE(WindowDriver::find<QTextBrowser>("Article", &again)->font().pointSizeF(), points + 2);
        QCOMPARE(WindowDriver::find<QPlainTextEdit>("Log", &again)->toPlainText(),
                 fyrd.find<QPlainTextEdit>("Log")->toPlainText());
        QCOMPARE(WindowDriver::find<QTreeWidget>("Rows", &again)->topLevelItem(4)->text(1), "drawn");
        choose(again, "A whole raid");
        QCOMPARE(WindowDriver::find<QLabel>("Status", &again)->text(), "Next: 2. Enemy");
        QString offered;
        fyrd.expectDialog([&](QWidget *dialog) {
            offered = static_cast<QFileDialog *>(dialog)->directory().dirName();
            dialog->close();
        });
        fyrd.clickButton("Save the Log", &again);
        QCOMPARE(offered, "exports");
    }

    void aNameWithADotAsksBeforeItReplaces()
    {
        WindowDriver fyrd;
        FYRD_VERIFY_OK(writeFile(fyrd.folder.filePath("Ford v1.2.fyrd"), "old"));
        fyrd.expectFileDialog(fyrd.folder.filePath("Ford v1.2"));
        fyrd.expectMessage("Yes");
        fyrd.press(QKeySequence::Save);
        FYRD_VERIFY_CONTAINS(fyrd.lastMessage, "Ford v1.2.fyrd already exists");
        FYRD_VERIFY_OK(systems().openScenario(fyrd.folder.filePath("Ford v1.2.fyrd")));
    }

    void aChangeOfPriceIsToldOnOpening()
    {
        WindowDriver fyrd;
        const QString path = fyrd.folder.filePath("dear.fyrd");
        writeHouseRule(fyrd.folder.filePath("rules/brytenwalda/troops.json"),
                       "{'talents': [{'id': 'shields', 'name': 'Shields', 'price': 5}]}");
        Scenario scenario = sample("legal");
        scenario.forces.first().units.first().troop = "aulue";
        FYRD_VERIFY_OK(Document(Systems(fyrd.folder.filePath("rules")), scenario).save(path));

        const QString change = "Aulue cost 37 when this was saved, and 34 now.";
        FYRD_VERIFY_CONTAINS(runFyrd({"check", path}).errors, change);
        fyrd.expectMessage("OK");
        fyrd.window.open(path);
        FYRD_VERIFY_CONTAINS(fyrd.lastMessage, change);
        QVERIFY(fyrd.window.files().save());
        QCOMPARE(runFyrd({"check", path}).errors, QString());
    }

    void whateverOpensSaves()
    {
        // Indenting would give each of these numbers a line of 400 spaces.
        const QTemporaryDir folder;
        const QByteArray deep = QByteArray(100, '[') + QByteArray("1,").repeated(50'000) + "1" + QByteArray(100, ']');
        FYRD_VERIFY_OK(
            writeFile(folder.filePath("deep.fyrd"), "{\"more\":" + deep + ',' + serialise(sample("legal")).mid(1)));
        Document document(systems(), sample("river"));
        FYRD_VERIFY_OK(document.open(folder.filePath("deep.fyrd")));
        FYRD_VERIFY_OK(document.save(folder.filePath("again.fyrd")));
        QVERIFY(readFile(folder.filePath("again.fyrd"))->contains(deep));
    }
};

FYRD_SUITE(KeepingWorkTest);

} // namespace fyrd::test

#include "KeepingWorkTest.moc"
