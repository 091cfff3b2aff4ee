#include "FairnessMeter.h"

#include "ShareBar.h"
#include "model/base/Roles.h"
#include "model/playtest/PlaytestText.h"
#include "views/common/Actions.h"

#include <QLabel>
#include <QThread>
#include <QVBoxLayout>

namespace fyrd {

FairnessMeter::FairnessMeter(const Document &document, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_playtester(document, QThread::idealThreadCount() - 1) // One core is left to the window.
    , m_verdict(headingLabel({}))
    , m_bar(new ShareBar)
{
    setAccessibleName(tr("Fairness meter"));
    m_verdict->setAccessibleName(tr("Verdict"));
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 4, 6, 4);
    layout->setSpacing(0);
    layout->addLayout(
        headingRow(m_verdict, {makeAction(this, {"scales", tr("See Why")}, [this] { emit detailsRequested(); })}));
    layout->addWidget(m_bar);

    connect(&m_playtester, &Playtester::changed, this, &FairnessMeter::refresh);
    connect(&document, &Document::replaced, this, [this] { setWanted(m_isWanted); });
    refresh();
}

void FairnessMeter::setWanted(bool wanted)
{
    m_isWanted = wanted;
    setVisible(wanted && m_document.game().battleRules());
}

void FairnessMeter::showEvent(QShowEvent * /*event*/)
{
    m_playtester.setActive(true);
}

void FairnessMeter::hideEvent(QHideEvent * /*event*/)
{
    m_playtester.setActive(false);
}

void FairnessMeter::refresh()
{
    const Result<Playtest> &test = m_playtester.latest();
    m_bar->setTotals(test ? test->sums.totals : BattleTotals());
    m_bar->setEnabled(m_playtester.isCurrent());
    if (test)
        m_verdict->setText(verdictOf(test->sums.totals.shares()) + (m_playtester.isPlaying() ? "…" : ""));
    else
        m_verdict->setText(test.error().isEmpty() ? tr("Playing…") : tr("Not ready to play"));
    m_verdict->setToolTip(plainToolTip(test ? headlineOf(*test) : test.error()));
}

} // namespace fyrd
