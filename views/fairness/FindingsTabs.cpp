#include "views/fairness/FindingsTabs.h"

#include "PairingsView.h"
#include "UnitsTable.h"
#include "model/playtest/PlaytestText.h"
#include "model/playtest/balance/FairnessCharts.h"
#include "views/common/Actions.h"
#include "views/plot/Plot.h"

#include <QLabel>
#include <QVBoxLayout>

namespace fyrd {

FindingsTabs::FindingsTabs(const Document &document, QWidget *parent)
    : QTabWidget(parent)
    , m_endings(new Plot(tr("Endings")))
    , m_goalsTab(new QWidget)
    , m_goals(new Plot(tr("Goals")))
    , m_scores(new Plot(tr("Scores")))
    , m_chances(new Plot(tr("Chances")))
    , m_drama(plainLabel())
    , m_units(new UnitsTable)
{
    m_drama->setAccessibleName(tr("How good a game it is"));
    auto *goals = new QVBoxLayout(m_goalsTab);
    goals->addWidget(m_goals);
    goals->addWidget(m_scores);
    auto *suspense = new QVBoxLayout(new QWidget);
    suspense->addWidget(m_chances, 1);
    suspense->addWidget(m_drama);

    addTab(m_endings, tr("Endings"));
    addTab(m_goalsTab, tr("Goals"));
    addTab(suspense->parentWidget(), tr("Suspense"));
    addTab(m_units, tr("Units"));
    addTab(new PairingsView(document), tr("Match-ups"));
}

void FindingsTabs::showResults(const Playtest &test, const std::optional<Playtest> &pinned)
{
    m_endings->setChart(endingsChart(test));
    setTabVisible(indexOf(m_goalsTab), !test.scenario.goals.isEmpty());
    m_goals->setChart(goalsChart(test));
    m_scores->setVisible(test.sums.drama.leads().size() > 1);
    m_scores->setChart(scoresChart(test));
    m_chances->setChart(chancesChart(test));
    m_drama->setText(describeDrama(test));
    m_units->showResults(test, pinned);
}

} // namespace fyrd
