#include "model/campaign/Muster.h"
#include "tests/support/Feud.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Skirmish.h"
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
#include <QSettings>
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
    void cleanup() { QSettings().remove("referee"); }

    void aCampaignIsFoundedWithAPurse()
    {
        WindowDriver fyrd;
        fyrd.press(Qt::CTRL | Qt::Key_9);
        fyrd.expectFileDialog(fyrd.folder.filePath("Spring.fyrdcamp"));
        fyrd.clickButton("New Campaign…");
        const QAbstractItemModelTester tester(fyrd.find<QTreeView>("Roster")->model());
        fyrd.expectDialog([&](QWidget *dialog) {
            for (const Qt::Key key : {Qt::Key_End, Qt::Key_Up, Qt::Key_Up})
                QTest::keyClick(WindowDriver::find<QComboBox>("From", dialog), key);
            fyrd.clickButton("OK", dialog);
        });
        fyrd.clickButton("Add a Warband…");
        fyrd.expectDialog([&](QWidget *dialog) {
            FYRD_VERIFY_CONTAINS(WindowDriver::find<QLabel>("Effect", dialog)->text(), "96 solidus");
            QTest::keyClicks(WindowDriver::find<QLineEdit>("Name", dialog), "<b>Ceorls");
            fyrd.clickButton("OK", dialog);
        });
        fyrd.clickButton("Raise a Unit…");
        QCOMPARE(booksOf(fyrd), QStringList{"Saxons 704: 3 <b>Ceorls"});
    }

    void aTrackedBattleIsEnteredAndTakenBack()
    {
        WindowDriver fyrd;
        const QStringList before = books(feudAt(fyrd.folder.filePath("feud.fyrdcamp")).ledger());
        fyrd.window.open(fyrd.folder.filePath("feud.fyrdcamp"));
        for (const auto &[warband, button] :
             {std::pair("Hwicce", "Field as Attacker"), {"Elmet", "Field as Defender"}}) {
            WindowDriver::clickRow(fyrd.find<QTreeView>("Standings"), warband);
            fyrd.clickButton(button);
        }
        fyrd.press(Qt::CTRL | Qt::Key_8);
        fyrd.clickButton("Only Keep Count");
        WindowDriver::clickRow(fyrd.find<QListView>("Attacker: units"), "Riders");
        fyrd.clickButton("Lose a model");
        WindowDriver::clickRow(fyrd.find<QListView>("Defender: units"), "Aulue ★");
        fyrd.clickButton("Destroyed");

        fyrd.expectMessage("Attacker: Hwicce");
        fyrd.clickButton("End the Battle");
        fyrd.expectDialog([&](QWidget *dialog) {
            const auto *wizard = qobject_cast<QWizard *>(dialog);
            const auto next = [&] { QTest::mouseClick(wizard->button(QWizard::NextButton), Qt::LeftButton); };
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
            fyrd.clickButton("Hire a Hero", dialog);
            QTest::mouseClick(wizard->button(QWizard::BackButton), Qt::LeftButton);
            next();
            QVERIFY(wizard->currentPage()->findChild<QAction *>("undo")->isEnabled());
            fyrd.clickButton("Undo the Last Purchase", dialog);
            next();
            QTest::mouseClick(wizard->button(QWizard::FinishButton), Qt::LeftButton);
        });
        fyrd.clickButton("Aftermath…");
        QCOMPARE(booksOf(fyrd),
                 QStringList({"Hwicce 200: 6 Gebur, 9 Duguðe, 2 Riders, chieftain Aelle, warrior Wulf, scholar Deor",
                              "Elmet 100: 2 Aulue, 6 Rherel, 3 Helwyr, chieftain Owain, warrior Madog"}));
        QVERIFY(!fyrd.window.battlePage().battle().isOn());
        WindowDriver::clickRow(fyrd.find<QTreeView>("Standings"), "Hwicce");
        const QModelIndex riders = WindowDriver::rowOf(fyrd.find<QTreeView>("Roster"), "Riders");
        QCOMPARE(riders.siblingAtColumn(2).data().toString(), "2 (was 3)");

        fyrd.expectMessage("Take Back");
        fyrd.clickButton("Take Back…");
        QCOMPARE(booksOf(fyrd), before);
    }

    void aPlannedBattleIsPlayedOutForAbsentPlayers()
    {
        WindowDriver fyrd;
        CampaignFile file = feudAt(fyrd.folder.filePath("feud.fyrdcamp"));
        Ledger ledger = file.ledger();
        mustWork(ledger.plan({.title = "At the hall",
                              .setup = "kidnapping",
                              .attacker = idOf(ledger, "Elmet"),
                              .defender = idOf(ledger, "Hwicce")}));
        mustWork(file.commit("Plan", ledger));
        fyrd.window.open(file.path());
        WindowDriver::clickRow(fyrd.find<QTreeView>("Battles"), "At the hall");
        fyrd.expectDialog([&](QWidget *dialog) {
            for (const char *side : {"Attacker", "Defender"})
                choose(dialog, side, "Fyrd (steady)");
            fyrd.clickButton("Say where", dialog);
            fyrd.clickButton("OK", dialog);
        });
        fyrd.clickButton("Play…");
        const LiveBattle &battle = *fyrd.window.battlePage().battle().live();
        QTRY_VERIFY_WITH_TIMEOUT(battle.now().standing().conclusion, 120'000);

        const BattleReport report = reportOf(ledger, battle.now().table(), {}).value();
        QCOMPARE(report.battle.id, ledger.campaign().battles.last().id);
        QCOMPARE(report.units.size(), 6);
        // The table and the dice are random, and a kidnapping may be bloodless.
        const bool isBloodless = std::ranges::all_of(battle.now().table().forces, [](const Force &force) {
            return std::ranges::all_of(force.units, [](const Unit &unit) { return unit.state.lost == 0; });
        });
        QVERIFY(isBloodless
                || std::ranges::any_of(report.units, [](const auto &unit) { return unit.left < unit.began; }));
    }

    void aRivalFightsAndSettlesItsOwnAffairs()
    {
        WindowDriver fyrd;
        CampaignFile file = feudAt(fyrd.folder.filePath("feud.fyrdcamp"));
        Ledger ledger = file.ledger();
        mustWork(ledger.adjustTreasury(idOf(ledger, "Elmet"), 300, "A gift"));
        mustWork(ledger.plan({.title = "At the ford",
                              .setup = "pitched-battle",
                              .attacker = idOf(ledger, "Hwicce"),
                              .defender = idOf(ledger, "Elmet")}));
        mustWork(file.commit("Plan", ledger));
        fyrd.window.open(file.path());
        WindowDriver::clickRow(fyrd.find<QTreeView>("Standings"), "Elmet");
        fyrd.expectDialog([&](QWidget *dialog) {
            WindowDriver::choose(WindowDriver::find<QComboBox>("Run by", dialog), "Fyrd (green)");
            fyrd.clickButton("OK", dialog);
        });
        fyrd.clickButton("Who Runs It…");
        const Campaign campaign = fyrd.window.campaignPage().file()->ledger().campaign();
        QCOMPARE_LT(campaign.warbandOf(idOf(ledger, "Elmet"))->treasury, 150);

        WindowDriver::clickRow(fyrd.find<QTreeView>("Battles"), "At the ford");
        fyrd.expectDialog([&](QWidget *dialog) { fyrd.clickButton("OK", dialog); });
        fyrd.clickButton("Play…");
        const Seating seating = fyrd.window.battlePage().battle().live()->seating();
        QVERIFY(!seating.commanders.attacker);
        QCOMPARE(seating.commanders.defender, CommanderKind::Green);
    }

    void warbandsFromElsewhereCanHaveAnAftermath()
    {
        WindowDriver fyrd;
        const CampaignFile file = feudAt(fyrd.folder.filePath("feud.fyrdcamp"));
        fyrd.window.open(file.path());
        Scenario played
            = openTable({withHero(unitAt("a", "duguthe", {30, 40}, 9))}, {withHero(unitAt("d", "aulue", {30, 20}))});
        played.force(Role::Defender)->name = "Strangers";
        fyrd.window.document().replace(played);
        fyrd.press(Qt::CTRL | Qt::Key_8);
        fyrd.clickButton("Only Keep Count");
        WindowDriver::clickRow(fyrd.find<QListView>("Attacker: units"), "a ★");
        fyrd.clickButton("Lose a model");
        fyrd.expectMessage("A Draw");
        fyrd.clickButton("End the Battle");

        fyrd.expectDialog([&](QWidget *dialog) {
            choose(dialog, "Attacker", "Hwicce");
            fyrd.clickButton("OK", dialog);
        });
        fyrd.expectDialog([&](QWidget *dialog) {
            const auto *wizard = qobject_cast<QWizard *>(dialog);

            for (int page = 0; page < 7 && wizard->nextId() >= 0; ++page)
                QTest::mouseClick(wizard->button(QWizard::NextButton), Qt::LeftButton);
            QTest::mouseClick(wizard->button(QWizard::FinishButton), Qt::LeftButton);
        });
        fyrd.clickButton("Aftermath…");
        FYRD_VERIFY_CONTAINS(booksOf(fyrd).first(), "6 Gebur, 8 Duguðe");
        FYRD_VERIFY_CONTAINS(booksOf(fyrd).last(), "Strangers");

        fyrd.press(Qt::CTRL | Qt::Key_8);
        fyrd.expectMessage("Cancel");
        fyrd.clickButton("Aftermath…");
        FYRD_VERIFY_CONTAINS(fyrd.lastMessage, "already been entered");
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
