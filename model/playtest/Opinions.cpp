#include "model/playtest/Opinions.h"

#include "Playtest.h"

namespace fyrd {

bool isClearlyUneven(const BattleTotals &totals)
{
    // The lead is twice as uncertain as one side's share, and only one tail matters.
    return std::abs(totals.shares().lead()) > Shares::evenLead + 1.6 * totals.margin();
}

void seekQuickOpinions(const GameSystem &game, Playtest &test, const std::stop_token &stop)
{
    SimulationPlan plan = test.plan;
    plan.battles = std::max<qint64>(1, plan.battles / 2);
    if (const Scenario free = withFreeDeployment(test.scenario); free != test.scenario) {
        if (const auto battle = prepareBattle(game, free))
            test.opinions.freeDeployment = simulate(**battle, plan, {stop});
    }

    plan.battles = std::max<qint64>(1, plan.battles / 4);
    double score = 0;
    for (const Role side : {Role::Attacker, Role::Defender}) {
        plan.commanders = {};
        plan.commanders[opposite(side)] = CommanderKind::Green;
        const std::optional<BattleTotals> totals = simulate(*test.battle, plan, {stop});
        if (!totals)
            return;
        score += totals->shares().of(side) + totals->shares().draw / 2;
    }
    test.opinions.skill = score / 2;
}

CunningTrial::CunningTrial(std::shared_ptr<const PreparedBattle> battle, int threads, const std::stop_token &stop)
    : m_battle(std::move(battle))
    , m_runner(*m_battle, {CommanderKind::Cunning, CommanderKind::Cunning}, threads, stop)
    , m_batch(qint64(4) * threads)
    , m_stop(stop)
{
}

bool CunningTrial::playMore()
{
    const qint64 played = m_totals.battles;
    return played < Opinions::cunningBattles
           && m_runner.total(SimulationPlan().seed, played, std::min(Opinions::cunningBattles, played + m_batch),
                             m_totals, {m_stop});
}

} // namespace fyrd
