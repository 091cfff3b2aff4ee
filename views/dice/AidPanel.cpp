#include "AidPanel.h"

#include "views/common/Actions.h"
#include "views/common/InputForm.h"
#include "views/common/MarkdownView.h"

#include <QHBoxLayout>
#include <QJsonArray>
#include <QLabel>
#include <QPushButton>
#include <QTextBrowser>
#include <QUrl>
#include <QVBoxLayout>

namespace fyrd {

AidPanel::AidPanel(const GameSystem &game, qsizetype index, Roller &dice, const QJsonObject &stored)
    : m_aid(game.makePlayAids().at(index))
    , m_status(headingLabel({}))
    , m_problem(plainLabel())
{
    m_aid.form.system = game.id();
    Memory state(stored["state"].toObject());
    m_aid.remember(state);
    Request request(m_aid.form);
    request.restore(stored["inputs"].toVariant().toStringList());
    m_form = new InputForm(request);
    m_status->setAccessibleName(tr("Status"));
    m_status->setText(m_aid.status());
    m_problem->hide();

    auto *buttons = new QHBoxLayout;
    // A button knows its step by its place in the list, since starting over replaces the steps.
    for (const auto &step : std::as_const(m_aid.steps)) {
        const int place = buttons->count();
        auto *button = new QPushButton(step.label);
        buttons->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, place, &dice] {
            const Result<QString> news
                = m_form->fault() ? failure(m_form->fault()->reason) : m_aid.steps[place].run(m_form->request(), dice);
            showState(news ? QString() : news.error());
            if (news)
                emit logged(news->contains(u'\n') ? *news : m_aid.form.name + u'\n' + *news);
        });
    }
    auto *restart = new QPushButton(tr("Start Over"));
    buttons->addStretch();
    buttons->addWidget(restart);
    connect(restart, &QPushButton::clicked, this, [this, index, &game] {
        const PlayAid fresh = game.makePlayAids().at(index);
        m_aid.steps = fresh.steps;
        m_aid.status = fresh.status;
        m_aid.remember = fresh.remember;
        showState({});
    });

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_form);
    layout->addLayout(buttons);
    layout->addWidget(m_status);
    layout->addWidget(m_problem);
    layout->addWidget(makeRule(game), 1);
}

QWidget *AidPanel::makeRule(const GameSystem &game)
{
    auto *rule = new MarkdownView;
    rule->setAccessibleName(tr("Rule"));
    rule->setMinimumHeight(2 * fontMetrics().lineSpacing());
    // The first paragraph already stands above the panel.
    if (const Article *article = game.article(m_aid.form.article))
        rule->display(game.markdown(*article).section("\n\n", 1), game.diagrams());
    connect(rule, &QTextBrowser::anchorClicked, this, [this](const QUrl &link) {
        emit articleRequested(ArticleRef::parse(link.toString(), m_aid.form.system).path());
    });
    return rule;
}

void AidPanel::showState(const QString &problem)
{
    m_status->setText(m_aid.status());
    m_problem->setText(problem);
    m_problem->setHidden(problem.isEmpty());

    Memory state;
    m_aid.remember(state);
    emit remembered({{"state", state.json()}, {"inputs", QJsonArray::fromStringList(m_form->request().arguments())}});
}

} // namespace fyrd
