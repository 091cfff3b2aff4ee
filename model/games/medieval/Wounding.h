#pragma once

#include "Armoury.h"

namespace fyrd::medieval {

inline constexpr int fateSavesOn = 4;

/// What a strike must roll to wound.
struct WoundRoll {
    /// \a bonus counts on both dice of a split roll.
    static WoundRoll of(int strength, int defence, int bonus = 0);

    int first = 0; ///< 0 if the strike can't wound.
    int second = 0; ///< What a second die must then reach; 0 if there is none.

    double chance() const;
};

/// The chance that so many \a strikes slay \a victim, when the striker has \a might to spend on them. The victim spends
/// his Fate, and his own Might on it, and both spend as well as they can.
double chanceToSlay(int strikes, WoundRoll roll, int might, const Values &victim);

} // namespace fyrd::medieval
