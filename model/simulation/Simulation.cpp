#include "Simulation.h"

#include "model/dice/DiceCup.h"
#include "model/game/GameSystem.h"
#include "model/support/Tr.h"

#include <atomic>
#include <future>

namespace fyrd {

Result<std::shared_ptr<const PreparedBattle>> prepareBattle(const GameSystem &game, const Scenario &scenario)
{
    if (!game.battleRules())
        return failure(Tr::tr("Fyrd can't play battles of %1").arg(game.catalogue().name));
    return game.battleRules()->prepare(scenario);
}

quint64 seedOfBattle(quint64 runSeed, qint64 number)
{
    return SeededCup::branch(runSeed, quint64(number));
}

void BattleTotals::add(const PlayedBattle &result, const QList<Entrant> &entrants)
{
    ++battles;
    if (result.conclusion.winner)
        ++wins[*result.conclusion.winner];
    ++reasons[result.conclusion.reason];
    ++lengths[result.turns];
    fates.resize(entrants.size());
    for (qsizetype i = 0; i < entrants.size(); ++i) {
        fates[i].survivals += result.modelsLeft[i] > 0;
        fates[i].modelsLost += entrants[i].models - result.modelsLeft[i];
    }
}

void BattleTotals::add(const BattleTotals &other)
{
    battles += other.battles;
    wins.attacker += other.wins.attacker;
    wins.defender += other.wins.defender;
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

std::optional<BattleTotals> simulate(const PreparedBattle &battle, const SimulationPlan &plan,
                                     const std::function<bool(qint64)> &goOn)
{
    std::atomic<qint64> begun = 0;
    const auto work = [&] {
        const QList<Entrant> entrants = battle.entrants();
        const std::unique_ptr<Contest> contest = battle.contest(plan.commanders);
        BattleTotals totals;
        for (qint64 number = begun++; number < plan.battles; number = begun++)
            totals.add(contest->play(seedOfBattle(plan.seed, number)), entrants);
        return totals;
    };
    std::vector<std::future<BattleTotals>> workers(std::min<qint64>(plan.threads, plan.battles));
    for (std::future<BattleTotals> &worker : workers)
        worker = std::async(std::launch::async, work);

    BattleTotals totals;
    for (std::future<BattleTotals> &worker : workers) {
        while (worker.wait_for(std::chrono::milliseconds(100)) != std::future_status::ready) {
            if (goOn && !goOn(std::clamp<qint64>(begun - std::ssize(workers), 0, plan.battles))) {
                begun = plan.battles;
                return std::nullopt;
            }
        }
        totals.add(worker.get());
    }
    return totals;
}

} // namespace fyrd
