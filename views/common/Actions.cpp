#include "views/common/Actions.h"

#include "views/common/Icons.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace fyrd {

QAction *makeAction(QObject *owner, const ActionSpec &spec, const std::function<void()> &run)
{
    auto *action = new QAction(themedIcon(spec.hasIcon ? spec.name : QString()), spec.text, owner);
    action->setObjectName(spec.name);
    action->setShortcut(spec.shortcut);
    if (!spec.shortcut.isEmpty())
        action->setToolTip(
            QStringLiteral("%1 (%2)").arg(action->toolTip(), spec.shortcut.toString(QKeySequence::NativeText)));
    if (run)
        QObject::connect(action, &QAction::triggered, owner, run);
    return action;
}

QAction *makeToggle(QObject *owner, const ActionSpec &spec, const std::function<void(bool)> &set)
{
    QAction *action = makeAction(owner, spec);
    action->setCheckable(true);
    QObject::connect(action, &QAction::toggled, owner, set);
    return action;
}

QToolButton *buttonFor(QAction *action, Qt::ToolButtonStyle style)
{
    auto *button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(style);
    button->setAutoRaise(style == Qt::ToolButtonIconOnly);
    if (action->menu())
        button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

namespace {

QToolButton *enlarged(QToolButton *button)
{
    button->setMinimumHeight(2 * button->fontMetrics().height() + 6);
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    button->setIconSize({22, 22});
    button->setMinimumWidth(button->sizeHint().width() + 14);
    return button;
}

} // namespace

void highlightWhenDown(QToolButton *button)
{
    QObject::connect(button, &QToolButton::toggled, button, [button](bool down) {
        QPalette colours;
        if (down) {
            colours.setColor(QPalette::Button, colours.color(QPalette::Active, QPalette::Highlight));
            colours.setColor(QPalette::ButtonText, colours.color(QPalette::Active, QPalette::HighlightedText));
        }
        button->setPalette(colours);
    });
    if (QAction *action = button->defaultAction()) {
        // The button takes the action's own icon again at every change, just before this.
        QObject::connect(action, &QAction::changed, button, [button, action] {
            if (action->isChecked() && !action->icon().isNull())
                button->setIcon(action->icon().pixmap(button->iconSize(), button->devicePixelRatio(), QIcon::Selected));
        });
    }
}

QToolButton *largeButton(QAction *action)
{
    return enlarged(buttonFor(action, action->icon().isNull() ? Qt::ToolButtonTextOnly : Qt::ToolButtonTextBesideIcon));
}

QToolButton *largeToggle(const QString &text)
{
    auto *button = new QToolButton;
    button->setText(QString(text).replace(u'&', "&&"));
    button->setCheckable(true);
    highlightWhenDown(button);
    return enlarged(button);
}

QLabel *plainLabel(const QString &text)
{
    auto *label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    return label;
}

QLabel *warningLabel(const QString &text)
{
    QLabel *label = plainLabel(text);
    label->setStyleSheet("background: #fbe3df; color: #7a1a0c; padding: 6px; border-radius: 3px");
    return label;
}

QLabel *headingLabel(const QString &text, double scale)
{
    QLabel *label = plainLabel(text);
    QFont font = label->font();
    font.setBold(true);
    font.setPointSizeF(font.pointSizeF() * scale);
    // Large headings are in the printed pages' face, which is small for its size.
    if (scale >= 1.5) {
        font.setFamilies({"Linux Libertine O", font.family()});
        font.setPointSizeF(1.15 * font.pointSizeF());
    }
    label->setFont(font);
    return label;
}

QLayout *headingRow(QLabel *heading, const QList<QAction *> &actions)
{
    auto *row = new QHBoxLayout;
    row->addWidget(heading, 1);
    for (QAction *action : actions)
        row->addWidget(buttonFor(action));
    return row;
}

} // namespace fyrd
