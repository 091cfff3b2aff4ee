#include "views/play/AidPanel.h"

#include "views/common/Actions.h"
#include "views/common/InputForm.h"

#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace fyrd {

AidPanel::AidPanel(const GameSystem &game, qsizetype index, Roller &dice)
    : m_aid(game.makePlayAids().at(index))
{
    m_aid.form.system = game.id();
    auto *form = new InputForm(Request(m_aid.form));
    QLabel *status = headingLabel(m_aid.status());
    status->setAccessibleName(tr("Status"));
    QLabel *problem = plainLabel();

    auto *buttons = new QHBoxLayout;
    // By its place in the list, since starting over replaces the steps.
    for (qsizetype next = 0; const PlayAid::Step &step : std::as_const(m_aid.steps)) {
        const qsizetype place = next++;
        auto *button = new QPushButton(step.label);
        buttons->addWidget(button);
        connect(button, &QPushButton::clicked, this, [=, this, &dice] {
            const Result<QString> news
                = form->fault() ? failure(form->fault()->reason) : m_aid.steps[place].run(form->request(), dice);
            problem->setText(news ? QString() : news.error());
            status->setText(m_aid.status());
            if (news)
                emit logged(news->contains(u'\n') ? *news : m_aid.form.name + u'\n' + *news);
        });
    }
    auto *restart = new QPushButton(tr("Start over"));
    buttons->addStretch();
    buttons->addWidget(restart);
    connect(restart, &QPushButton::clicked, this, [=, this, &game] {
        const PlayAid fresh = game.makePlayAids().at(index);
        m_aid.steps = fresh.steps;
        m_aid.status = fresh.status;
        status->setText(m_aid.status());
        problem->clear();
    });

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(form);
    layout->addLayout(buttons);
    layout->addWidget(status);
    layout->addWidget(problem);
    layout->addStretch(1);
}

} // namespace fyrd
