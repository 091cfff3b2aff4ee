#include "views/odds/OutcomesView.h"

#include "views/plot/Plot.h"

#include <QComboBox>
#include <QVBoxLayout>

namespace fyrd {

OutcomesView::OutcomesView()
    : m_outcomes(new Plot(tr("Outcomes")))
    , m_losses{new Plot(tr("Losses")), new Plot(tr("Further losses"))}
    , m_cumulation(new QComboBox)
{
    m_cumulation->setAccessibleName(tr("Losses shown"));
    m_cumulation->addItems({tr("Exactly so many losses"), tr("At least so many losses"), tr("At most so many losses")});
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_outcomes, 4);
    for (Plot *plot : m_losses)
        layout->addWidget(plot, 5);
    layout->addWidget(m_cumulation, 0, Qt::AlignRight);
    connect(m_cumulation, &QComboBox::currentIndexChanged, this, &OutcomesView::showLosses);
}

void OutcomesView::present(const Request & /*request*/, const Odds &odds)
{
    m_odds = odds;
    m_outcomes->setChart(outcomesChart(odds));
    showLosses();
}

void OutcomesView::showLosses()
{
    const QList<Chart> charts = lossesCharts(m_odds, Cumulation(m_cumulation->currentIndex()));
    m_cumulation->setVisible(!charts.isEmpty());
    for (int i = 0; Plot * plot : m_losses) {
        plot->setVisible(i < charts.size());
        plot->setChart(charts.value(i++));
    }
}

RoundsView::RoundsView()
    : m_plot(new Plot(tr("Round by round")))
{
    (new QVBoxLayout(this))->addWidget(m_plot);
}

bool RoundsView::suits(const Procedure & /*procedure*/, const Odds &odds) const
{
    return !odds.rounds.isEmpty();
}

void RoundsView::present(const Request & /*request*/, const Odds &odds)
{
    m_plot->setChart(roundsChart(odds));
}

} // namespace fyrd
