#include "views/odds/MatchUpView.h"

#include "views/plot/Plot.h"

#include <QGridLayout>
#include <QProgressBar>
#include <QPushButton>
#include <QtConcurrentMap>

#include <numeric>

namespace fyrd {

MatchUpView::MatchUpView()
    : m_measure(new MeasureBox)
    , m_parity(new QComboBox)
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
    auto *layout = new QGridLayout(this);
    layout->addWidget(m_measure, 0, 0);
    layout->addWidget(m_parity, 0, 1);
    layout->addWidget(m_progress, 0, 2);
    layout->addWidget(m_button, 0, 3);
    layout->addWidget(m_plot, 1, 0, 1, 4);
    layout->setColumnStretch(0, 1);

    connect(m_measure, &QComboBox::activated, this, &MatchUpView::start);
    connect(m_parity, &QComboBox::activated, this, &MatchUpView::start);
    connect(m_button, &QPushButton::clicked, this, [this] { m_rows.isRunning() ? m_rows.cancel() : start(); });
    connect(&m_rows, &QFutureWatcherBase::progressRangeChanged, m_progress, &QProgressBar::setRange);
    connect(&m_rows, &QFutureWatcherBase::progressValueChanged, m_progress, &QProgressBar::setValue);
    connect(&m_rows, &QFutureWatcherBase::finished, this, &MatchUpView::finish);
    connect(
        m_plot, &Plot::cellActivated, this,
        [this](qsizetype row, qsizetype column) { emit requestChosen(m_study->requestAt(row, column)); },
        Qt::QueuedConnection);
}

MatchUpView::~MatchUpView()
{
    // The workers read the game's procedures, which don't outlive the window.
    m_rows.cancel();
    QThreadPool::globalInstance()->waitForDone();
}

bool MatchUpView::suits(const Procedure &procedure, const Odds & /*odds*/) const
{
    return procedure.sides.size() == 2;
}

void MatchUpView::present(const Request &request, const Odds &odds)
{
    m_request = request;
    m_parity->setVisible(!request.procedure().sides.first().models.isEmpty());
    m_measure->offer(measuresOf(request.procedure(), odds));
    start();
}

void MatchUpView::start()
{
    m_rows.cancel();
    m_study.emplace(*m_request, MatchUps::Parity(m_parity->currentIndex()), m_measure->measure());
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
    m_plot->setChart(m_rows.isCanceled() ? Chart{.title = tr("Cancelled")}
                                         : matchUpChart(*m_study, m_rows.future().results()));
}

} // namespace fyrd
