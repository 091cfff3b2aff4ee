#pragma once

#include "model/game/BattleRules.h"
#include "model/support/Progress.h"

#include <atomic>
#include <chrono>
#include <future>
#include <vector>

namespace fyrd {

/// Shares out numbered battles among threads. It keeps a contest for each, since commanders are quicker once warm.
class Arena {
public:
    Arena(const PreparedBattle &battle, ByRole<CommanderKind> commanders, int threads, const std::stop_token &stop)
        : m_contests(threads)

    {
        for (std::unique_ptr<Contest> &contest : m_contests)
            contest = battle.contest(commanders, stop);
    }

    /// Calls playOne(sums, contest, number) for each number from \a first up to \a end, and adds the threads' sums to
    /// \a sums. The calling thread reports the \a progress ten times a second.
    /// Returns false, with the sums spoilt, if it was stopped.
    template<typename Sums, typename PlayOne>
    bool play(qint64 first, qint64 end, Sums &sums, const PlayOne &playOne, const Progress &progress)
    {
        std::atomic<qint64> begun = first;
        std::atomic<qint64> done = 0;
        const auto work = [&](Contest *contest) {
            Sums own;
            for (qint64 number = begun++; number < end && !progress.isStopped(); number = begun++, ++done)
                playOne(own, *contest, number);
            return own;
        };
        std::vector<std::future<Sums>> workers;
        for (const std::unique_ptr<Contest> &contest : m_contests) {
            if (std::ssize(workers) < end - first)
                workers.push_back(std::async(std::launch::async, work, contest.get()));
        }
        for (std::future<Sums> &worker : workers) {
            while (worker.wait_for(std::chrono::milliseconds(100)) != std::future_status::ready)
                progress.report(double(done) / double(end - first));
            sums.add(worker.get());
        }
        return !progress.isStopped();
    }

private:
    std::vector<std::unique_ptr<Contest>> m_contests;
};

} // namespace fyrd
