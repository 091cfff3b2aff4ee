#pragma once

#include "Context.h"

namespace fyrd::brytenwalda {

/// All that the chance of winning is judged by.
struct Prospects {
    static constexpr int sideFeatures = Features<OfSide>::count;

    explicit Prospects(const Context &context);

    /// The attacker's features and then the defender's; and after those, the same the other way round.
    std::array<float, size_t(4) * sideFeatures> bothWaysRound() const;
    /// The attacker's chance, a draw counting half.
    double chance(const Network &network) const;

    Features<OfMoment> moment;
    ByRole<Features<OfSide>> sides;
};

/// The attacker's chance of winning from \a state between two steady commanders, a draw counting half.
double winningChance(Staff &staff, const BattleState &state);

} // namespace fyrd::brytenwalda
