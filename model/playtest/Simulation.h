#pragma once

#include "model/base/Progress.h"
#include "model/game/BattleRules.h"

#include <functional>

namespace fyrd {

class GameSystem;

/// Refuses a scenario whose game has no engine, and one that the engine can't play.
Result<std::shared_ptr<const PreparedBattle>> prepareBattle(const GameSystem &game, const Scenario &scenario);

/// Takes every unit off the table, for the commanders to deploy.
Scenario withFreeDeployment(Scenario scenario);

/// Whether a commander of this \a kind pursues its goals.
inline bool plansAhead(CommanderKind kind)
{
    return kind == CommanderKind::Steady || kind == CommanderKind::Cunning || kind == CommanderKind::Green;
}

/// Each battle of a run has a seed of its own, so it doesn't matter which thread plays it.
quint64 seedOfBattle(quint64 runSeed, qint64 number);

/// How often each side wins.
struct Shares {
    /// A scenario is even if the sides' shares differ by no more than this.
    static constexpr double evenLead = 0.1;

    double attacker = 0;
    double defender = 0;
    double draw = 0;

    double of(Role side) const { return side == Role::Attacker ? attacker : defender; }
    double lead() const { return attacker - defender; }
    /// The slack keeps 0.55 and 0.45 even, though their difference is rounded upwards.
    bool isEven(double within = evenLead) const { return std::abs(lead()) <= within + 1e-12; }
    /// In whole percents that add up to 100.
    Shares rounded() const
    {
        const int first = qRound(100 * attacker);
        const int decided = qRound(100 * (attacker + defender));
        return {first / 100.0, (decided - first) / 100.0, (100 - decided) / 100.0};
    }
};

/// Many battles, summed up in whole numbers, so that the order in which they are added changes nothing.
struct BattleTotals {
    struct Fate {
        qint64 survivals = 0;
        qint64 modelsLost = 0;

        bool operator==(const Fate &) const = default;
    };

    qint64 battles = 0;
    ByRole<qint64> wins;
    QMap<EndReason, qint64> reasons;
    QMap<int, qint64> lengths; ///< The count of battles that lasted each number of turns.
    QList<Fate> fates; ///< In the order of the battle's units.
    QList<qint64> goalsMet; ///< The battles in which each of the scenario's own goals was met.
    ByRole<qint64> points;

    void add(const PlayedBattle &result, const QList<BattleUnit> &battleUnits);
    void add(const BattleTotals &other);

    qint64 draws() const { return battles - wins.attacker - wins.defender; }
    /// Returns \a count divided by the number of battles.
    double share(qint64 count) const { return double(count) / double(battles); }
    Shares shares() const { return {share(wins.attacker), share(wins.defender), share(draws())}; }
    /// The half-width of the 95% interval of the attacker's share.
    double margin() const;
    /// The number of turns within which \a part of the battles ended.
    int turnsWithin(double part) const;

    bool operator==(const BattleTotals &) const = default;
};

struct SimulationPlan {
    static constexpr qint64 maxBattles = 100'000'000;
    static constexpr int maxThreads = 256;

    ByRole<CommanderKind> commanders;
    qint64 battles = 2000;
    quint64 seed = 1;
    int threads = 1;
};

/// Plays the battles on threads of its own. A run that is stopped gives no totals.
std::optional<BattleTotals> simulate(const PreparedBattle &battle, const SimulationPlan &plan,
                                     const Progress &progress = {});

} // namespace fyrd
