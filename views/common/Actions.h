#pragma once

#include <QAction>
#include <QKeySequence>

#include <functional>

class QLabel;
class QLayout;
class QToolButton;

namespace fyrd {

/// \a name is the action's object name and, if \a hasIcon, its icon's too. The tooltip shows the shortcut.
struct ActionSpec {
    QString name;
    QString text;
    QKeySequence shortcut;
    bool hasIcon = true;
};

QAction *makeAction(QObject *owner, const ActionSpec &spec, const std::function<void()> &run = {});
QAction *makeToggle(QObject *owner, const ActionSpec &spec, const std::function<void(bool)> &set);
QToolButton *buttonFor(QAction *action, Qt::ToolButtonStyle style = Qt::ToolButtonTextBesideIcon);

/// A style's own shading is too faint across a table, or in dark colours.
void highlightWhenDown(QToolButton *button);

// Large buttons suit a player at the table, with dice in the other hand.
QToolButton *largeButton(QAction *action);
QToolButton *largeToggle(const QString &text);

/// A wrapping label that never reads its text as markup.
QLabel *plainLabel(const QString &text = {});
/// A plain label on a red ground, which reads the same in light and dark colours.
QLabel *warningLabel(const QString &text = {});
QLabel *headingLabel(const QString &text, double scale = 1);
/// \a heading, with a button for each action on its right.
QLayout *headingRow(QLabel *heading, const QList<QAction *> &actions);

} // namespace fyrd
