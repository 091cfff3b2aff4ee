#include "BattleTable.h"

#include "model/battle/report/Secrets.h"
#include "model/counting/Newcomers.h"

namespace fyrd {

BattleTable::BattleTable(const Systems &systems, std::shared_ptr<LiveBattle> live)
    : TableEditor(systems, live->now().table())
    , m_live(std::move(live))
    , m_opening(scenarioOf(systems, m_live->journal().opening).value_or(scenario()))
    , m_whole(scenario())
{
    connect(m_live.get(), &LiveBattle::changed, this, &BattleTable::follow);
    showCommitted();
    setDisplayUnit(m_whole.board.unit);
}

ToldBattle BattleTable::told() const
{
    const ToldBattle whole = withNewcomers({m_opening, m_live->account()}, m_whole);
    return m_showsSecrets ? whole : inSightOf(m_live->seating().lonePlayer(), game(), whole);
}

void BattleTable::setShowsSecrets(bool shows)
{
    m_showsSecrets = shows;
    showCommitted();
}

void BattleTable::run(const GivenOrder &routine)
{
    if (const Result<> begun = m_live->answer(routine); !begun)
        emit refused(begun.error());
}

void BattleTable::takeStep(const QString &text, const Scenario &next, const QString &mergeKey)
{
    if (const Result<> taken = m_live->answer(Counted{text, next}, mergeKey); !taken) {
        cancelPreview();
        emit refused(taken.error());
    }
}

Scenario BattleTable::visiblePartOf(const Scenario &scenario) const
{
    return m_showsSecrets ? scenario : inSightOf(m_live->seating().lonePlayer(), game(), scenario);
}

void BattleTable::follow()
{
    m_whole = m_live->now().table();
    showCommitted();
}

} // namespace fyrd
