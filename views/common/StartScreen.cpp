#include "views/common/StartScreen.h"

#include "views/common/Actions.h"

#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace fyrd {

StartScreen::StartScreen(const QString &heading, const QString &about, const QList<QAction *> &actions)
    : m_problem(headingLabel({}))
{
    auto *buttons = new QHBoxLayout;
    for (QAction *action : actions)
        buttons->addWidget(largeButton(action));
    setFocusProxy(buttons->itemAt(0)->widget());

    auto *column = new QWidget;
    column->setFixedWidth(76 * fontMetrics().averageCharWidth());
    auto *lines = new QVBoxLayout(column);
    lines->setSpacing(16);
    lines->addStretch(2);
    lines->addWidget(headingLabel(heading, 1.7));
    lines->addWidget(plainLabel(about));
    lines->addLayout(buttons);
    lines->addWidget(m_problem);
    lines->addStretch(3);
    (new QHBoxLayout(this))->addWidget(column);
}

void StartScreen::setProblem(const QString &problem)
{
    m_problem->setText(problem);
}

} // namespace fyrd
