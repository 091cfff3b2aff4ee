#pragma once

#include "model/playtest/Simulation.h"

namespace fyrd {

struct BalancePlan {
    static constexpr int maxUnits = 100;

    quint64 seed = 1;
    int threads = 1;
    double evenWithin = Shares::evenLead; ///< A scenario that is this close is left as it is.
    int offers = 3;
    /// The scenario as it is gets this many. The search and the confirming together get five or six times as many.
    qint64 battles = SimulationPlan().battles;
};

/// A changed scenario, and how it did on seeds that the search didn't use.
struct Offer {
    Scenario scenario;
    QStringList changes; ///< Sentences.
    BattleTotals totals;
};

struct Balancing {
    BattleTotals asItIs; ///< What simulate() gives for the plan's seed.
    /// Best first, and all even; or else only the nearest. There are none if it is even already, or nothing helps.
    QList<Offer> offers;
};

/// Searches for small changes that make \a scenario even between two steady commanders. The result depends on the
/// seed, and not on the threads. If it is stopped, it fails with no words.
Result<Balancing> balance(const GameSystem &game, const Scenario &scenario, const BalancePlan &plan,
                          const Progress &progress = {});

/// What the game's generator makes of \a blank, evened out. If nothing small is enough, it tries other tables.
Result<Scenario> generateEven(const GameSystem &game, const Scenario &blank, quint32 seed, int threads,
                              const Progress &progress = {});

} // namespace fyrd
