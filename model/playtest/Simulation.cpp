#include "Simulation.h"

#include "MatchRunner.h"
#include "model/base/Tr.h"
#include "model/dice/DiceCup.h"
#include "model/game/GameSystem.h"

#include <cmath>

namespace fyrd {

Result<std::shared_ptr<const PreparedBattle>> prepareBattle(const GameSystem &game, const Scenario &scenario)
{
    if (!game.battleRules())
        return failure(Tr::tr("Fyrd can't play battles of %1").arg(game.catalogue().name));
    return game.battleRules()->prepare(scenario, {});
}

Scenario withFreeDeployment(Scenario scenario)
{
    for (Force &force : scenario.forces) {
        for (Unit &unit : force.units)
            unit.position.reset();
    }
    return scenario;
}

quint64 seedOfBattle(quint64 runSeed, qint64 number)
{
    return SeededCup::branch(runSeed, quint64(number));
}

void BattleTotals::add(const PlayedBattle &result, const QList<BattleUnit> &battleUnits)
{
    ++battles;
    if (result.conclusion.winner)
        ++wins[*result.conclusion.winner];
    ++reasons[result.conclusion.reason];
    ++lengths[result.turns];
    points.attacker += result.points.attacker;
    points.defender += result.points.defender;
    goalsMet.resize(result.goals.size());
    for (qsizetype i = 0; i < goalsMet.size(); ++i)
        goalsMet[i] += result.goals[i].times > 0;
    fates.resize(battleUnits.size());
    for (qsizetype i = 0; i < battleUnits.size(); ++i) {
        fates[i].survivals += result.modelsLeft[i] > 0;
        fates[i].modelsLost += battleUnits[i].models - result.modelsLeft[i];
    }
}

void BattleTotals::add(const BattleTotals &other)
{
    battles += other.battles;
    wins.attacker += other.wins.attacker;
    wins.defender += other.wins.defender;
    points.attacker += other.points.attacker;
    points.defender += other.points.defender;
    goalsMet.resize(std::max(goalsMet.size(), other.goalsMet.size()));
    for (qsizetype i = 0; i < other.goalsMet.size(); ++i)
        goalsMet[i] += other.goalsMet[i];
    for (const auto &[reason, count] : other.reasons.asKeyValueRange())
        reasons[reason] += count;
    for (const auto &[turns, count] : other.lengths.asKeyValueRange())
        lengths[turns] += count;
    fates.resize(std::max(fates.size(), other.fates.size()));
    for (qsizetype i = 0; i < other.fates.size(); ++i) {
        fates[i].survivals += other.fates[i].survivals;
        fates[i].modelsLost += other.fates[i].modelsLost;
    }
}

double BattleTotals::margin() const
{
    // This is Wilson's interval. The usual one would claim certainty after a few battles that all went one way.
    constexpr double z = 1.96;
    const double won = share(wins.attacker);
    const auto n = double(battles);
    return z * std::sqrt(won * (1 - won) / n + z * z / (4 * n * n)) / (1 + z * z / n);
}

int BattleTotals::turnsWithin(double part) const
{
    qint64 ended = 0;
    for (const auto &[turns, count] : lengths.asKeyValueRange()) {
        ended += count;
        if (share(ended) >= part)
            return turns;
    }
    return 0;
}

std::optional<BattleTotals> simulate(const PreparedBattle &battle, const SimulationPlan &plan, const Progress &progress)
{
    BattleTotals totals;
    MatchRunner runner(battle, plan.commanders, plan.threads, progress.stop);
    return runner.total(plan.seed, 0, plan.battles, totals, progress) ? std::optional(totals) : std::nullopt;
}

} // namespace fyrd
