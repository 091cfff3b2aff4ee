#include "OddsPage.h"

#include "CompareView.h"
#include "MatchUpView.h"
#include "OutcomesView.h"
#include "UnitPickers.h"
#include "WorkingView.h"
#include "model/table/ReachRules.h"
#include "views/common/Actions.h"
#include "views/common/Form.h"
#include "views/common/InputForm.h"
#include "views/common/TabOrder.h"
#include "views/plot/Plot.h"

#include <QComboBox>
#include <QGridLayout>
#include <QHBoxLayout>
#include <QLabel>
#include <QStyle>
#include <QTabWidget>
#include <QToolButton>

namespace fyrd {

namespace {

QList<Choice> procedureChoices(const Systems &systems)
{
    QList<Choice> choices;
    for (const GameSystem *game : systems.all()) {
        for (const Procedure &procedure : game->procedures())
            choices << Choice{procedure.path(), procedure.name, ArticleRef{game->id(), procedure.article}.path(),
                              game->catalogue().name};
    }
    return choices;
}

} // namespace

OddsPage::OddsPage(const Systems &systems, QWidget *parent)
    : QSplitter(parent)
    , m_systems(systems)
    , m_procedures(comboOf(procedureChoices(systems)))
    , m_units(new UnitPickers)
    , m_formArea(new QScrollArea)
    , m_title(headingLabel({}, 1.2))
    , m_summary(plainLabel())
    , m_views(new QTabWidget)
    , m_compare(new CompareView)
    , m_pin(makeAction(this, {"pin", tr("Pin")},
                       [this] {
                           m_compare->pin(m_form->request(), *m_answer);
                           m_views->setCurrentWidget(m_compare);
                       }))
    , m_swap(makeAction(this, {"swap", tr("Swap Sides")}, [this] { open(m_form->request().withSidesSwapped()); }))
{
    m_procedures->setAccessibleName(tr("Procedure"));
    m_procedures->setMaxVisibleItems(30);
    m_formArea->setWidgetResizable(true);
    m_formArea->setFrameShape(QFrame::NoFrame);
    m_formArea->setFocusPolicy(Qt::NoFocus);
    m_formArea->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    auto *left = new QWidget;
    auto *inputs = new QVBoxLayout(left);
    auto *top = new QHBoxLayout;
    top->addWidget(m_procedures, 1);
    top->addWidget(buttonFor(m_swap));
    m_units->hide();
    connect(m_units, &UnitPickers::chosen, this, [this] { openChosenUnits(true); });
    inputs->addLayout(top);
    inputs->addWidget(m_units);
    inputs->addWidget(m_formArea);
    setFocusProxy(m_procedures);

    const QList<std::pair<OddsView *, QString>> views{
        {new OutcomesView, tr("Outcomes")},   {new RoundsView, tr("Rounds")}, {new WorkingView, tr("Working")},
        {new ReactionsView, tr("Reactions")}, {m_compare, tr("Compare")},     {new SweepView, tr("Sweep")},
        {new MatchUpView, tr("Match-ups")}};
    for (const auto &[view, title] : views) {
        m_views->addTab(view, title);
        connect(view, &OddsView::articleRequested, this, &OddsPage::articleRequested);
        connect(view, &OddsView::requestChosen, this, [this](const Request &request) {
            m_views->setCurrentIndex(0);
            open(request);
        });
    }
    QFont large = font();
    large.setPointSizeF(1.2 * large.pointSizeF());
    m_summary->setFont(large);
    m_summary->setAccessibleName(tr("Answer"));
    m_summary->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_summary->setMinimumHeight(2 * m_summary->fontMetrics().lineSpacing());
    m_pin->setToolTip(tr("Keep this result, to compare others with it."));
    QAction *read = makeAction(this, {"book", tr("Rule")}, [this] {
        const Procedure &procedure = m_form->request().procedure();
        emit articleRequested(
            ArticleRef{procedure.system, m_answer ? procedure.article : m_answer.error().article}.path());
    });

    auto *right = new QWidget;
    auto *results = new QGridLayout(right);
    m_title->setAccessibleName(tr("Who fights"));
    results->addWidget(m_title, 0, 0);
    results->addWidget(m_summary, 1, 0, 1, 3);
    results->addWidget(buttonFor(read), 0, 1, Qt::AlignTop);
    results->addWidget(buttonFor(m_pin), 0, 2, Qt::AlignTop);
    results->addWidget(m_views, 2, 0, 1, 3);
    results->setRowStretch(2, 1);
    results->setColumnStretch(0, 1);
    addWidget(left);
    addWidget(right);
    setStretchFactor(1, 1);
    setChildrenCollapsible(false);

    connect(m_procedures, &QComboBox::activated, this, [this] {
        const QString path = m_procedures->currentData().toString();
        const bool isFresh = !m_lastRequests.contains(path);
        openProcedure(path);
        if (isFresh && m_game && m_game->id() == m_form->request().procedure().system)
            openChosenUnits(false);
    });
    connect(m_views, &QTabWidget::currentChanged, this, &OddsPage::presentCurrentView);
    openProcedure(systems.first().procedures().first().path());
}

Request OddsPage::underRulings(const Request &request) const
{
    return (*m_systems.game(request.procedure().system))->underRulings(request, m_rulings);
}

void OddsPage::openProcedure(const QString &path)
{
    if (const Result<const Procedure *> procedure = m_systems.procedure(path))
        open(underRulings(m_lastRequests.value(path, Request(**procedure, (*procedure)->example))));
}

void OddsPage::showScenario(const Table &table)
{
    m_game = table.game;
    m_units->clear();
    m_units->offer(table);
    if (!openChosenUnits(true))
        showGame(*table.game);
}

void OddsPage::offerUnits(const Table &table)
{
    m_game = table.game;
    m_units->offer(table);
    m_units->follow(m_form->request().names());
}

bool OddsPage::openChosenUnits(bool mayChange)
{
    const auto picked = m_units->picked();
    if (!picked)
        return false;
    const auto &[actor, target] = *picked;
    QList<Engagement> kinds = m_game->reachRules()->matchUps(actor.body, target.body);
    // The procedure that is open is kept, unless the game refuses it for these two.
    const auto isOpen = [this](const Engagement &kind) {
        return m_game->procedure(kind.procedure) == &m_form->request().procedure();
    };
    std::ranges::stable_partition(kinds, isOpen);
    if (kinds.isEmpty() || (!mayChange && (!isOpen(kinds.first()) || kinds.first().refusal)))
        return false;
    std::ranges::stable_partition(kinds, [](const Engagement &kind) { return !kind.refusal; });
    Request request = kinds.first().request(*m_game, m_rulings);
    request.setNames(actor.title, target.title);
    open(request);
    return true;
}

void OddsPage::showGame(const GameSystem &game)
{
    if (game.procedures().isEmpty())
        return;
    const Procedure *last = game.procedure(m_lastProcedures.value(game.id()));
    const Procedure &procedure = last ? *last : game.procedures().first();
    if (&procedure == &m_form->request().procedure())
        return;
    // A scenario may carry another version of the game, whose procedures have the same paths.
    const Request example(procedure, procedure.example);
    const Request request = m_lastRequests.value(procedure.path(), example);
    open(game.underRulings(&request.procedure() == &procedure ? request : example, m_rulings));
}

void OddsPage::setRulings(const Rulings &rulings)
{
    if (std::exchange(m_rulings, rulings) != rulings)
        open(underRulings(m_form->request()));
}

void OddsPage::open(const Request &request)
{
    m_procedures->setPlaceholderText(request.procedure().name); // A scenario may bring a game that isn't listed.
    m_procedures->setCurrentIndex(m_procedures->findData(request.procedure().path()));
    m_units->follow(request.names());
    m_form = new InputForm(request);
    m_formArea->setWidget(m_form);
    bringIntoTabOrder(*m_formArea, m_units->lastField());
    const int roomy = 66 * fontMetrics().averageCharWidth();
    m_formArea->setMinimumWidth(
        std::max(roomy, m_form->minimumSizeHint().width() + style()->pixelMetric(QStyle::PM_ScrollBarExtent)));
    connect(m_form, &InputForm::changed, this, &OddsPage::solve);
    solve();
}

QList<RequestText> OddsPage::work() const
{
    QList<RequestText> work;
    for (const Request &request : m_compare->pinned() + QList{m_form->request()})
        work << RequestText{request.procedure().path(), request.arguments(), request.names()};
    return work;
}

void OddsPage::takeUp(const QList<RequestText> &work)
{
    for (const RequestText &spelt : work) {
        const Result<const Procedure *> procedure = m_systems.procedure(spelt.procedure);
        if (!procedure)
            continue;
        Request request(**procedure);
        request.restore(spelt.arguments);
        request.setNames(spelt.names.value(0), spelt.names.value(1));
        if (&spelt == &work.last())
            open(request);
        else if (const Answer odds = request.solve(); odds && request.arguments() == spelt.arguments)
            m_compare->pin(request, *odds);
    }
}

void OddsPage::solve()
{
    const Request &request = m_form->request();
    m_lastRequests.insert(request.procedure().path(), request);
    m_lastProcedures.insert(request.procedure().system, request.procedure().id);
    m_background.stop();
    if (m_form->fault() || !request.procedure().isScripted())
        return present(m_form->fault() ? tl::unexpected(*m_form->fault()) : request.solve());

    m_pin->setEnabled(false);
    m_views->setEnabled(false);
    m_summary->setText(tr("Working it out…"));
    m_background.run([this, request](const Background::Job &job) {
        job.post([this, answer = request.withStop(job.stop()).solve()] { present(answer); });
    });
}

void OddsPage::present(const Answer &answer)
{
    const Request &request = m_form->request();
    m_answer = answer;
    m_views->setEnabled(true);
    m_summary->setText(m_answer ? m_answer->summary : tr("Not allowed. %1").arg(m_answer.error().reason));
    m_pin->setEnabled(m_answer.has_value());
    m_swap->setEnabled(request.procedure().sides.size() == 2);
    m_title->setText(request.title().isEmpty() ? request.procedure().name : request.title());
    for (Plot *plot : findChildren<Plot *>())
        plot->setCaption(describeRequest(request));
    m_views->setVisible(m_answer.has_value());
    for (int i = 0; m_answer && i < m_views->count(); ++i) {
        const bool suits = static_cast<OddsView *>(m_views->widget(i))->suits(request.procedure(), *m_answer);
        if (!suits && i == m_views->currentIndex())
            m_views->setCurrentIndex(0);
        m_views->setTabVisible(i, suits);
    }
    presentCurrentView();
}

void OddsPage::presentCurrentView()
{
    if (m_answer && isVisible())
        static_cast<OddsView *>(m_views->currentWidget())->present(m_form->request(), *m_answer);
}

void OddsPage::showEvent(QShowEvent * /*event*/)
{
    emit shown();
    presentCurrentView();
}

} // namespace fyrd
