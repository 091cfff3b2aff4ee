#include "MatchUpView.h"

#include "views/plot/Plot.h"

#include <QHBoxLayout>
#include <QProgressBar>
#include <QPushButton>
#include <QTimer>
#include <QVBoxLayout>
#include <QtConcurrentMap>

#include <numeric>

namespace fyrd {

MatchUpView::MatchUpView()
    : m_measure(new MeasureBox)
    , m_parity(new QComboBox)
    , m_groups{new QComboBox, new QComboBox}
    , m_progress(new QProgressBar)
    , m_button(new QPushButton)
    , m_plot(new Plot(tr("Match-ups")))
{
    m_parity->setAccessibleName(tr("Parity"));
    m_parity->addItems({tr("At equal size"), tr("At equal cost")});
    m_parity->setToolTip(
        tr("The first side's number of models sets the size. At equal cost, the cheaper troop has that many."));
    m_progress->setMaximumWidth(90);
    m_progress->setTextVisible(false);
    m_groups[0]->setAccessibleName(tr("Rows"));
    m_groups[1]->setAccessibleName(tr("Columns"));

    auto *choices = new QHBoxLayout;
    choices->addWidget(m_measure, 1);
    for (QComboBox *combo : {m_groups[0], m_groups[1], m_parity}) {
        combo->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        choices->addWidget(combo);
        connect(combo, &QComboBox::activated, this, &MatchUpView::start);
    }
    choices->addWidget(m_progress);
    choices->addWidget(m_button);
    auto *layout = new QVBoxLayout(this);
    layout->addLayout(choices);
    layout->addWidget(m_plot);

    connect(m_measure, &QComboBox::activated, this, &MatchUpView::start);
    connect(m_button, &QPushButton::clicked, this, [this] { m_rows.isRunning() ? m_rows.cancel() : start(); });
    connect(&m_rows, &QFutureWatcherBase::progressRangeChanged, m_progress, &QProgressBar::setRange);
    connect(&m_rows, &QFutureWatcherBase::progressValueChanged, m_progress, &QProgressBar::setValue);
    connect(&m_rows, &QFutureWatcherBase::canceled, this, [this] { m_stop.request_stop(); });
    connect(&m_rows, &QFutureWatcherBase::finished, this, &MatchUpView::finish);
    connect(m_plot, &Plot::cellActivated, this, [this](qsizetype row, qsizetype column) {
        // The answer redraws the plot, so it waits until the plot has finished with the click.
        QTimer::singleShot(0, this, [this, request = m_shown->requestAt(row, column)] { emit requestChosen(request); });
    });
}

MatchUpView::~MatchUpView()
{
    // The workers read the game's procedures, which don't outlive the window.
    m_rows.cancel();
    m_stop.request_stop();
    QThreadPool::globalInstance()->waitForDone();
}

bool MatchUpView::suits(const Procedure &procedure, const Odds & /*odds*/) const
{
    return procedure.sides.size() == 2;
}

void MatchUpView::present(const Request &request, const Odds &odds)
{
    if (!m_request || &m_request->procedure() != &request.procedure()) {
        offerGroups(request.procedure());
        m_plot->setChart({});
    }
    m_request = request;
    m_parity->setVisible(!request.procedure().sides.first().models.isEmpty());
    m_measure->offer(measuresOf(request.procedure(), odds));
    start();
}

void MatchUpView::offerGroups(const Procedure &procedure)
{
    for (const int side : {0, 1}) {
        QComboBox &combo = *m_groups[side];
        combo.clear();
        m_offered[side] = groupsOf(procedure.input(procedure.sides[side].troop)->choices);
        for (const TroopGroup &group : std::as_const(m_offered[side]))
            combo.addItem(!group.name.isEmpty() ? group.name : side == 0 ? tr("All rows") : tr("All columns"));
        combo.setVisible(combo.count() > 1);
    }
}

void MatchUpView::start()
{
    m_rows.cancel();
    std::exchange(m_stop, {}).request_stop();
    m_study.emplace(
        m_request->withStop(m_stop.get_token()), MatchUps::Parity(m_parity->currentIndex()), m_measure->measure(),
        std::array{m_offered[0][m_groups[0]->currentIndex()].troops, m_offered[1][m_groups[1]->currentIndex()].troops});
    QList<qsizetype> rows(m_study->troops(0).size());
    std::iota(rows.begin(), rows.end(), 0);
    m_rows.setFuture(QtConcurrent::mapped(
        rows, std::function<Row(qsizetype)>([study = *m_study](qsizetype row) { return study.solveRow(row); })));
    m_button->setText(tr("Cancel"));
    m_button->show();
    m_progress->show();
}

void MatchUpView::finish()
{
    m_progress->hide();
    m_button->setText(tr("Start again"));
    m_button->setVisible(m_rows.isCanceled());
    m_shown = m_study;
    m_plot->setChart(m_rows.isCanceled() ? Chart{.title = tr("Cancelled")}
                                         : matchUpChart(*m_study, m_rows.future().results()));
}

} // namespace fyrd
