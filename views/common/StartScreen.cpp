#include "views/common/StartScreen.h"

#include "views/common/Actions.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace fyrd {

StartScreen::StartScreen(const QString &heading, const QString &about, const QList<QAction *> &actions)
    : m_about(plainLabel(about))
    , m_problem(headingLabel({}))
    , m_lines(new QVBoxLayout)
{
    auto *buttons = new QHBoxLayout;
    for (QAction *action : actions) {
        QToolButton *button = largeButton(action);
        buttons->addWidget(button);
        connect(action, &QAction::visibleChanged, button,
                [action, button] { button->setVisible(action->isVisible()); });
    }
    m_buttons = buttons;

    auto *column = new QWidget;
    column->setLayout(m_lines);
    m_lines->setSpacing(16);
    m_lines->addStretch(2);
    m_lines->addWidget(headingLabel(heading, 1.7));
    m_lines->addWidget(m_about);
    m_lines->addLayout(buttons);
    m_lines->addWidget(m_problem);
    m_lines->addStretch(3);
    // The column is as wide as reads well, unless its buttons need more.
    column->setFixedWidth(std::max(76 * fontMetrics().averageCharWidth(), m_lines->minimumSize().width()));
    (new QHBoxLayout(this))->addWidget(column);
}

void StartScreen::addBelow(QWidget *widget)
{
    m_lines->insertWidget(m_lines->count() - 1, widget, 12);
}

void StartScreen::setAbout(const QString &about)
{
    m_about->setText(about);
}

void StartScreen::focusInEvent(QFocusEvent * /*event*/)
{
    for (int place = 0; place < m_buttons->count(); ++place) {
        if (QWidget *button = m_buttons->itemAt(place)->widget(); !button->isHidden())
            return button->setFocus();
    }
}

void StartScreen::setProblem(const QString &problem)
{
    m_problem->setText(problem);
}

} // namespace fyrd
