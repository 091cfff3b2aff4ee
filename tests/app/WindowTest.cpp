#include "app/Workspace.h"
#include "model/base/Files.h"
#include "model/base/Numbers.h"
#include "model/games/ShippedScenarios.h"
#include "model/scenario/ScenarioFile.h"
#include "model/table/WarbandText.h"
#include "tests/support/WindowDriver.h"

#include <QApplication>
#include <QComboBox>
#include <QDockWidget>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QPlainTextEdit>
#include <QTextBrowser>
#include <QToolBar>
#include <QTreeWidget>

namespace fyrd::test {

class WindowTest : public QObject {
    Q_OBJECT

private slots:
    void theRestOfTheWindowFollowsTheBoardWithoutMovingIt()
    {
        const QTemporaryDir folder;
        MainWindow window(systems(), folder.path());
        window.resize(1640, 900);
        window.findChild<QDockWidget *>()->show();
        window.show();
        const auto *board = window.findChild<BoardView *>();
        const auto columns = [&] { return std::pair(board->mapTo(&window, QPoint()).x(), board->width()); };
        const auto first = columns();
        QTRY_VERIFY(window.findChild<QListView *>() && window.findChild<QTextBrowser *>());
        QTRY_VERIFY(std::ranges::all_of(window.findChildren<QToolBar *>(), &QWidget::updatesEnabled));
        QCoreApplication::processEvents();
        QCOMPARE(columns(), first);
    }

    void anAidStartsOver()
    {
        WindowDriver fyrd;
        fyrd.press(Qt::CTRL | Qt::Key_T);
        auto *aids = fyrd.find<QTreeWidget>("Aids and tables");
        aids->setCurrentItem(aids->findItems("A whole raid", Qt::MatchRecursive).value(0));
        for (const char *button : {"Roll the next step", "Roll the next step", "Start Over", "Roll the next step"})
            fyrd.clickButton(button);
        QCOMPARE(fyrd.find<QLabel>("Status")->text(), "Next: 2. Enemy");
    }

    void theMainJob()
    {
        WindowDriver fyrd;
        QCOMPARE(fyrd.scenario().setup, "pitched-battle");
        QVERIFY(fyrd.window.document().findings().isEmpty());

        fyrd.search("run away");
        FYRD_VERIFY_CONTAINS(fyrd.find<QTextBrowser>("Article")->toPlainText(), "Fleeing and pursuit");

        fyrd.expectDialog([&](QWidget *dialog) { fyrd.clickButton("OK", dialog); });
        fyrd.press(QKeySequence::New);
        QVERIFY(fyrd.scenario().terrain.isEmpty());
        fyrd.drop("Hill", {15, 20});
        fyrd.drop("Forest", {45, 20});
        const auto *findings = fyrd.find<QAbstractItemView>("Findings");
        QVERIFY(WindowDriver::rowOf(findings, "vacant").isValid());
        fyrd.drop("Marsh", {15, 40});
        QCOMPARE(findings->model()->rowCount(), 0);

        fyrd.drop("Aulue", {40, 7});
        fyrd.drop("Duguðe", {40, 55});
        fyrd.hold({40, 55}, {40, 45});
        QVERIFY(WindowDriver::rowOf(findings, "outside its zone").isValid());
        fyrd.press(Qt::Key_Escape);
        QVERIFY(!WindowDriver::rowOf(findings, "outside its zone").isValid());

        fyrd.drag({40, 7}, {40, 45});
        fyrd.click({40, 55});
        fyrd.press(Qt::Key_A);
        fyrd.pointAt({40, 45});
        const QString chance
            = formatChance(requestFor("charge attacker.troop=duguthe defender.troop=aulue rounds=all orderCheck=false")
                               .solve()
                               ->successChance());
        FYRD_VERIFY_CONTAINS(fyrd.find<QLabel>("Odds badge")->text(), "Flee (" + chance + " if not)");
        fyrd.click({40, 45});
        QVERIFY(fyrd.find<QLabel>("Answer")->isVisible());
        FYRD_VERIFY_CONTAINS(fyrd.find<QLabel>("Answer")->text(), chance);

        fyrd.expectFileDialog(fyrd.folder.filePath("job"));
        fyrd.press(QKeySequence::Save);
        const QByteArray saved = serialise(fyrd.scenario());
        fyrd.startBlank();
        fyrd.expectFileDialog(fyrd.folder.filePath("job.fyrd"));
        fyrd.press(QKeySequence::Open);
        QCOMPARE(serialise(fyrd.scenario()), saved);

        fyrd.expectDialog([&](QWidget *dialog) { fyrd.clickOnceEnabled("Export", dialog); });
        fyrd.expectFileDialog(fyrd.folder.filePath("job"));
        fyrd.press(QKeySequence::Print);
        FYRD_VERIFY_CONTAINS(run("pdftotext", {fyrd.folder.filePath("job.pdf"), "-"}).output, "Duguðe");
    }

    void everySetUpHasAShippedScenarioThatBreaksNoRule()
    {
        QStringList setups;
        for (const Scenario &scenario : shippedScenarios(systems())) {
            QCOMPARE(brokenRules(scenario), QStringList());
            QVERIFY(!scenario.briefing.isEmpty());
            if (scenario.system == game().id())
                setups << scenario.setup;
        }
        setups.removeDuplicates();
        QStringList wanted = idsOf(game().catalogue().setups);
        wanted.removeOne("free");
        QCOMPARE(setups, wanted);
    }

    void changesAreNotDroppedUnasked()
    {
        WindowDriver fyrd;
        fyrd.drop("Hill", {15, 20});
        fyrd.expectMessage("Cancel");
        QVERIFY(!fyrd.window.close());

        fyrd.expectMessage("Save");
        fyrd.expectFileDialog(fyrd.folder.filePath("kept.fyrd"));
        QVERIFY(fyrd.window.close());
        QCOMPARE(systems().openScenario(fyrd.folder.filePath("kept.fyrd"))->terrain.last().kind, "hill");
    }

    void aBadFileLeavesTheOpenOneAlone()
    {
        WindowDriver fyrd;
        const Scenario before = fyrd.scenario();
        FYRD_VERIFY_OK(writeFile(fyrd.folder.filePath("bad.fyrd"), "{"));
        fyrd.expectMessage("OK");
        fyrd.window.files().open(fyrd.folder.filePath("bad.fyrd"));
        FYRD_VERIFY_CONTAINS(fyrd.lastMessage, "bad.fyrd");
        QVERIFY(fyrd.scenario() == before);
    }

    void aChangeOnDiskCanBeReloaded()
    {
        WindowDriver fyrd;
        FYRD_VERIFY_OK(fyrd.window.document().save(fyrd.folder.filePath("shared.fyrd")));
        fyrd.expectMessage("Reload");
        FYRD_VERIFY_OK(writeFile(fyrd.folder.filePath("shared.fyrd"), serialise(sample("ambush"))));
        QTRY_COMPARE(fyrd.scenario().setup, "ambush");
    }

    void aWarbandIsBuiltSavedAndReused()
    {
        WindowDriver fyrd;
        fyrd.startBlank();
        fyrd.press(Qt::CTRL | Qt::Key_2);
        WindowDriver::clickRow(fyrd.find<QAbstractItemView>("Troops to choose from"), "Geoguðe");
        fyrd.clickButton("Recruit");
        QVERIFY(WindowDriver::rowOf(fyrd.find<QAbstractItemView>("List rules"), "chieftain").isValid());
        fyrd.clickButton("Add a Chieftain");
        fyrd.clickButton("Recruit");
        QCOMPARE(fyrd.find<QAbstractItemView>("List rules")->model()->rowCount(), 0);
        FYRD_VERIFY_CONTAINS(fyrd.find<QLabel>("Total")->text(), "468 of 800");

        fyrd.expectDialog(
            [&](QWidget *dialog) { WindowDriver::typeInto(dialog->findChild<QLineEdit *>(), "[b]Wolves_"); });
        fyrd.clickButton("Custom Troop");
        fyrd.clickButton("Recruit");
        FYRD_VERIFY_CONTAINS(fyrd.find<QLabel>("Total")->text(), "648 of 800");
        const Force force = *fyrd.scenario().force(Role::Attacker);
        FYRD_VERIFY_CONTAINS(warbandText(game(), fyrd.scenario(), force, TextFormat::Markdown), R"(\[b\]Wolves\_)");
        FYRD_VERIFY_CONTAINS(warbandText(game(), fyrd.scenario(), force, TextFormat::BbCode), "［b］Wolves_[/b]");

        fyrd.expectFileDialog(fyrd.folder.filePath("band"));
        fyrd.clickButton("Save…");
        fyrd.startBlank();
        fyrd.press(Qt::CTRL | Qt::Key_2);
        fyrd.expectFileDialog(fyrd.folder.filePath("band.fyrdband"));
        fyrd.clickButton("Load");
        FYRD_VERIFY_CONTAINS(fyrd.find<QLabel>("Total")->text(), "648 of 800");

        fyrd.press(Qt::CTRL | Qt::Key_1);
        fyrd.drop("Geoguðe", {30, 55}); // the first so called is in the tray
        QCOMPARE(fyrd.scenario().force(Role::Attacker)->units.size(), 3);
        QVERIFY(fyrd.scenario().force(Role::Attacker)->units.first().position);
    }

    void theStorysPreviewKeepsMarkupAsText()
    {
        WindowDriver fyrd;
        fyrd.startBlank();
        fyrd.press(Qt::CTRL | Qt::Key_4);
        WindowDriver::typeInto(fyrd.find<QLineEdit>("Title"), "1. *Raid* #2");
        QTest::keyClicks(fyrd.find<QPlainTextEdit>("Briefing"), "**Go** <b>now</b> ![x](map.png)");
        const QString preview = fyrd.find<QTextBrowser>("Preview")->toPlainText();
        FYRD_VERIFY_CONTAINS(preview, "1. *Raid* #2");
        FYRD_VERIFY_CONTAINS(preview, "Go <b>now</b> ![x](map.png)");
        QCOMPARE(fyrd.undoSteps(), 2);
    }

    void theReferenceHasHistoryNotesAndF1()
    {
        WindowDriver fyrd;
        const auto title = [&] { return fyrd.find<QTextBrowser>("Article")->toPlainText().section(u'\n', 0, 0); };
        fyrd.startBlank();
        fyrd.drop("Hill", {15, 20});
        fyrd.press(Qt::SHIFT | Qt::Key_F1);
        QCOMPARE(title(), "Hills");

        auto *query = fyrd.find<QLineEdit>("Search the rules");
        fyrd.search("morale");
        fyrd.press(Qt::Key_Down);
        QVERIFY(title() != "Morale");
        fyrd.press(QKeySequence::Back);
        QCOMPARE(title(), "Morale");
        fyrd.press(QKeySequence::Back);
        QCOMPARE(title(), "Hills");

        fyrd.clickButton("Note");
        QTest::keyClicks(fyrd.find<QPlainTextEdit>("Your note"), "ask Wulfstan");
        fyrd.press(QKeySequence::Forward);
        fyrd.search("wulfstan");
        QCOMPARE(title(), "Hills");
        fyrd.clickButton("Odds", query->parentWidget());
        QCOMPARE(fyrd.find<QComboBox>("Procedure")->currentText(), "Melee");
    }

    void anotherGameBringsItsOwnBoard()
    {
        WindowDriver fyrd;
        fyrd.expectDialog([&](QWidget *dialog) {
            QTest::keyClick(WindowDriver::find<QComboBox>("Game", dialog), Qt::Key_Down);
            fyrd.clickButton("OK", dialog);
        });
        fyrd.press(QKeySequence::New);
        QCOMPARE(fyrd.scenario().system, "medieval");
        fyrd.drop("Stakes", {60, 30});
        QCOMPARE(fyrd.find<QDoubleSpinBox>("Width")->text(), "8 in");
        fyrd.drop("longbowmen", {60, 26});
        fyrd.drop("Crossbowmen", {60, 70});
        fyrd.press(Qt::Key_A);
        fyrd.pointAt({60, 26});
        FYRD_VERIFY_CONTAINS(
            fyrd.find<QLabel>("Odds badge")->text(),
            "Shot: "
                + formatChance(requestFor("medieval/shot shots=5 strength=4 inTheWay=1").solve()->successChance()));
    }

    void aTableIsRolledAndItsLogSaved()
    {
        WindowDriver fyrd;
        fyrd.press(Qt::CTRL | Qt::Key_T);
        WindowDriver::typeInto(fyrd.find<QDoubleSpinBox>("Real dice"), "5");
        fyrd.clickButton("Roll");
        QCOMPARE(fyrd.find<QPlainTextEdit>("Log")->toPlainText(), "Scenario\n5: Ambush");
        fyrd.expectFileDialog(fyrd.folder.filePath("log"));
        fyrd.clickButton("Save the Log");
        FYRD_VERIFY_CONTAINS(run("pdftotext", {fyrd.folder.filePath("log.pdf"), "-"}).output, "5: Ambush");
    }

    void reloadingHouseRulesKeepsUnsavedWork()
    {
        const WindowDriver settings;
        Workspace workspace(settings.folder.filePath("data"), settings.folder.filePath("house"));
        workspace.window().document().edit("Title", [](Scenario &scenario) { scenario.title = "Unsaved"; });
        createLiveHouseRules(settings.folder.filePath("house"));
        QVERIFY(QTest::qWaitForWindowActive(&workspace.window()));
        QTest::keySequence(workspace.window().windowHandle(), Qt::Key_F5);
        QTRY_VERIFY(workspace.window().document().game().article("night-fighting"));
        QCOMPARE(workspace.window().document().scenario().title, "Unsaved");
        QVERIFY(workspace.window().document().isModified());
    }

    void rulingsReachTheReferenceAndTheOdds()
    {
        WindowDriver fyrd;
        QTest::keyClick(fyrd.find<QComboBox>("Melee adds"), Qt::Key_Down);
        QCOMPARE(fyrd.scenario().rulings["meleeStat"], "quality");
        fyrd.search("melee");
        FYRD_VERIFY_CONTAINS(fyrd.find<QTextBrowser>("Article")->toPlainText(), "fighting models + Quality");
        fyrd.press(Qt::CTRL | Qt::Key_6);
        QCOMPARE(fyrd.window.findChild<QComboBox *>("ruling.meleeStat")->currentText(), "Quality");
    }
};

FYRD_SUITE(WindowTest);

} // namespace fyrd::test

#include "WindowTest.moc"
