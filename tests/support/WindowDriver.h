#pragma once

#include "app/MainWindow.h"
#include "tests/support/Fixtures.h"
#include "views/board/BoardView.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QModelIndex>
#include <QPointer>
#include <QTemporaryDir>

class QComboBox;
class QMenu;

namespace fyrd::test {

/// A real window with its own folders, worked by mouse, key and drop events.
class WindowDriver {
public:
    WindowDriver();

    /// The widget of that accessible name, visible if any is.
    template<typename Widget>
    static Widget *find(const QString &name, const QWidget *within)
    {
        Widget *found = nullptr;
        for (Widget *widget : within->findChildren<Widget *>()) {
            if (widget->accessibleName() == name && (!found || widget->isVisible()))
                found = widget;
        }
        if (!found)
            qFatal("No widget is called %s", qUtf8Printable(name));
        return found;
    }
    template<typename Widget>
    Widget *find(const QString &name) const
    {
        return find<Widget>(name, &window);
    }

    const Scenario &scenario() { return window.document().scenario(); }
    int undoSteps() { return window.document().undoStack().index(); }
    /// Opens an empty pitched battle of 60 × 60 cm, with the attacker in the south.
    void startBlank();

    /// Sends the keys to whatever has the focus.
    void press(const QKeySequence &keys);
    static void typeInto(QWidget *field, const QString &text);
    void clickButton(const QString &text, const QWidget *within = nullptr) const;
    void clickOnceEnabled(const QString &text, const QWidget *within) const;
    QAbstractButton *buttonSaying(const QString &text, const QWidget *within) const;
    static void choose(QComboBox *combo, const QString &text);
    static void tick(QMenu *menu, const QString &text);
    void showTab(const QString &title) const;
    /// Asks the rules, and waits until the best hit is open.
    void search(const QString &question);

    static void clickRow(QAbstractItemView *view, const QString &text);
    static QModelIndex rowOf(const QAbstractItemView *view, const QString &text);

    // Places on the board are in centimetres.
    QPoint pixelAt(QPointF place) const;
    void click(QPointF place, Qt::KeyboardModifiers modifiers = {}) const;
    void pointAt(QPointF place, Qt::MouseButtons held = {}, Qt::KeyboardModifiers modifiers = {}) const;
    /// Leaves the button down.
    void hold(QPointF from, QPointF to, Qt::KeyboardModifiers modifiers = {}) const;
    void drag(QPointF from, QPointF to, Qt::KeyboardModifiers modifiers = {}) const;
    /// Drags a palette's entry over the board, and drops it unless told not to.
    void drop(const QString &entry, QPointF place, bool letGo = true) const;

    /// Works the next modal dialog when it opens. Answers are used in the order given.
    void expectDialog(const std::function<void(QWidget *)> &answer);
    void expectFileDialog(const QString &path);
    void expectMessage(const QString &button);

    QTemporaryDir folder;
    MainWindow window;
    BoardView *board;
    QString lastMessage;

private:
    void answerDialog();

    QList<std::function<void(QWidget *)>> m_answers;
    QList<QPointer<QWidget>> m_answered;
    QTimer m_dialogWatch;
};

} // namespace fyrd::test
