#include "CompareView.h"

#include "model/base/Abridged.h"
#include "views/common/Actions.h"
#include "views/plot/Plot.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QLabel>
#include <QListWidget>
#include <QToolButton>

#include <algorithm>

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
    layout->addWidget(buttonFor(unpin), 1, 1);
    layout->addWidget(m_list, 2, 0, 1, 2);
    layout->setRowStretch(0, 1);
    connect(m_list, &QListWidget::currentRowChanged, unpin, [unpin](int row) { unpin->setEnabled(row >= 0); });
    connect(
        m_list, &QListWidget::activated, this,
        [this](const QModelIndex &index) { emit requestChosen(m_pinned[index.row()].request); }, Qt::QueuedConnection);
}

void CompareView::present(const Request &request, const Odds &odds)
{
    m_present = {request, odds.outcomes};
    redraw();
}

void CompareView::pin(const Request &request, const Odds &odds)
{
    m_pinned << Pinned{request, odds.outcomes};
    present(request, odds);
}

QList<Request> CompareView::pinned() const
{
    QList<Request> requests;
    for (const Pinned &each : m_pinned)
        requests << each.request;
    return requests;
}

void CompareView::redraw()
{
    const QList<Pinned> all = m_pinned + QList{*m_present};
    QList<QStringList> phrases;
    for (const Pinned &each : all)
        phrases << describeInputs(each.request);

    // A bar's label says what sets it apart from the others, and the list below says the rest.
    m_list->clear();
    QList<NamedOutcomes> results;
    for (qsizetype i = 0; i < all.size(); ++i) {
        QStringList lines{i < m_pinned.size() ? tr("Pin %1").arg(i + 1) : tr("As the form is now")};
        if (i < m_pinned.size())
            m_list->addItem(lines.first() + " · " + describeRequest(all[i].request));
        for (const QString &phrase : std::as_const(phrases[i])) {
            if (!std::ranges::all_of(phrases, [&](const QStringList &other) { return other.contains(phrase); }))
                lines << abridged(phrase, 48);
        }
        results << NamedOutcomes{abridged(lines, 4).join(u'\n'), all[i].outcomes};
    }
    m_plot->setChart(comparisonChart(tr("Side by side"), results));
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
