#include "tests/support/Feud.h"
#include "tests/support/Fixtures.h"
#include "tests/support/WindowDriver.h"

#include <QAccessible>
#include <QAction>
#include <QApplication>
#include <QDebug>
#include <QListView>
#include <QTabWidget>
#include <QWindow>

namespace fyrd::test {

class AccessTest : public QObject {
    Q_OBJECT

    /// The classes of the controls in view that a screen reader couldn't name.
    static QStringList nameless(const QWidget *window)
    {
        QStringList classes;
        for (QWidget *widget : window->findChildren<QWidget *>()) {
            // These take their names from their pages, or are only a frame around other controls.
            const bool isContainer = widget->inherits("QTabBar") || widget->inherits("QScrollArea");
            if (!widget->isVisible() || !(widget->focusPolicy() & Qt::TabFocus) || widget->focusProxy() || isContainer)
                continue;
            if (widget->accessibleName().isEmpty()
                && QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty())
                classes << widget->metaObject()->className() + QString(" in ")
                               + widget->parent()->metaObject()->className();
        }
        return classes;
    }

private slots:
    void everyControlHasAName()
    {
        WindowDriver fyrd;
        fyrd.window.open(feudAt(fyrd.folder.filePath("feud.fyrdcamp")).path());
        fyrd.press(Qt::CTRL | Qt::Key_K);
        fyrd.press(Qt::CTRL | Qt::Key_8);
        fyrd.clickButton("Only Keep Count");
        fyrd.window.document().select({fyrd.scenario().forces.first().units.first().id});
        QStringList found;
        for (const PageSpec &page : pageSpecs()) {
            fyrd.press(page.action.shortcut);
            found += nameless(&fyrd.window);
            for (QTabWidget *tabs : fyrd.window.findChildren<QTabWidget *>()) {
                for (int tab = 0; tabs->isVisible() && tab < tabs->count(); ++tab) {
                    tabs->setCurrentIndex(tab);
                    found += nameless(&fyrd.window);
                }
            }
        }
        for (const QKeySequence::StandardKey opens : {QKeySequence::New, QKeySequence::Print}) {
            fyrd.expectDialog([&](QWidget *dialog) {
                found += nameless(dialog);
                QTest::keyClick(dialog, Qt::Key_Escape);
            });
            fyrd.press(opens);
        }
        found.removeDuplicates();
        QCOMPARE(found.join("; "), QString());
    }

    void aMenusLettersComeBeforeTheTools()
    {
        WindowDriver fyrd;
        fyrd.press(Qt::ALT | Qt::Key_V);
        QVERIFY(QApplication::activePopupWidget());
        QTest::keyClick(QApplication::activePopupWidget()->windowHandle(), Qt::Key_O); // Zoom Out, and the outline tool
        QVERIFY(!fyrd.window.findChild<QAction *>("polygon")->isChecked());
        QVERIFY(!QApplication::activePopupWidget());
    }

    void tabReachesBothSidesOfTheBoard()
    {
        WindowDriver fyrd;
        fyrd.board->setFocus();
        QStringList visited;
        do {
            fyrd.press(Qt::Key_Tab);
            visited << QApplication::focusWidget()->accessibleName();
        } while (!fyrd.board->hasFocus() && visited.size() < 50);
        for (const char *name : {"Terrain", "Troops", "Set-up", "Findings", "Board"})
            QVERIFY2(visited.contains(name), qPrintable(visited.join(", ")));
    }

    void theKeyboardFindsATroopByNameAndDeploysIt()
    {
        WindowDriver fyrd;
        fyrd.startBlank();
        for (const char *troop : {"rhe", "sae", "aul", "cam"}) {
            fyrd.find<QListView>("Troops")->setFocus(Qt::TabFocusReason);
            fyrd.find<QListView>("Troops")->keyboardSearch({});
            for (const char letter : std::string_view(troop))
                QTest::keyClick(fyrd.window.windowHandle(), letter);
            fyrd.press(Qt::Key_Return);
        }
        const Table &table = fyrd.window.document().table();
        QCOMPARE(table.bodies.size(), 4);
        QCOMPARE(table.bodies[0].troop + u' ' + table.bodies[1].troop, "rherel saethwyr");
        QVERIFY(!table.bodies[0].ground.overlaps(table.bodies[1].ground));
        for (const Table::Body &body : table.bodies)
            QCOMPARE_LT(body.ground.bounds().bottom(), 10);
    }

    void tabLeadsFromThePropertiesTabIntoItsFields()
    {
        WindowDriver fyrd;
        fyrd.window.document().select({"a1"});
        QStringList visited;
        for (fyrd.board->setFocus(); !visited.contains("Findings") && visited.size() < 50; fyrd.press(Qt::Key_Tab))
            visited << QApplication::focusWidget()->accessibleName();
        QVERIFY2(visited.contains("Models"), qPrintable(visited.join(", ")));
    }

    void theKeyboardPlacesAndDragsAPiece()
    {
        WindowDriver fyrd;
        fyrd.startBlank();
        auto *palette = fyrd.find<QListView>("Terrain");
        palette->setFocus();
        fyrd.press(Qt::Key_Home);
        fyrd.press(Qt::Key_Return);
        const QPointF placed = fyrd.scenario().terrain.value(0).centre;

        for (const QKeySequence &keys : QList<QKeySequence>{Qt::Key_F2, Qt::SHIFT | Qt::Key_Space,
                                                            Qt::SHIFT | Qt::Key_Right, Qt::Key_Up, Qt::Key_Space})
            fyrd.press(keys);
        const QPointF moved = fyrd.pixelAt(fyrd.scenario().terrain.value(0).centre) - fyrd.pixelAt(placed);
        QVERIFY2(QLineF(moved, {50, -10}).length() < 2, qPrintable(QDebug::toString(moved)));
        QCOMPARE(fyrd.undoSteps(), 2);
    }
};

FYRD_SUITE(AccessTest);

} // namespace fyrd::test

#include "AccessTest.moc"
