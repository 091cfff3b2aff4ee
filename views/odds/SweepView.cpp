#include "views/odds/SweepView.h"

#include "views/plot/Plot.h"

#include <QDeadlineTimer>
#include <QGridLayout>
#include <QHideEvent>
#include <QLabel>
#include <QProgressBar>

namespace fyrd {

MeasureBox::MeasureBox()
{
    setAccessibleName(tr("What to plot"));
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(12);
}

void MeasureBox::offer(const QList<Measure> &measures)
{
    const QString chosen = currentText();
    m_measures = measures;
    clear();
    for (const Measure &each : measures)
        addItem(each.label);
    setCurrentText(chosen);
}

SweepView::SweepView()
    : m_measure(new MeasureBox)
    , m_input(new QComboBox)
    , m_plot(new Plot(tr("Sweep")))
    , m_progress(new QProgressBar)
{
    m_input->setAccessibleName(tr("Against"));
    m_input->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    auto *layout = new QGridLayout(this);
    layout->addWidget(m_measure, 0, 0);
    layout->addWidget(new QLabel(tr("against")), 0, 1);
    layout->addWidget(m_input, 0, 2);
    layout->addWidget(m_plot, 1, 0, 1, 3);
    layout->addWidget(m_progress, 2, 0, 1, 3);
    m_progress->setAccessibleName(tr("Progress"));
    m_progress->hide();
    layout->setColumnStretch(0, 1);
    connect(m_measure, &QComboBox::activated, this, &SweepView::redraw);
    connect(m_input, &QComboBox::activated, this, &SweepView::redraw);
}

void SweepView::present(const Request &request, const Odds &odds)
{
    m_request = request;
    m_measure->offer(measuresOf(request.procedure(), odds));
    const QString chosen = m_input->currentText();
    m_input->clear();
    for (const Input &input : request.procedure().inputs) {
        if (input.isNumeric() && !input.hidden)
            m_input->addItem(fullLabelOf(input), input.key);
    }
    m_input->setCurrentText(chosen);
    redraw();
}

void SweepView::redraw()
{
    const Input *input = m_request->procedure().input(m_input->currentData().toString());
    m_background.stop();
    m_progress->hide();
    if (!input)
        return m_plot->setChart({});
    m_progress->setValue(0);
    m_background.run([this, request = *m_request, input, measure = m_measure->measure()](const Background::Job &job) {
        // A quick sweep is done before its bar would show.
        const auto show = [this, quiet = QDeadlineTimer(400)](double share) {
            m_progress->setValue(qRound(100 * share));
            m_progress->setVisible(quiet.hasExpired());
        };
        const Chart chart = sweepChart(request, *input, measure, job.progress(show));
        job.post([this, chart] {
            m_progress->hide();
            m_plot->setChart(chart);
        });
    });
}

void SweepView::hideEvent(QHideEvent *event)
{
    if (!event->spontaneous())
        m_background.stop();
}

} // namespace fyrd
