#pragma once

#include "model/playtest/Simulation.h"

namespace fyrd {

struct BalancePlan {
    static constexpr int maxUnits = 100;

    quint64 seed = 1;
    int threads = 1;
    double evenWithin = Shares::evenLead; ///< A scenario that is this close is left as it is.
    int offers = 3;
    /// The battles for the unchanged scenario. The search and the confirming together play five or six times as many.
    qint64 battles = SimulationPlan().battles;
};

/// A changed scenario, and how it did on seeds that the search didn't use.
struct Offer {
    Scenario scenario;
    QStringList changes; ///< A sentence for each change.
    BattleTotals totals;
    std::optional<BattleTotals> cunning; ///< Empty until the offer has been confirmed.
};

struct Balancing {
    BattleTotals baseline; ///< What simulate() gives for the plan's seed.
    /// The even offers, best first; or else only the nearest. Empty if the scenario is even already, or nothing helps.
    QList<Offer> offers;
};

/// Searches for small changes that make \a scenario even between two steady commanders. The result depends on the seed,
/// and not on the threads. A search that is stopped fails with an empty message.
Result<Balancing> balance(const GameSystem &game, const Scenario &scenario, const BalancePlan &plan,
                          const Progress &progress = {});

/// Has cunning commanders play each offer, a few battles of each by turns, and passes \a show its totals so far.
void confirmOffers(const GameSystem &game, const QList<Offer> &offers, int threads, const std::stop_token &stop,
                   const std::function<void(qsizetype, const BattleTotals &)> &show);

/// Generates a scenario from \a blank, and evens it out. If no small change is enough, tries other tables.
Result<Scenario> generateEven(const GameSystem &game, const Scenario &blank, quint32 seed, int threads,
                              const Progress &progress = {});

} // namespace fyrd
