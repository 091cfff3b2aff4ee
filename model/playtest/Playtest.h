#pragma once

#include "Drama.h"
#include "HeatGrid.h"
#include "Opinions.h"
#include "Simulation.h"

#include <limits>

namespace fyrd {

/// Many watched battles, summed up. Like BattleTotals, it doesn't depend on the order in which they are added.
struct PlaytestSums {
    struct Tally {
        qint64 battles = 0;
        qint64 earliest = std::numeric_limits<qint64>::max(); ///< The lowest number of such a battle.

        void add(const Tally &other);
        bool operator==(const Tally &) const = default;
    };
    /// What a unit did.
    struct UnitSums {
        qint64 fights = 0; ///< The battles in which the unit shot or was in a melee.
        qint64 parts = 0; ///< The battles in which the unit fought or reached a goal's place.
        qint64 slain = 0; ///< In shares of a model.
        // These count battles too.
        qint64 onTable = 0;
        qint64 shotAt = 0;
        qint64 withoutRoom = 0;
        qint64 cutOff = 0;
        qint64 withoutOrders = 0;

        void add(const UnitSums &other);

        bool operator==(const UnitSums &) const = default;
    };

    BattleTotals totals;
    QMap<Ending, QMap<int, Tally>> endings; ///< The battles that had each ending, by their number of turns.
    ByRole<HeatGrid> visits; ///< The battles in which a unit of the side was in each square.
    HeatGrid falls; ///< The models that fell in each square.
    QList<UnitSums> unitSums; ///< In the order of the battle's units.
    QList<qint64> goalPlacesReached;
    qint64 decidedEarly = 0;
    QList<qint64> goalsUnopposed;
    Drama drama;

    void add(const WatchedBattle &battle, qint64 number, const QList<BattleUnit> &battleUnits, QSizeF board);
    void add(const PlaytestSums &other);

    qint64 battlesEnding(const Ending &ending) const;
    /// The commonest way in which \a side won, if it ever did.
    std::optional<Ending> usualWin(Role side) const;
    /// The number of a battle that \a side won in its usual way, in the commonest turn for that.
    std::optional<qint64> typicalWin(Role side) const;

    bool operator==(const PlaytestSums &) const = default;
};

/// What playing a scenario many times has shown so far. It holds at least one battle.
struct Playtest {
    Scenario scenario;
    SimulationPlan plan;
    std::shared_ptr<const PreparedBattle> battle;
    ByRole<QString> warbands; ///< The warbands' titles.
    QList<GoalPlace> goalPlaces;
    PlaytestSums sums;
    /// How each side fares if it gives no orders. It is tried only for a side that often wins.
    ByRole<std::optional<BattleTotals>> standingStill;
    Opinions opinions;

    bool isComplete() const { return sums.totals.battles >= plan.battles; }
    double progress() const { return double(sums.totals.battles) / double(plan.battles); }
    /// Plays one of the battles again, and returns its whole account.
    BattleAccount retell(qint64 number, const std::stop_token &stop) const;
};

/// Plays the plan's battles, and passes \a show the results so far: soon after it starts, and then a few times a
/// second. A run that is stopped fails with an empty message.
Result<Playtest> playtest(const GameSystem &game, const Scenario &scenario, const SimulationPlan &plan,
                          const Progress &progress = {}, const std::function<void(const Playtest &)> &show = {});

} // namespace fyrd
