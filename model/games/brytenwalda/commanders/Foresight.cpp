#include "model/games/brytenwalda/commanders/Foresight.h"

#include "Instincts.h"
#include "WinningChance.h"
#include "model/engine/thinking/Search.h"
#include "model/games/brytenwalda/battle/Turns.h"

namespace fyrd::brytenwalda {

namespace {

constexpr int activationsAhead = 5;
/// How much of the steady commander's opinion of an idea is added to what its futures show.
constexpr double trustInSteady = 0.5;

} // namespace

void Foresight::begin(quint64 seed, const ByRole<TurnPlan> &plans)
{
    m_seed = seed;
    m_plans = plans;
}

double Foresight::playOut(const BattleState &state, const Action &action, int future)
{
    m_understudy.begin(SeededCup::branch(~m_seed, future));
    m_understudy.staff().plans = m_plans;
    const BattleState imagined
        = futureOf<Play>(m_understudy.staff().field, state, action, m_understudy, activationsAhead, m_seed, future);
    const double chance = winningChance(m_understudy.staff(), imagined);
    return state.toAct == Role::Attacker ? chance : 1 - chance;
}

double Foresight::chanceAfter(const BattleState &state, const Action &action, int first, int futures)
{
    return meanChanceOf(0, first, futures, [&](int, int future) { return playOut(state, action, future); });
}

QList<RatedAction> Foresight::bestOf(const BattleState &state, const QList<Idea> &ideas, qsizetype wanted,
                                     double futures)
{
    QList<double> priors;
    for (const Idea &idea : ideas)
        priors << -trustInSteady * chancePerPoint * idea.lag;
    const auto imagine = [&](int idea, int future) { return playOut(state, ideas[idea].action, future); };
    QList<RatedAction> best;
    for (const RatedIdea &rated : bestIdeas(priors, wanted, futures, imagine))
        best << RatedAction{ideas[rated.idea].action, rated.chance};
    return best;
}

} // namespace fyrd::brytenwalda
