#include "views/common/StartScreen.h"

#include "views/common/Actions.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace fyrd {

StartScreen::StartScreen(const QString &heading, const QString &about, const QList<QAction *> &actions)
    : m_problem(headingLabel({}))
    , m_lines(new QVBoxLayout)
{
    auto *buttons = new QHBoxLayout;
    for (QAction *action : actions)
        buttons->addWidget(largeButton(action));
    setFocusProxy(buttons->itemAt(0)->widget());

    auto *column = new QWidget;
    column->setLayout(m_lines);
    m_lines->setSpacing(16);
    m_lines->addStretch(2);
    m_lines->addWidget(headingLabel(heading, 1.7));
    m_lines->addWidget(plainLabel(about));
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

void StartScreen::setProblem(const QString &problem)
{
    m_problem->setText(problem);
}

} // namespace fyrd
