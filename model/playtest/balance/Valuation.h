#pragma once

#include "model/base/Progress.h"
#include "model/base/Result.h"
#include "model/game/Troop.h"

namespace fyrd {

class GameSystem;

struct ValuationPlan {
    static constexpr int maxTroops = 100;
    static constexpr int mostMeetings = 10'000;
    static constexpr int battlesEachMeeting = 12;

    QString faction; ///< Empty for every troop of the game.
    int meetings = 300; ///< The pairs of warbands, for each troop.
    quint64 seed = 1;
    int threads = 1;
};

/// What a troop proved to be worth, in the terms of its price: for one model, or else for a whole unit.
struct Valuation {
    enum class Verdict { Fair, TooCheap, TooDear };

    Troop troop;
    double worth = 0;
    double margin = 0; ///< The half-width of the 95% interval.

    /// A price is fair unless it is off by both the margin and a tenth.
    Verdict verdict() const;
};

struct Valuations {
    QList<Valuation> troops; ///< In the game's order.
    qint64 battles = 0;
    bool hasPrices = true; ///< Otherwise an average unit is given a worth of 100.
};

/// Has steady commanders play many random warbands, and finds the prices at which any two of the same cost would be
/// even. Those add up to what the game's own do. The result depends on the seed, and not on the threads. A run that is
/// stopped fails with an empty message.
Result<Valuations> valueTroops(const GameSystem &game, const ValuationPlan &plan, const Progress &progress = {});

} // namespace fyrd
