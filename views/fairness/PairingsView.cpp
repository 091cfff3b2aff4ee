#include "PairingsView.h"

#include "model/playtest/balance/FairnessCharts.h"
#include "views/common/Actions.h"
#include "views/plot/Plot.h"

#include <QComboBox>
#include <QLabel>
#include <QVBoxLayout>

namespace fyrd {

PairingsView::PairingsView(const Document &document, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_choice(new QComboBox)
    , m_plot(new Plot(tr("Match-ups")))
    , m_note(plainLabel())
{
    m_choice->setAccessibleName(tr("Who acts, and how"));
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_choice);
    layout->addWidget(m_plot, 1);
    layout->addWidget(m_note);
    connect(m_choice, &QComboBox::activated, this, &PairingsView::refresh);
    connect(&document, &Document::edited, this, &PairingsView::refresh);
}

void PairingsView::showEvent(QShowEvent * /*event*/)
{
    refresh();
}

void PairingsView::refresh()
{
    if (!isVisible())
        return;
    const Table &table = m_document.table();
    const Pairings pairings(table);
    const int before = m_choice->currentIndex();
    m_choice->clear();
    for (const Engagement &kind : pairings.kinds) {
        const QString name = table.game->procedure(kind.procedure)->name;
        for (const QList<Contender> &side : pairings.sides)
            m_choice->addItem(tr("%1: %2").arg(nameOf(side.first().body.role), name));
    }
    if (pairings.kinds.isEmpty())
        return m_plot->setChart({});

    const int chosen = std::clamp(before, 0, m_choice->count() - 1);
    m_choice->setCurrentIndex(chosen);
    m_background.run([=, this, &game = *table.game, scenario = table.scenario](const Background::Job &job) {
        const Chart chart = pairingChart(Table(game, scenario), pairings, chosen % 2, chosen / 2);
        job.post([=, this] {
            const QString key = chart.categories.isEmpty() ? tr("None of that side's units can do this.")
                                                           : tr("Exact chances. Each row acts against each column: %1.")
                                                                 .arg(pairings.kinds[chosen / 2].remarks.join(", "));
            m_note->setText((QStringList(key) + pairings.caveats).join(u' '));
            m_plot->setChart(chart);
        });
    });
}

} // namespace fyrd
