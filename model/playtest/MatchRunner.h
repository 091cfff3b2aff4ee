#pragma once

#include "Simulation.h"
#include "model/base/Progress.h"
#include "model/game/BattleRules.h"

#include <atomic>
#include <chrono>
#include <future>
#include <vector>

namespace fyrd {

/// Shares out numbered battles among threads. Each thread keeps its match, since commanders are quicker once warm.
class MatchRunner {
public:
    MatchRunner(const PreparedBattle &battle, ByRole<CommanderKind> commanders, int threads,
                const std::stop_token &stop)
        : m_battle(battle)
        , m_battleUnits(battle.battleUnits())
        , m_matches(threads)

    {
        for (std::unique_ptr<Match> &match : m_matches)
            match = battle.match(commanders, stop);
    }

    /// Calls playOne(sums, match, number) for each number from \a first up to \a end, and adds the threads' sums to
    /// \a sums. The calling thread reports the \a progress ten times a second. Returns false, with the sums spoilt, if
    /// it was stopped or the battle has a fault.
    template<typename Sums, typename PlayOne>
    bool play(qint64 first, qint64 end, Sums &sums, const PlayOne &playOne, const Progress &progress)
    {
        std::atomic<qint64> begun = first;
        std::atomic<qint64> done = 0;
        const auto goesOn = [&] { return !progress.isStopped() && m_battle.fault().isEmpty(); };
        const auto work = [&](Match *match) {
            Sums own;
            for (qint64 number = begun++; number < end && goesOn(); number = begun++, ++done)
                playOne(own, *match, number);
            return own;
        };
        std::vector<std::future<Sums>> workers;
        for (const std::unique_ptr<Match> &match : m_matches) {
            if (std::ssize(workers) < end - first)
                workers.push_back(std::async(std::launch::async, work, match.get()));
        }
        for (std::future<Sums> &worker : workers) {
            while (worker.wait_for(std::chrono::milliseconds(100)) != std::future_status::ready)
                progress.report(double(done) / double(end - first));
            sums.add(worker.get());
        }
        return goesOn();
    }

    /// The same for battles that nobody watches, in a run with this \a seed.
    bool total(quint64 seed, qint64 first, qint64 end, BattleTotals &totals, const Progress &progress)
    {
        const auto playOne = [&](BattleTotals &own, Match &match, qint64 number) {
            own.add(match.play(seedOfBattle(seed, number)), m_battleUnits);
        };
        return play(first, end, totals, playOne, progress);
    }

private:
    const PreparedBattle &m_battle;
    QList<BattleUnit> m_battleUnits;
    std::vector<std::unique_ptr<Match>> m_matches;
};

} // namespace fyrd
