#pragma once

#include "MatchRunner.h"
#include "Simulation.h"

namespace fyrd {

struct Playtest;

/// Other ways of playing a scenario, which show how far to trust what two steady commanders make of it.
struct Opinions {
    /// A cunning commander takes a thousand times as long over a battle as a steady one.
    static constexpr qint64 cunningBattles = 200;

    std::optional<BattleTotals> freeDeployment; ///< Empty also if the scenario deploys no unit itself.
    std::optional<BattleTotals> cunning;
    std::optional<double> skill; ///< What a steady commander scores against a green one, playing each side in turn.

    /// Half of the cunning commanders' battles are enough to go on.
    bool areAllIn() const { return cunning && cunning->battles >= cunningBattles / 2; }
};

/// Whether \a totals show, beyond what luck would explain, that the scenario is not even.
bool isClearlyUneven(const BattleTotals &totals);

/// Adds the opinions that take a second or two to \a test, which must be between steady commanders.
void seekQuickOpinions(const GameSystem &game, Playtest &test, const std::stop_token &stop);

/// Battles between two cunning commanders, played a few at a time.
class CunningTrial {
public:
    CunningTrial(std::shared_ptr<const PreparedBattle> battle, int threads, const std::stop_token &stop);

    /// Returns false once Opinions::cunningBattles have been played, or the trial is stopped.
    bool playMore();
    const BattleTotals &totals() const { return m_totals; }

private:
    std::shared_ptr<const PreparedBattle> m_battle;
    MatchRunner m_runner;
    qint64 m_batch;
    std::stop_token m_stop;
    BattleTotals m_totals;
};

} // namespace fyrd
