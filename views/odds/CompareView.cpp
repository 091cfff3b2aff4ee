#include "views/odds/CompareView.h"

#include "model/support/Abridged.h"
#include "views/common/Actions.h"
#include "views/plot/Plot.h"

#include <QGridLayout>
#include <QLabel>
#include <QListWidget>
#include <QToolButton>

namespace fyrd {

CompareView::CompareView()
    : m_plot(new Plot(tr("Comparison")))
    , m_list(new QListWidget)
{
    m_list->setAccessibleName(tr("Pinned results"));
    m_list->setMaximumHeight(7 * fontMetrics().height());
    m_list->setWordWrap(true);
    QAction *unpin = makeAction(this, {"remove", tr("Unpin")}, [this] {
        m_pinned.removeAt(m_list->currentRow());
        redraw();
    });
    unpin->setEnabled(false);
    auto *layout = new QGridLayout(this);
    layout->addWidget(m_plot, 0, 0, 1, 2);
    layout->addWidget(plainLabel(tr("Pin a result, then change the form. Double-click a pinned one to go back to it.")),
                      1, 0);
    layout->addWidget(buttonFor(unpin, Qt::ToolButtonTextBesideIcon), 1, 1);
    layout->addWidget(m_list, 2, 0, 1, 2);
    layout->setRowStretch(0, 1);
    connect(m_list, &QListWidget::currentRowChanged, unpin, [unpin](int row) { unpin->setEnabled(row >= 0); });
    connect(
        m_list, &QListWidget::activated, this,
        [this](const QModelIndex &index) { emit requestChosen(m_pinned[index.row()].request); }, Qt::QueuedConnection);
}

void CompareView::present(const Request & /*request*/, const Odds &odds)
{
    m_present = odds.outcomes;
    redraw();
}

void CompareView::pin(const Request &request, const Odds &odds)
{
    m_pinned << Pinned{request, odds.outcomes};
    present(request, odds);
}

void CompareView::redraw()
{
    m_list->clear();
    QList<NamedOutcomes> results;
    for (const Pinned &pinned : std::as_const(m_pinned)) {
        const QString number = QString::number(results.size() + 1) + ". ";
        m_list->addItem(number + describeRequest(pinned.request));
        QStringList lines = describeInputs(pinned.request).mid(0, 3);
        for (QString &line : lines)
            line = abridged(line, 30);
        results << NamedOutcomes{number + lines.join(u'\n'), pinned.outcomes};
    }
    m_plot->setChart(
        comparisonChart(tr("Side by side"), results << NamedOutcomes{tr("As the form is now"), m_present}));
}

ReactionsView::ReactionsView()
    : m_plot(new Plot(tr("Reactions")))
{
    (new QVBoxLayout(this))->addWidget(m_plot);
}

bool ReactionsView::suits(const Procedure &procedure, const Odds & /*odds*/) const
{
    return !procedure.opponentsChoice.isEmpty();
}

void ReactionsView::present(const Request &request, const Odds & /*odds*/)
{
    QList<NamedOutcomes> results;
    for (const RankedChoice &ranked : rankOpponentsChoices(request))
        results << NamedOutcomes{QString::number(results.size() + 1) + ". " + ranked.choice.name, ranked.odds.outcomes};
    m_plot->setChart(comparisonChart(tr("The opponent's legal choices, his best first"), results));
}

} // namespace fyrd
