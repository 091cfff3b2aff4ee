#include "tests/support/WindowDriver.h"

#include "views/editor/SidePanels.h"
#include "views/reference/ReferencePanel.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QDragEnterEvent>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QSettings>
#include <QTabBar>

namespace fyrd::test {

namespace {

QString withFreshSettings(const QTemporaryDir &folder)
{
    QCoreApplication::setOrganizationName("FyrdTest");
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, folder.path());
    // They play thousands of battles, so only their own tests turn them on.
    QSettings().setValue("board/meter", false);
    QSettings().setValue("generator/even", false);
    return folder.path();
}

} // namespace

WindowDriver::WindowDriver()
    : window(systems(), withFreshSettings(folder))
    , board(find<BoardView>("Board"))
{
    window.resize(1366, 740);
    window.show();
    if (!QTest::qWaitForWindowActive(&window) || !QTest::qWaitFor([this] { return window.findChild<SidePanels *>(); }))
        qFatal("The window never became ready");
    QObject::connect(&m_dialogWatch, &QTimer::timeout,
                     [this] { QTimer::singleShot(0, &m_dialogWatch, [this] { answerDialog(); }); });
    m_dialogWatch.start(10);
}

void WindowDriver::startBlank()
{
    window.document().replace(game().newScenario(game().catalogue().setups.first(), {{60, 60}, 800}));
}

void WindowDriver::press(const QKeySequence &keys)
{
    if (!window.isActiveWindow()) {
        window.activateWindow();
        std::ignore = QTest::qWaitForWindowActive(&window);
    }
    QTest::keySequence(window.windowHandle(), keys);
    QCoreApplication::processEvents();
}

void WindowDriver::typeInto(QWidget *field, const QString &text)
{
    field->setFocus();
    QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(field, text);
    QTest::keyClick(field, Qt::Key_Enter);
}

void WindowDriver::search(const QString &question)
{
    press(Qt::CTRL | Qt::Key_K);
    typeInto(QApplication::focusWidget(), question);
    QTRY_VERIFY(!window.findChild<ReferencePanel *>()->isSearching());
}

QAbstractButton *WindowDriver::buttonSaying(const QString &text, const QWidget *within) const
{
    QCoreApplication::processEvents();
    for (QAbstractButton *button : (within ? within : &window)->findChildren<QAbstractButton *>()) {
        if (button->isVisible() && button->text().remove(u'&').startsWith(text))
            return button;
    }
    qFatal("No button says %s", qUtf8Printable(text));
}

void WindowDriver::clickButton(const QString &text, const QWidget *within) const
{
    QAbstractButton *button = buttonSaying(text, within);
    QTest::mouseClick(button, Qt::LeftButton, {}, {8, button->height() / 2});
}

void WindowDriver::clickOnceEnabled(const QString &text, const QWidget *within) const
{
    QTRY_VERIFY_WITH_TIMEOUT(buttonSaying(text, within)->isEnabled(), 60'000);
    clickButton(text, within);
}

QModelIndex WindowDriver::rowOf(const QAbstractItemView *view, const QString &text)
{
    return view->model()
        ->match(view->model()->index(0, 0), Qt::DisplayRole, text, 1, Qt::MatchContains | Qt::MatchCaseSensitive)
        .value(0);
}

void WindowDriver::choose(QComboBox *combo, const QString &text)
{
    QVERIFY2(combo->findText(text) >= 0, qPrintable(text));
    const Qt::Key key = combo->findText(text) > combo->currentIndex() ? Qt::Key_Down : Qt::Key_Up;
    for (int steps = combo->count(); steps > 0 && combo->currentText() != text; --steps)
        QTest::keyClick(combo, key);
}

void WindowDriver::tick(QMenu *menu, const QString &text)
{
    menu->popup({});
    for (QAction *action : menu->actions()) {
        if (action->text().remove(u'&') == text)
            menu->setActiveAction(action);
    }
    // Newer versions of Qt ignore a click from a mouse that has not moved since the menu opened.
    QTest::keyClick(menu, Qt::Key_Return);
}

void WindowDriver::showTab(const QString &title) const
{
    for (QTabBar *bar : window.findChildren<QTabBar *>()) {
        for (int i = 0; i < bar->count() && bar->isVisible(); ++i) {
            if (bar->tabText(i) == title)
                QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(i).center());
        }
    }
}

void WindowDriver::clickRow(QAbstractItemView *view, const QString &text)
{
    QCoreApplication::processEvents();
    view->scrollTo(rowOf(view, text));
    QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, view->visualRect(rowOf(view, text)).center());
}

QPoint WindowDriver::pixelAt(QPointF place) const
{
    return board->toView().map(place).toPoint();
}

void WindowDriver::click(QPointF place, Qt::KeyboardModifiers modifiers) const
{
    board->setFocus();
    QTest::mouseClick(board, Qt::LeftButton, modifiers, pixelAt(place));
}

void WindowDriver::pointAt(QPointF place, Qt::MouseButtons held, Qt::KeyboardModifiers modifiers) const
{
    QMouseEvent move(QEvent::MouseMove, pixelAt(place), board->mapToGlobal(pixelAt(place)), Qt::NoButton, held,
                     modifiers);
    QCoreApplication::sendEvent(board, &move);
    board->repaint();
}

void WindowDriver::hold(QPointF from, QPointF to, Qt::KeyboardModifiers modifiers) const
{
    board->setFocus();
    QTest::mousePress(board, Qt::LeftButton, modifiers, pixelAt(from));
    pointAt((from + to) / 2, Qt::LeftButton, modifiers);
    pointAt(to, Qt::LeftButton, modifiers);
}

void WindowDriver::drag(QPointF from, QPointF to, Qt::KeyboardModifiers modifiers) const
{
    hold(from, to, modifiers);
    QTest::mouseRelease(board, Qt::LeftButton, modifiers, pixelAt(to));
}

void WindowDriver::drop(const QString &entry, QPointF place, bool letGo) const
{
    QModelIndex index = rowOf(find<QAbstractItemView>("Terrain"), entry);
    for (const char *list : {"Markers", "Troops"})
        index = index.isValid() ? index : rowOf(find<QAbstractItemView>(list), entry);
    const std::unique_ptr<QMimeData> dragged(index.model()->mimeData({index}));
    QDragEnterEvent enter(pixelAt(place), Qt::CopyAction, dragged.get(), Qt::LeftButton, {});
    QDragMoveEvent move(pixelAt(place), Qt::CopyAction, dragged.get(), Qt::LeftButton, {});
    QDropEvent release(pixelAt(place), Qt::CopyAction, dragged.get(), Qt::NoButton, {});
    QCoreApplication::sendEvent(board, &enter);
    QCoreApplication::sendEvent(board, &move);
    if (letGo)
        QCoreApplication::sendEvent(board, &release);
}

void WindowDriver::expectDialog(const std::function<void(QWidget *)> &answer)
{
    m_answers << answer;
}

void WindowDriver::expectFileDialog(const QString &path)
{
    expectDialog([path](QWidget *dialog) {
        auto *name = dialog->findChild<QLineEdit *>("fileNameEdit");
        name->setText(path); // typing would open the completer's pop-up
        QTest::keyClick(name, Qt::Key_Return);
    });
}

void WindowDriver::expectMessage(const QString &button)
{
    expectDialog([this, button](QWidget *dialog) {
        lastMessage = static_cast<QMessageBox *>(dialog)->text();
        clickButton(button, dialog);
    });
}

void WindowDriver::answerDialog()
{
    QWidget *dialog = QApplication::activeModalWidget();
    if (!dialog || m_answered.contains(dialog) || dialog->inherits("QProgressDialog"))
        return;
    if (m_answers.isEmpty())
        qFatal("An unexpected dialog opened: %s", qUtf8Printable(dialog->property("text").toString()));
    m_answered << dialog;
    const QPointer<QWidget> stillThere = dialog;
    m_answers.takeFirst()(dialog);
    if (stillThere && QTest::currentTestFailed())
        stillThere->hide();
}

} // namespace fyrd::test
