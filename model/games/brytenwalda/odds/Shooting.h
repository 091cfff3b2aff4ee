#pragma once

#include "Fighter.h"
#include "model/games/brytenwalda/rules/Shots.h"

namespace fyrd::brytenwalda {

struct Shot {
    double misses = 0; ///< The chance that the shooters' score is no higher than the target's.
    Distribution lossesIfWon; ///< Sums to the chance of winning.

    double favorKeptIfWon = 0;

    Distribution losses() const;
};

/// What the target loses, counting a miss as no losses.
Casualties casualtiesOf(const Shot &shot, const Fighter &target);

/// The models added by those of the supporting units that pass their Quality checks.
Distribution linkedSupport(const Fighter &shooter, const QList<int> &unitSizes);

/// \a bonus is added to the shooters' score.
Shot shoot(const Fighter &shooter, const Fighter &target, const Distribution &bonus, ShotChecks ruling);

} // namespace fyrd::brytenwalda
