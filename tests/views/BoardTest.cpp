#include "model/base/Numbers.h"
#include "model/scenario/Geometry.h"
#include "tests/support/WindowDriver.h"
#include "views/editor/MeasureTools.h"

#include <QAbstractItemView>
#include <QAction>
#include <QApplication>
#include <QDoubleSpinBox>
#include <QDragLeaveEvent>
#include <QLabel>
#include <QLocale>
#include <QMenu>
#include <QTest>
#include <QToolButton>

namespace fyrd::test {

class BoardTest : public QObject {
    Q_OBJECT

    /// To within a pixel or so.
    static bool about(QPointF first, QPointF second) { return distance(first, second) < 0.3; }
    const Terrain &piece() { return m_fyrd->scenario().terrain.last(); }
    const Unit &attacker() { return m_fyrd->scenario().force(Role::Attacker)->units.first(); }
    const QList<ItemId> &selection() { return m_fyrd->window.document().selection(); }

    QPointF handle(Handle::Kind kind, qsizetype which = 0)
    {
        const Document &document = m_fyrd->window.document();
        QList<Handle> handles
            = handlesOf(document.table(), document.asShown(), selection(), m_fyrd->board->pointerAt({}).reach);
        handles.removeIf([kind](const Handle &each) { return each.kind != kind; });
        return handles.at(which).at;
    }

    std::unique_ptr<WindowDriver> m_fyrd;

private slots:
    void init()
    {
        m_fyrd = std::make_unique<WindowDriver>();
        m_fyrd->startBlank();
    }

    void cleanup() { m_fyrd.reset(); }

    void everyPaletteEntryDropsAsOneStep()
    {
        for (const TerrainKind &kind : game().catalogue().terrain) {
            m_fyrd->drop(kind.name, {30, 30});
            QCOMPARE(piece().kind, kind.id);
            QCOMPARE(selection(), QList{piece().id});
        }
        QCOMPARE(m_fyrd->undoSteps(), game().catalogue().terrain.size());
    }

    void aDropIsPreviewedUntilItLeaves()
    {
        m_fyrd->drop("Hill", {20, 20}, false);
        QVERIFY(about(piece().centre, {20, 20}));
        QDragLeaveEvent leave;
        QCoreApplication::sendEvent(m_fyrd->board, &leave);
        QVERIFY(m_fyrd->scenario().terrain.isEmpty());
        QCOMPARE(m_fyrd->undoSteps(), 0);
    }

    void aPieceIsMovedResizedAndTurned()
    {
        m_fyrd->drop("Crops", {20, 20});
        m_fyrd->drag({20, 20}, {30, 30});
        QVERIFY(about(piece().centre, {30, 30}));
        const QPointF corner = footprint(piece()).bounds().topLeft();
        m_fyrd->drag(handle(Handle::Kind::Resize, 2), corner + QPointF(20, 10));
        QVERIFY(about({piece().size.width(), piece().size.height()}, {20, 10}));
        QVERIFY(about(footprint(piece()).bounds().topLeft(), corner));
        m_fyrd->drag(handle(Handle::Kind::Turn), piece().centre + QPointF(15, 1));
        QCOMPARE(piece().rotation, 90.0);
        QCOMPARE(m_fyrd->undoSteps(), 4);
    }

    void theGridSnapsUnlessControlIsHeld()
    {
        m_fyrd->drop("Hill", {20, 20});
        m_fyrd->press(Qt::CTRL | Qt::Key_G);
        m_fyrd->drag(piece().centre, {30.3, 25.7});
        QVERIFY(distance(piece().centre, {30, 26}) < 1e-9);
        m_fyrd->drag(piece().centre, {35.5, 26}, Qt::ControlModifier);
        QVERIFY(about(piece().centre, {35.5, 26}));
        m_fyrd->press(Qt::Key_Down);
        m_fyrd->press(Qt::Key_Down);
        QVERIFY(about(piece().centre, {35.5, 28}));
        QCOMPARE(m_fyrd->undoSteps(), 4);
    }

    void whatIsBeneathStaysPutUntilItIsPicked()
    {
        m_fyrd->drop("Gebur", {30, 30});
        m_fyrd->drop("Hill", {30, 30});
        m_fyrd->drag({30, 30}, {32, 30});
        QVERIFY(about(*attacker().position, {32, 30}) && about(piece().centre, {30, 30}));
        m_fyrd->click({32, 30}, Qt::AltModifier);
        QCOMPARE(selection(), QList{piece().id});

        m_fyrd->press(Qt::CTRL | Qt::Key_L);
        m_fyrd->drag({24, 28}, {40, 40});
        QVERIFY(about(piece().centre, {30, 30}));
        QCOMPARE(selection(), QList{attacker().id}); // it was a rubber band
    }

    void aSelectionIsCopiedAndMirrored()
    {
        m_fyrd->drop("Building", {15, 20});
        m_fyrd->drop("Gebur", {35, 20});
        m_fyrd->drag({2, 12}, {50, 28});
        QCOMPARE(m_fyrd->find<QAbstractItemView>("Items")->selectionModel()->selectedRows().size(), 2);
        m_fyrd->press(Qt::Key_X);
        QVERIFY(about(piece().centre, {35, 20}) && about(*attacker().position, {15, 20}));
        m_fyrd->press(QKeySequence::Copy);
        m_fyrd->press(QKeySequence::Paste);
        QVERIFY(about(piece().centre, {37, 22}));
        QCOMPARE(m_fyrd->scenario().itemIds().size(), 4);
        m_fyrd->press(Qt::Key_Delete);
        QCOMPARE(m_fyrd->scenario().itemIds().size(), 2);
        QVERIFY(selection().isEmpty());
    }

    void aRiverIsDrawnAndReshaped()
    {
        m_fyrd->board->setFocus();
        m_fyrd->press(Qt::Key_R);
        for (const QPointF &place : {QPointF(0.4, 20), {30, 24}, {59.6, 20}})
            m_fyrd->click(place);
        QTest::mouseDClick(m_fyrd->board, Qt::LeftButton, {},
                           m_fyrd->pixelAt({59.6, 20})); // the last click was doubled
        QCOMPARE(piece().nodes.size(), 3);
        QVERIFY(!brokenRules(m_fyrd->scenario()).contains("river-course"));
        m_fyrd->drag(handle(Handle::Kind::Crossing), {15, 22});
        QVERIFY(std::abs(piece().crossings.first().at - 0.25) < 0.02);
        QTest::mouseDClick(m_fyrd->board, Qt::LeftButton, {}, m_fyrd->pixelAt({45, 23}));
        QCOMPARE(piece().nodes.size(), 4);
        m_fyrd->drag(handle(Handle::Kind::Node, 2), {45, 10});
        QVERIFY(about(piece().nodes[2], {45, 10}));
        QCOMPARE(m_fyrd->undoSteps(), 4);
    }

    void anOutlineIsDrawnOrGivenUp()
    {
        m_fyrd->board->setFocus();
        m_fyrd->press(Qt::Key_O);
        const auto clickTriangle = [this] {
            for (const QPointF &place : {QPointF(10, 20), {22, 20}, {16, 30}})
                m_fyrd->click(place);
        };
        clickTriangle();
        m_fyrd->press(Qt::Key_Escape);
        QVERIFY(m_fyrd->scenario().terrain.isEmpty());
        clickTriangle();
        m_fyrd->click({10, 20});
        QVERIFY(footprint(piece()).contains({16, 24}));
        QCOMPARE(m_fyrd->undoSteps(), 1);
    }

    void typedLengthsTakeEitherSeparatorAndUnit()
    {
        m_fyrd->drop("Crops", {20, 20});
        for (const QLocale &locale : {QLocale(QLocale::German), QLocale(QLocale::English), QLocale::c()}) {
            QLocale::setDefault(locale);
            WindowDriver::typeInto(m_fyrd->find<QDoubleSpinBox>("Width"), "7,5");
            QCOMPARE(piece().size.width(), 7.5);
            WindowDriver::typeInto(m_fyrd->find<QDoubleSpinBox>("Width"), "8.25");
            QCOMPARE(piece().size.width(), 8.25);
        }
        const Scenario before = m_fyrd->scenario();
        WindowDriver::tick(
            static_cast<QToolButton *>(m_fyrd->buttonSaying("View", &m_fyrd->window))->defaultAction()->menu(),
            "Inches");
        m_fyrd->window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&m_fyrd->window));
        auto *width = m_fyrd->find<QDoubleSpinBox>("Width");
        QCOMPARE(width->text(), "3.25 in");
        QTest::keyClick(width, Qt::Key_Enter);
        QVERIFY(m_fyrd->scenario() == before);
        WindowDriver::typeInto(width, "10");
        QCOMPARE(piece().size.width(), 25.4);
        m_fyrd->press(QKeySequence::Undo);
        QCOMPARE(piece().size.width(), 8.25);
    }

    void theRulerAndTheLineOfSightReadTheBoard()
    {
        m_fyrd->drop("Aulue", {30, 10});
        m_fyrd->drop("Gebur", {30, 50});
        m_fyrd->drop("Forest", {30, 30});
        m_fyrd->press(Qt::Key_M);
        m_fyrd->drag({30, 50}, {30, 10});
        QVERIFY(std::abs(qobject_cast<RulerTool *>(m_fyrd->board->tool())->measured()->length() - 37) < 0.3);
        m_fyrd->press(Qt::Key_L);
        m_fyrd->drag({30, 50}, {30, 10});
        QCOMPARE(qobject_cast<SightTool *>(m_fyrd->board->tool())->sight()->blockers, QList{piece().id});
    }

    void theGuideSwapsAndAFindingIsWaived()
    {
        m_fyrd->drop("Hill", {15, 20});
        m_fyrd->drop("Marsh", {45, 20});
        WindowDriver::clickRow(m_fyrd->find<QAbstractItemView>("Findings"), "vacant");
        m_fyrd->clickButton("Waive");
        QCOMPARE(m_fyrd->scenario().waived, QStringList{"quadrants-vacant"});

        m_fyrd->window.findChild<QAction *>("set-up-guide")->trigger();
        WindowDriver::clickRow(m_fyrd->find<QAbstractItemView>("Steps"), "swaps");
        m_fyrd->click({15, 20});
        m_fyrd->click({45, 20}, Qt::ShiftModifier);
        m_fyrd->clickButton("Swap");
        m_fyrd->click({30, 45});
        m_fyrd->drag({15, 20}, {15, 24});
        const Table &table = m_fyrd->window.document().table();
        QCOMPARE(table.ghosts.size(), 2);
        QVERIFY(about(table.pieces.last().centre, {15, 24})); // the marsh, where the hill was
    }

    void lettersTypedAtALabelAreItsText()
    {
        m_fyrd->drop("Label", {30, 30});
        const Tool *tool = m_fyrd->board->tool();
        for (const char letter : QByteArray("Red oaks"))
            QTest::keyClick(QApplication::focusWidget(), letter);
        QCOMPARE(m_fyrd->scenario().markers.last().label, "Red oaks");
        QCOMPARE(m_fyrd->board->tool(), tool);
        m_fyrd->press(Qt::Key_Escape);
        QVERIFY(m_fyrd->board->hasFocus());
    }

    void theBadgeNamesBothUnitsAndFollowsThePointer()
    {
        m_fyrd->drop("Aulue", {40, 7});
        m_fyrd->drop("Duguðe", {40, 55});
        m_fyrd->press(Qt::Key_A);
        m_fyrd->pointAt({40, 7});
        const auto *badge = m_fyrd->find<QLabel>("Odds badge");
        const Odds odds
            = requestFor("charge attacker.troop=duguthe defender.troop=aulue distance=10 rounds=all orderCheck=false")
                  .solve()
                  .value();
        FYRD_VERIFY_CONTAINS(badge->text(), "Duguðe against Aulue");
        FYRD_VERIFY_CONTAINS(badge->text(), "If it were in reach: " + formatChance(odds.successChance()));
        m_fyrd->pointAt({10, 40});
        QVERIFY(badge->isHidden());

        m_fyrd->click({40, 7});
        QCOMPARE(m_fyrd->find<QLabel>("Who fights")->text(), "Duguðe against Aulue");
        FYRD_VERIFY_CONTAINS(m_fyrd->find<QLabel>("Answer")->text(), formatChance(odds.successChance()));
    }

    void theBadgeNamesTheReactionAndKeepsTheOrderApart()
    {
        Scenario scenario = m_fyrd->scenario();
        scenario.force(Role::Attacker)->units = {{.id = "a", .troop = "gebur", .position = QPointF(30, 38)}};
        scenario.force(Role::Defender)->units
            = {{.id = "d", .troop = "saethwyr", .models = 9, .position = QPointF(30, 30), .facing = 180}};
        m_fyrd->window.document().replace(scenario);
        m_fyrd->click({30, 38});
        m_fyrd->press(Qt::Key_A);
        m_fyrd->pointAt({30, 30});
        const Odds odds = requestFor("charge attacker.troop=gebur defender.troop=saethwyr defender.models=9 "
                                     "reaction=shoot rounds=all orderCheck=false")
                              .solve()
                              .value();
        const QString badge = m_fyrd->find<QLabel>("Odds badge")->text();
        FYRD_VERIFY_CONTAINS(badge, "Charge: " + formatChance(odds.successChance()));
        FYRD_VERIFY_CONTAINS(badge, "best reaction: Shoot.");
        FYRD_VERIFY_CONTAINS(badge, "Before that, the order fails: ");
    }

    void aFindingsSpotlightGoesOut()
    {
        m_fyrd->drop("Duguðe", {40, 30});
        WindowDriver::clickRow(m_fyrd->find<QAbstractItemView>("Findings"), "outside its zone");
        QCOMPARE(m_fyrd->board->overlays().spotlight.size(), 1);
        m_fyrd->click({10, 10});
        QTRY_VERIFY(m_fyrd->board->overlays().spotlight.isEmpty());
    }

    void thePictureFollowsAChangedKind()
    {
        Scenario scenario = m_fyrd->scenario();
        scenario.customTerrain = {{.id = "own", .look = TerrainLook::Water}};
        scenario.terrain = {{.id = "t", .kind = "own", .centre = {15, 20}, .size = {12, 12}}};
        const auto colourOfPiece = [&] {
            m_fyrd->window.document().replace(scenario);
            return m_fyrd->board->grab().toImage().pixelColor(m_fyrd->pixelAt({15, 20}));
        };
        QVERIFY(colourOfPiece().blue() > colourOfPiece().red());
        scenario.customTerrain.first().look = TerrainLook::Hill;
        QVERIFY(colourOfPiece().blue() < colourOfPiece().red());
    }
};

FYRD_SUITE(BoardTest);

} // namespace fyrd::test

#include "BoardTest.moc"
