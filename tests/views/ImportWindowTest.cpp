#include "app/Workspace.h"
#include "model/base/Files.h"
#include "model/game/TroopRules.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Suite.h"
#include "tests/support/WindowDriver.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QDropEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QMimeData>
#include <QTest>
#include <QTextBrowser>
#include <QUrl>

namespace fyrd::test {

class ImportWindowTest : public QObject {
    Q_OBJECT

private slots:
    void aDroppedRosterIsReadyToDeploy()
    {
        WindowDriver driver;
        Workspace workspace(driver.folder.filePath("data"), driver.folder.filePath("house"));
        QString summary;
        driver.expectDialog([&](QWidget *dialog) {
            summary = WindowDriver::find<QLabel>("Summary", dialog)->text();
            driver.clickButton("Import", dialog);
        });
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(dataPath("import/raid.rosz"))});
        QDragEnterEvent enter({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&workspace.window(), &enter);
        QCoreApplication::sendEvent(&workspace.window(), &drop);
        QTRY_COMPARE(workspace.window().document().scenario().system, "fen-wars");
        FYRD_VERIFY_CONTAINS(summary, "the warband “Night raid”, of 3 unit");
        QCOMPARE(workspace.window().document().scenario().force(Role::Attacker)->units.size(), 3);
        QCOMPARE(workspace.window().document().table().bodies.size(), 3);
    }

    void aCarriedGameIsSearchedAtOnce()
    {
        WindowDriver fyrd;
        fyrd.press(Qt::CTRL | Qt::Key_K);
        fyrd.window.open(dataPath("formats/carried-game-1.fyrd"));
        const Article &article = fyrd.window.document().game().articles().first();
        WindowDriver::typeInto(fyrd.find<QLineEdit>("Search the rules"), article.title);
        QTRY_COMPARE(fyrd.find<QListView>("Search results")->currentIndex().data().toString(), article.title);
        QVERIFY(!fyrd.find<QTextBrowser>("Article")->toPlainText().contains("House rule"));
    }

    void aColumnCanBeGivenAnotherMeaning()
    {
        WindowDriver driver;
        Workspace workspace(driver.folder.filePath("data"), driver.folder.filePath("house"));
        mustWork(writeFile(driver.folder.filePath("Marches.csv"), "Who;Gold;Move\nLevy;6;5\n"));
        driver.expectFileDialog(driver.folder.filePath("Marches.csv"));
        driver.expectDialog([&](QWidget *dialog) {
            auto *gold = WindowDriver::find<QComboBox>("Gold", dialog);
            QCOMPARE(gold->currentText(), "A new stat");
            QTest::keyClicks(gold, "Price");
            driver.clickButton("Import", dialog);
        });
        QVERIFY(QTest::qWaitForWindowActive(&workspace.window()));
        QTest::keySequence(workspace.window().windowHandle(), Qt::CTRL | Qt::Key_I);
        QTRY_COMPARE(workspace.window().document().scenario().system, "marches");
        const Troop levy = workspace.window().document().game().troopRules()->troops().first();
        QCOMPARE(levy.price, 6);
        QCOMPARE(levy.statLine(), "Move 5");
    }
};

FYRD_SUITE(ImportWindowTest);

} // namespace fyrd::test

#include "ImportWindowTest.moc"
