#include "tests/support/Feud.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Suite.h"
#include "tests/support/WindowDriver.h"
#include "views/battle/BattlePage.h"
#include "views/campaign/CampaignPage.h"

#include <QAbstractButton>
#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QKeySequence>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QTest>
#include <QTreeView>
#include <QWizard>

namespace fyrd::test {

class CampaignPageTest : public QObject {
    Q_OBJECT

    static QStringList booksOf(WindowDriver &fyrd) { return books(fyrd.window.campaignPage().file().value().ledger()); }
    static void choose(QWidget *dialog, const QString &field, const QString &text)
    {
        QTest::keyClicks(WindowDriver::find<QComboBox>(field, dialog), text);
    }

private slots:
    void aCampaignIsFoundedWithAPurse()
    {
        WindowDriver fyrd;
        fyrd.press(Qt::CTRL | Qt::Key_8);
        fyrd.expectFileDialog(fyrd.folder.filePath("Spring.fyrdcamp"));
        fyrd.clickButton("New campaign…");
        const QAbstractItemModelTester tester(fyrd.find<QTreeView>("Roster")->model());
        fyrd.expectDialog([&](QWidget *dialog) {
            for (const Qt::Key key : {Qt::Key_End, Qt::Key_Up, Qt::Key_Up})
                QTest::keyClick(WindowDriver::find<QComboBox>("From", dialog), key);
            fyrd.clickButton("OK", dialog);
        });
        fyrd.clickButton("Add a warband…");
        fyrd.expectDialog([&](QWidget *dialog) {
            FYRD_VERIFY_CONTAINS(WindowDriver::find<QLabel>("Effect", dialog)->text(), "96 solidus");
            QTest::keyClicks(WindowDriver::find<QLineEdit>("Name", dialog), "<b>Ceorls");
            fyrd.clickButton("OK", dialog);
        });
        fyrd.clickButton("Raise a unit…");
        QCOMPARE(booksOf(fyrd), QStringList{"Saxons 704: 3 <b>Ceorls"});
    }

    void aTrackedBattleIsEnteredAndTakenBack()
    {
        WindowDriver fyrd;
        const QStringList before = books(feudAt(fyrd.folder.filePath("feud.fyrdcamp")).ledger());
        fyrd.window.open(fyrd.folder.filePath("feud.fyrdcamp"));
        for (const auto &[warband, button] :
             {std::pair("Hwicce", "Field as attacker"), {"Elmet", "Field as defender"}}) {
            WindowDriver::clickRow(fyrd.find<QTreeView>("Standings"), warband);
            fyrd.clickButton(button);
        }
        fyrd.press(Qt::CTRL | Qt::Key_7);
        fyrd.clickButton("Play the open scenario");
        WindowDriver::clickRow(fyrd.find<QListView>("Attacker: units"), "Riders");
        fyrd.clickButton("Lose a model");
        WindowDriver::clickRow(fyrd.find<QListView>("Defender: units"), "Aulue ★");
        fyrd.clickButton("Destroyed");

        fyrd.expectMessage("Aftermath…");
        fyrd.expectDialog([&](QWidget *dialog) {
            const auto *wizard = qobject_cast<QWizard *>(dialog);
            const auto next = [&] { QTest::mouseClick(wizard->button(QWizard::NextButton), Qt::LeftButton); };
            QVERIFY(!wizard->button(QWizard::NextButton)->isEnabled());
            QTest::mouseClick(wizard->currentPage()->findChild<QAbstractButton *>(), Qt::LeftButton, {}, {8, 8});
            next();
            next();
            choose(dialog, "Aulue", "2");
            choose(dialog, "Ceredig", "3");
            next();
            choose(wizard->currentPage(), "Ceredig", "Put");
            next();
            QTest::keyClicks(WindowDriver::find<QLineEdit>("The new hero's name", dialog), "Madog");
            next();

            // A purchase outlasts a look at the page before.
            fyrd.expectDialog([](QWidget *hire) { QTest::keyClick(hire, Qt::Key_Return); });
            fyrd.clickButton("Hire a hero", dialog);
            QTest::mouseClick(wizard->button(QWizard::BackButton), Qt::LeftButton);
            next();
            QVERIFY(wizard->currentPage()->findChild<QAction *>("undo")->isEnabled());
            fyrd.clickButton("Undo the last purchase", dialog);
            next();
            QTest::mouseClick(wizard->button(QWizard::FinishButton), Qt::LeftButton);
        });
        fyrd.clickButton("End the battle…");
        QCOMPARE(booksOf(fyrd),
                 QStringList({"Hwicce 200: 6 Gebur, 9 Duguðe, 2 Riders, chieftain Aelle, warrior Wulf, scholar Deor",
                              "Elmet 100: 2 Aulue, 6 Rherel, 3 Helwyr, chieftain Owain, warrior Madog"}));
        QVERIFY(!fyrd.window.battlePage().battle().isOn());

        fyrd.expectMessage("Take Back");
        fyrd.clickButton("Take back…");
        QCOMPARE(booksOf(fyrd), before);
    }

    void undoAndPrintActOnTheCampaign()
    {
        WindowDriver fyrd;
        fyrd.drop("Hill", {15, 20});
        fyrd.window.open(feudAt(fyrd.folder.filePath("feud.fyrdcamp")).path());
        fyrd.expectFileDialog(fyrd.folder.filePath("sheet"));
        fyrd.press(QKeySequence::Print);
        FYRD_VERIFY_CONTAINS(run("pdftotext", {fyrd.folder.filePath("sheet.pdf"), "-"}).output, "Hwicce");
        fyrd.expectMessage("Take Back");
        fyrd.press(QKeySequence::Undo);
        QCOMPARE(booksOf(fyrd), QStringList());
        QCOMPARE(fyrd.undoSteps(), 1);
    }
};

FYRD_SUITE(CampaignPageTest);

} // namespace fyrd::test

#include "CampaignPageTest.moc"
