#include "FairnessMap.h"

#include "model/output/drawing/Colours.h"
#include "model/playtest/PlaytestText.h"
#include "views/common/Actions.h"
#include "views/replay/BattleMap.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>

namespace fyrd {

FairnessMap::FairnessMap(const Document &document, QWidget *parent)
    : QWidget(parent)
    , m_systems(document.systems())
    , m_subject(new QComboBox)
    , m_key(plainLabel())
    , m_map(new BattleMap(document))
{
    m_subject->setAccessibleName(tr("What the map shows"));
    // In the order of Subject.
    m_subject->addItems({tr("Where each side goes"), tr("Where the attacker goes"), tr("Where the defender goes"),
                         tr("Where men fall"), tr("A typical win for the attacker"),
                         tr("A typical win for the defender")});
    auto *layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_subject, 0, 0);
    layout->addWidget(m_key, 0, 1);
    layout->addWidget(m_map, 1, 0, 1, 2);
    layout->setColumnStretch(1, 1);
    layout->setRowStretch(1, 1);
    connect(m_subject, &QComboBox::currentIndexChanged, this, [this](int index) {
        emit replayChosen(Subject(index) >= Subject::AttackersWin);
        m_isReplaying = false;
        refresh();
    });
}

void FairnessMap::showResults(const Playtest &test)
{
    if (!m_test || m_test->battle != test.battle)
        m_isReplaying = false;
    m_test = test;
    refresh();
}

void FairnessMap::refresh()
{
    if (!m_test || m_isReplaying)
        return;
    m_background.stop();
    const PlaytestSums &sums = m_test->sums;
    const BattleMap::Heat attacker{sums.visits.attacker, colourOf(Role::Attacker).lighter(125)};
    const BattleMap::Heat defender{sums.visits.defender, colourOf(Role::Defender).lighter(125)};
    m_key->setText(tr("The stronger the colour, the more often."));
    switch (Subject(m_subject->currentIndex())) {
    case Subject::Passages: return m_map->showHeat(m_test->scenario, {attacker, defender});
    case Subject::AttackersPassages: return m_map->showHeat(m_test->scenario, {attacker});
    case Subject::DefendersPassages: return m_map->showHeat(m_test->scenario, {defender});
    case Subject::Falls: return m_map->showHeat(m_test->scenario, {{sums.falls, QColor(0x8c, 0x00, 0x2a)}});
    case Subject::AttackersWin: return showTypicalWin(Role::Attacker);
    case Subject::DefendersWin: return showTypicalWin(Role::Defender);
    }
}

void FairnessMap::showTypicalWin(Role side)
{
    m_map->showHeat(m_test->scenario, {});
    const std::optional<qint64> number = m_test->sums.typicalWin(side);
    const std::optional<Ending> ending = m_test->sums.usualWin(side);
    m_key->setText(number ? tr("Playing…") : tr("That side has won no battle."));
    if (!number || !ending)
        return;
    m_isReplaying = true;
    m_background.run([this, ending = *ending, number = *number, test = *m_test](const Background::Job &job) {
        const BattleAccount account = test.retell(number, job.stop());
        job.post([=, this] {
            m_key->setText(
                tr("%1, on turn %2.").arg(describeEnding(*test.battle, ending), QString::number(account.turns)));
            m_map->showReplay({m_systems.gameOf(test.scenario), test.scenario, account});
        });
    });
}

} // namespace fyrd
