#include "tests/support/BattleDriver.h"
#include "tests/support/Skirmish.h"
#include "views/manual/ManualWindow.h"

#include <QComboBox>
#include <QDir>
#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>
#include <QTextBrowser>
#include <QTextCursor>
#include <QToolBar>
#include <QToolButton>

namespace fyrd::test {

/// What a newcomer meets: the welcome, the places, the manual and the box that finds commands.
class NewcomerTest : public QObject {
    Q_OBJECT

    static QString headingOfManual(const QWidget *owner)
    {
        const auto *page = WindowDriver::find<QTextBrowser>("Page", owner->findChild<ManualWindow *>());
        QTextCursor cursor = page->cursorForPosition({20, 24});
        cursor.select(QTextCursor::BlockUnderCursor);
        return cursor.selectedText().trimmed();
    }

private slots:
    void theWelcomeLeadsToTheOddsOfTheScenariosOwnUnits()
    {
        WindowDriver fyrd;
        fyrd.expectDialog([&](QWidget *dialog) { fyrd.clickButton("See the odds", dialog); });
        fyrd.window.welcome();
        QTRY_COMPARE(fyrd.window.work().page, Page::Fights);
        const Table &table = fyrd.window.document().table();
        QCOMPARE(textOf(fyrd, "Who fights"),
                 table.titleOf(table.scenario.force(Role::Attacker)->units.first().id) + " against "
                     + table.titleOf(table.scenario.force(Role::Defender)->units.first().id));
        QVERIFY(fyrd.window.work().odds.last().arguments.contains("rounds=all"));
        QTest::keyClicks(fyrd.find<QComboBox>("Its enemy"), "Valley");
        FYRD_VERIFY_CONTAINS(textOf(fyrd, "Who fights"), "against Valley Spears");
        fyrd.clickButton("Swap Sides");
        QTRY_VERIFY(fyrd.find<QComboBox>("A unit of the scenario")->currentText().startsWith("Valley Spears"));
    }

    void fightsTellsNamesakesApart()
    {
        WindowDriver fyrd;
        Scenario scenario = openTable({unitAt("a", "gebur", {10, 50}), unitAt("b", "gebur", {30, 50}, 12)},
                                      {unitAt("d", "gebur", {20, 10})});
        scenario.unit("a")->name = scenario.unit("b")->name = "Gebur";
        fyrd.window.document().replace(scenario);
        fyrd.press(Qt::CTRL | Qt::Key_6);
        QTest::keyClick(fyrd.find<QComboBox>("A unit of the scenario"), Qt::Key_Down);
        QCOMPARE(fyrd.find<QDoubleSpinBox>("Attacker: models")->value(), 12);
        fyrd.clickButton("Swap Sides");
        QTRY_COMPARE(fyrd.find<QComboBox>("Its enemy")->currentText(), "Gebur (A2)");
    }

    void aPlaceRemembersItsPageAndEveryToolHasWords()
    {
        WindowDriver fyrd;
        const auto *header = fyrd.window.findChild<QToolBar *>("main");
        for (const QToolBar *bar : fyrd.window.findChildren<QToolBar *>()) {
            for (const QToolButton *button : bar->findChildren<QToolButton *>())
                QVERIFY(!button->isVisible()
                        || (button->toolButtonStyle() != Qt::ToolButtonIconOnly && !button->text().isEmpty()));
        }
        for (const char *button : {"Goals", "Play", "Design"})
            fyrd.clickButton(button, header);
        QCOMPARE(fyrd.window.work().page, Page::Goals);
    }

    void theRulesDoNotShrinkTheBoard()
    {
        WindowDriver fyrd;
        const double scale = fyrd.board->toView().m11();
        fyrd.press(Qt::CTRL | Qt::Key_K);
        QTRY_VERIFY(!fyrd.find<QListView>("Troops")->isVisible());
        QTRY_COMPARE(fyrd.board->toView().m11(), scale);
        fyrd.clickButton("Palette");
        QTRY_VERIFY(fyrd.find<QListView>("Troops")->isVisible());
    }

    void clickingAUnitBringsItsPropertiesForward()
    {
        WindowDriver fyrd;
        fyrd.showTab("Guide");
        fyrd.click(fyrd.window.document().table().bodies.first().centre());
        QTRY_VERIFY(fyrd.find<QWidget>("Properties")->isVisible());
    }

    void aCommandIsFoundByItsFirstLetters()
    {
        WindowDriver fyrd;
        fyrd.expectDialog([](QWidget *dialog) {
            QTest::keyClicks(WindowDriver::find<QLineEdit>("Find a Command", dialog), "hide TERR");
            QTest::keyClick(WindowDriver::find<QLineEdit>("Find a Command", dialog), Qt::Key_Return);
        });
        fyrd.press(Qt::CTRL | Qt::Key_J);
        QVERIFY(fyrd.window.document().layers().hidden.testFlag(Layer::Terrain));
    }

    void theManualOpensAtWhatIsInFrontAndIsSearched()
    {
        WindowDriver fyrd;
        QString inDialog;
        fyrd.expectDialog([&](QWidget *dialog) {
            QTest::keyClick(dialog, Qt::Key_F1);
            inDialog = headingOfManual(dialog);
            dialog->close();
        });
        fyrd.press(QKeySequence::Print);
        QCOMPARE(inDialog, "Printing and phones");
        fyrd.window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&fyrd.window));
        fyrd.press(Qt::CTRL | Qt::Key_6);
        fyrd.press(Qt::Key_F1);
        QCOMPARE(headingOfManual(&fyrd.window), "Odds");
        QTest::keyClicks(fyrd.find<QLineEdit>("Search the manual"), "second opinions");
        QTRY_COMPARE(headingOfManual(&fyrd.window), "Second opinions");
    }

    void everyLinkInTheManualLeadsSomewhere()
    {
        const UserManual manual = UserManual::load();
        QCOMPARE(manual.chapters.size(), QDir(":/docs").entryList({"*.md"}).size());
        QStringList known = manual.pictures.keys();
        for (const SearchIndex::Entry &entry : manual.searchEntries())
            known << entry.article.id;
        QStringList links;
        for (const PageSpec &page : pageSpecs())
            links << page.manualPage;
        for (const UserManual::Chapter &chapter : manual.chapters) {
            for (const QRegularExpressionMatch &link :
                 QRegularExpression(R"(\]\(([\w/.-]*(\.md|\.png|#)[\w#-]*)\))").globalMatch(chapter.markdown))
                links << (link.captured(1).startsWith(u'#') ? chapter.file : QString()) + link.captured(1);
        }
        links.removeIf([&](const QString &link) { return known.contains(link); });
        QCOMPARE(links.join(u' '), QString());
    }

    void aQuestionThatNothingAnswersSaysSo()
    {
        WindowDriver fyrd;
        fyrd.search("how do i magnetise my bases");
        QTRY_VERIFY(textOf(fyrd, "Answer").startsWith("Nothing in the rules"));
    }
};

FYRD_SUITE(NewcomerTest);

} // namespace fyrd::test

#include "NewcomerTest.moc"
