#include "FairnessPage.h"

#include "EvenDialog.h"
#include "FairnessMap.h"
#include "FindingsTabs.h"
#include "ShareBar.h"
#include "model/base/Abridged.h"
#include "model/base/Roles.h"
#include "model/playtest/PlaytestText.h"
#include "views/common/Actions.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QSplitter>
#include <QThread>
#include <QToolButton>

namespace fyrd {

FairnessPage::FairnessPage(Document &document, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_playtester(document, QThread::idealThreadCount(), Playtester::Depth::SecondOpinions)
    , m_makeEven(makeAction(this, {"scales", tr("Make It &Even…")}, [this] { EvenDialog(m_document, this).exec(); }))
    , m_pin(makeToggle(this, {"pin", tr("&Pin This Result")}, [this](bool on) { pin(on); }))
    , m_headline(headingLabel({}, 1.25))
    , m_results(new QWidget)
    , m_bar(new ShareBar)
    , m_result(plainLabel())
    , m_pinnedBar(new ShareBar)
    , m_pinnedResult(plainLabel())
    , m_opinions(plainLabel())
    , m_advice(plainLabel())
    , m_map(new FairnessMap(document))
    , m_findings(new FindingsTabs(document))
    , m_disclaimer(plainLabel())
{
    m_pin->setToolTip(tr("Keeps this result, to compare with the scenario after you have edited it."));
    m_headline->setAccessibleName(tr("Headline"));
    auto *top = new QHBoxLayout;
    top->addWidget(m_headline, 1);
    for (QAction *action : {m_pin, m_makeEven}) {
        QToolButton *button = buttonFor(action);
        button->setAutoRaise(false);
        top->addWidget(button, 0, Qt::AlignTop);
    }

    auto *halves = new QSplitter;
    halves->setChildrenCollapsible(false);
    halves->addWidget(m_map);
    halves->addWidget(m_findings);
    halves->setSizes({5000, 5000});

    auto *results = new QVBoxLayout(m_results);
    results->setContentsMargins({});
    results->addLayout(makeSummary());
    results->addWidget(halves, 1);
    results->addLayout(makeFooter());
    auto *layout = new QVBoxLayout(this);
    layout->addLayout(top);
    layout->addWidget(m_results, 1);
    layout->addStretch();

    connect(&m_playtester, &Playtester::changed, this, &FairnessPage::refresh);
    // A replay has the whole width.
    connect(m_map, &FairnessMap::replayChosen, m_findings, &QWidget::setHidden);
    connect(&document, &Document::replaced, m_pin, [this] { m_pin->setChecked(false); });
    refresh();
}

QLayout *FairnessPage::makeSummary()
{
    m_result->setAccessibleName(tr("Result"));
    m_pinnedResult->setAccessibleName(tr("Pinned result"));
    m_advice->setAccessibleName(tr("Advice"));
    m_opinions->setAccessibleName(tr("Second opinions"));
    auto *summary = new QGridLayout;
    summary->setVerticalSpacing(2);
    summary->addWidget(m_bar, 0, 0);
    summary->addWidget(m_result, 0, 1);
    summary->addWidget(m_pinnedBar, 1, 0);
    summary->addWidget(m_pinnedResult, 1, 1);
    summary->addWidget(m_opinions, 2, 0, 1, 2);
    summary->addWidget(m_advice, 3, 0, 1, 2);
    summary->setColumnStretch(0, 1);
    summary->setColumnStretch(1, 1);
    return summary;
}

QLayout *FairnessPage::makeFooter()
{
    m_disclaimer->setAccessibleName(tr("What this is"));
    auto *footer = new QHBoxLayout;
    const ByRole<QComboBox *> boxes{new QComboBox, new QComboBox};
    boxes.attacker->setAccessibleName(tr("The attacker's commander"));
    boxes.defender->setAccessibleName(tr("The defender's commander"));
    for (const Role side : {Role::Attacker, Role::Defender}) {
        for (qsizetype kind = 0; kind < commanderIds.all().size(); ++kind)
            boxes[side]->addItem(nameOf(CommanderKind(kind)));
        footer->addWidget(new QLabel(nameOf(side)));
        footer->addWidget(boxes[side]);
        connect(boxes[side], &QComboBox::currentIndexChanged, this, [this, boxes] {
            m_playtester.setCommanders(
                {CommanderKind(boxes.attacker->currentIndex()), CommanderKind(boxes.defender->currentIndex())});
        });
    }
    footer->addSpacing(8);
    footer->addWidget(m_disclaimer, 1);
    return footer;
}

void FairnessPage::showEvent(QShowEvent * /*event*/)
{
    m_playtester.setActive(true);
}

void FairnessPage::hideEvent(QHideEvent * /*event*/)
{
    m_playtester.setActive(false);
}

void FairnessPage::pin(bool on)
{
    m_pinned = on && m_playtester.latest() ? std::optional(*m_playtester.latest()) : std::nullopt;
    refresh();
}

void FairnessPage::refresh()
{
    constexpr int mostAdvice = 4;
    constexpr int longestDisclaimer = 300;
    const Result<Playtest> &test = m_playtester.latest();
    m_results->setVisible(test.has_value());
    m_makeEven->setEnabled(test.has_value());
    m_pin->setEnabled(test || m_pinned);
    if (!test) {
        return m_headline->setText(test.error().isEmpty() ? tr("Playing…")
                                                          : tr("This can't be played: %1").arg(test.error()));
    }
    // A result that was pinned while its battles were coming in firms up with them.
    if (m_pinned && m_pinned->battle == test->battle)
        m_pinned = *test;

    m_headline->setText(m_playtester.isCurrent() ? headlineOf(*test) : tr("Playing…"));
    m_bar->setTotals(test->sums.totals);
    m_bar->setEnabled(m_playtester.isCurrent());
    m_result->setText(describeResult(test->sums.totals) + (m_playtester.isPlaying() ? "…" : ""));
    m_pinnedBar->setVisible(m_pinned.has_value());
    m_pinnedResult->setVisible(m_pinned.has_value());
    if (m_pinned) {
        m_pinnedBar->setTotals(m_pinned->sums.totals);
        m_pinnedResult->setText(
            tr("Pinned, on the same seeds: %1").arg(describeShares(m_pinned->sums.totals.shares())));
        m_pinnedResult->setToolTip(plainToolTip(headlineOf(*m_pinned)));
    }

    QStringList opinions = describeOpinions(test->opinions);
    if (m_playtester.isSeekingOpinions() && !test->opinions.cunning)
        opinions << tr("Seeking second opinions");
    m_opinions->setText(opinions.join(u'\n') + (m_playtester.isSeekingOpinions() ? "…" : ""));
    m_opinions->setVisible(!opinions.isEmpty());

    const QStringList advice = adviceOn(*test);
    m_advice->setText("⚠ " + abridged(advice, mostAdvice).join("\n⚠ "));
    m_advice->setToolTip(plainToolTip(advice.size() > mostAdvice ? advice.join(u'\n') : QString()));
    m_advice->setVisible(!advice.isEmpty());
    const QString disclaimer = disclaimerOf(*test);
    m_disclaimer->setText(abridged(disclaimer, longestDisclaimer));
    m_disclaimer->setToolTip(plainToolTip(disclaimer.size() > longestDisclaimer ? disclaimer : QString()));

    m_map->showResults(*test);
    m_findings->showResults(*test, m_pinned);
}

} // namespace fyrd
