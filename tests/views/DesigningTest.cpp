#include "model/table/TermText.h"
#include "tests/support/WindowDriver.h"
#include "views/battle/BattlePage.h"
#include "views/editor/NewScenarioDialog.h"

#include <QComboBox>
#include <QDir>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QMenu>
#include <QPushButton>

namespace fyrd::test {

/// Making a scenario of one's own in the window.
class DesigningTest : public QObject {
    Q_OBJECT

    QMenu *menuOf(const char *action) const { return m_fyrd->window.findChild<QAction *>(action)->menu(); }
    const Table &table() const { return m_fyrd->window.document().table(); }
    const QList<ItemId> &selection() const { return m_fyrd->window.document().selection(); }

    void dropThree() const
    {
        m_fyrd->drop("Building", {10, 20});
        m_fyrd->drop("Building", {22, 27});
        m_fyrd->drop("Building", {50, 35});
    }

    std::unique_ptr<WindowDriver> m_fyrd;

private slots:
    void init()
    {
        m_fyrd = std::make_unique<WindowDriver>();
        m_fyrd->startBlank();
    }

    void cleanup() { m_fyrd.reset(); }

    void aZoneIsDrawnNamedReshapedAndUndone()
    {
        m_fyrd->board->setFocus();
        m_fyrd->press(Qt::Key_Z);
        for (const QPointF corner : {QPointF(10, 20), {40, 20}, {40, 35}, {10, 35}, {10, 20}})
            m_fyrd->click(corner);
        WindowDriver::typeInto(m_fyrd->find<QLineEdit>("Name"), "Camp");
        WindowDriver::choose(m_fyrd->find<QComboBox>("Deploys here"), "Attacker");
        QCOMPARE(table().regions.first().title, "Camp");
        QCOMPARE(table().setupZones.size(), 1);

        m_fyrd->drag({40, 35}, {50, 45});
        QVERIFY(table().regions.first().ground.contains({45, 40}));
        m_fyrd->drop("Gebur", {20, 28});
        QVERIFY(!brokenRules(m_fyrd->scenario()).contains("outside-zone"));
        m_fyrd->drag({20, 28}, {20, 55});
        QVERIFY(brokenRules(m_fyrd->scenario()).contains("outside-zone"));
        while (m_fyrd->undoSteps() > 0)
            m_fyrd->press(QKeySequence::Undo);
        QVERIFY(m_fyrd->scenario().zones.isEmpty());
    }

    void theTermsAreMadeInSentences()
    {
        m_fyrd->drop("Church", {30, 30});
        m_fyrd->drop("Gebur", {30, 55});
        m_fyrd->press(Qt::CTRL | Qt::Key_3);
        m_fyrd->showTab("Victory");
        m_fyrd->clickButton("Add a Goal");
        WindowDriver::typeInto(m_fyrd->find<QDoubleSpinBox>("Points"), "3");
        QCOMPARE(describe(table(), m_fyrd->scenario().goals.first()),
                 "The attacker scores 3 points by holding Church at the end of the last turn.");

        m_fyrd->showTab("Reserves");
        WindowDriver::tick(m_fyrd->find<QPushButton>("Attacker's reserves")->menu(), "Gebur");
        WindowDriver::choose(m_fyrd->find<QComboBox>("On"), "a roll of 4+");
        QCOMPARE(describe(table(), table().entries.first()),
                 "The attacker brings on Gebur at the south edge, on a roll of 4+, tried in each turn from turn 2.");
        QVERIFY(table().bodies.isEmpty());

        m_fyrd->showTab("Special rules");
        m_fyrd->clickButton("Add an Effect");
        WindowDriver::typeInto(m_fyrd->find<QDoubleSpinBox>("Combat"), "-1");
        WindowDriver::choose(m_fyrd->find<QComboBox>("Place"), "Church");
        WindowDriver::tick(m_fyrd->find<QPushButton>("Forbidden orders")->menu(), "Fire!");
        QCOMPARE(describe(table(), m_fyrd->scenario().effects.first(), LengthUnit::Centimetre),
                 "Every unit in or touching Church has −1 Combat and may not use the order “Fire!”.");
        m_fyrd->clickButton("Remove the effect");
        QVERIFY(m_fyrd->scenario().effects.isEmpty());
        m_fyrd->window.document().undoStack().undo();
        QCOMPARE(m_fyrd->scenario().effects.first().combat, -1);
    }

    void aGoalKeepsItsEdgeWhenItChangesSides()
    {
        m_fyrd->drop("Gebur", {30, 55});
        m_fyrd->press(Qt::CTRL | Qt::Key_3);
        m_fyrd->clickButton("Add a Goal");
        WindowDriver::choose(m_fyrd->find<QComboBox>("Goal"), "by taking");
        const Edge edge = m_fyrd->scenario().goals.first().edge;
        WindowDriver::choose(m_fyrd->find<QComboBox>("Side"), "The defender");
        QCOMPARE(m_fyrd->scenario().goals.first().role, Role::Defender);
        QCOMPARE(m_fyrd->scenario().goals.first().edge, edge);
    }

    void aGroupMovesAsOne()
    {
        dropThree();
        m_fyrd->click({10, 20});
        m_fyrd->click({22, 27}, Qt::ShiftModifier);
        m_fyrd->press(Qt::Key_G);
        m_fyrd->click({50, 35});
        m_fyrd->drag({10, 20}, {10, 30});
        QCOMPARE(qRound(table().pieces[1].centre.y()), 37);
        m_fyrd->press(Qt::CTRL | Qt::Key_D);
        QCOMPARE(m_fyrd->scenario().groups.size(), 2);
        m_fyrd->press(Qt::Key_Delete);
        QCOMPARE(m_fyrd->scenario().groups.size(), 1);
    }

    void itemsAreAlignedAndSpaced()
    {
        dropThree();
        m_fyrd->press(QKeySequence::SelectAll);
        WindowDriver::tick(menuOf("align"), "Align North Sides");
        WindowDriver::tick(menuOf("align"), "Space Evenly, West to East");
        QCOMPARE(table().pieces[2].centre.y(), table().pieces[0].centre.y());
        QCOMPARE(qRound(table().pieces[1].centre.x()), 30);
    }

    void aLockedLayerCannotBePicked()
    {
        dropThree();
        WindowDriver::tick(menuOf("layers"), "Lock Terrain");
        QVERIFY(selection().isEmpty());
        m_fyrd->drag({10, 20}, {10, 30});
        QCOMPARE(m_fyrd->undoSteps(), 3);
        const QImage shown = m_fyrd->board->grab().toImage();
        WindowDriver::tick(menuOf("layers"), "Hide Terrain");
        QVERIFY(m_fyrd->board->grab().toImage() != shown);
        m_fyrd->drop("Hill", {30, 45});
        QVERIFY(m_fyrd->window.document().layers() == LayerStates());
    }

    void aLabelIsDraggedAndGoesWithItsUnit()
    {
        m_fyrd->drop("Gebur", {30, 40});
        const auto label = [this] {
            m_fyrd->board->repaint();
            return m_fyrd->board->labelPlaces().value("a1").center();
        };
        m_fyrd->drag(label(), {45, 25});
        QCOMPARE_LT(distance(label(), {45, 25}), 0.3);
        m_fyrd->drag({30, 40}, {20, 40});
        QCOMPARE_LT(distance(label(), {35, 25}), 0.3);
    }

    void anArrowBends()
    {
        m_fyrd->drop("Arrow", {30, 30});
        m_fyrd->drag({36, 30}, {36, 20});
        QCOMPARE_LT(distance(lineOf(m_fyrd->scenario().markers.first()).last(), {36, 20}), 0.3);
    }

    void theUsualBoardFollowsTheBudget()
    {
        NewScenarioDialog dialog(m_fyrd->window.document());
        dialog.show();
        for (QDoubleSpinBox *box : dialog.findChildren<QDoubleSpinBox *>()) {
            if (box->suffix().contains("solidus"))
                WindowDriver::typeInto(box, "1500");
        }
        QCOMPARE(dialog.scenario().board.rect().size(), QSizeF(120, 100));
        WindowDriver::choose(WindowDriver::find<QComboBox>("Unit of length", &dialog), "in");
        QCOMPARE(dialog.scenario().board.width, 47 * 2.54);
    }

    void everyCopyIsExportedInOneGo()
    {
        Scenario scenario = shipped("ford");
        scenario.goals.first().turn = 99;
        m_fyrd->window.document().replace(scenario);
        QString warning;
        m_fyrd->expectDialog([&](QWidget *dialog) {
            warning = WindowDriver::find<QLabel>("Errors", dialog)->text();
            WindowDriver::choose(WindowDriver::find<QComboBox>("For", dialog), "Every copy in one go");
            m_fyrd->clickOnceEnabled("Export…", dialog);
        });
        m_fyrd->expectFileDialog(m_fyrd->folder.filePath("ford.pdf"));
        m_fyrd->press(QKeySequence::Print);
        FYRD_VERIFY_CONTAINS(warning, "1 error");
        QCOMPARE(QDir(m_fyrd->folder.path()).entryList({"ford-*.pdf"}).size(), 4);
    }

    void theTrackerKeepsReservesOffUntilTheyAreBroughtOn()
    {
        m_fyrd->window.document().replace(shipped("ford"));
        m_fyrd->press(Qt::CTRL | Qt::Key_8);
        m_fyrd->clickButton("Only Keep Count");
        const SavedBattle &battle = m_fyrd->window.battlePage().battle();
        QVERIFY(!battle.table().unit("d5")->isDeployed());
        WindowDriver::clickRow(m_fyrd->find<QListView>("Defender: units"), "The Teulu");
        m_fyrd->clickButton("Bring On");
        QCOMPARE_LT(battle.table().unit("d5")->position.value().y(), TermLengths().edgeDepth);
    }
};

FYRD_SUITE(DesigningTest);

} // namespace fyrd::test

#include "DesigningTest.moc"
