#pragma once

#include "Fighter.h"

namespace fyrd::brytenwalda {

struct Shot {
    double misses = 0; ///< The shooters' score was no higher than the target's.
    Distribution lossesIfWon; ///< Its total is the chance of winning.

    double favorKeptIfWon = 0;

    Distribution losses() const;
};

/// With the misses.
Casualties casualtiesOf(const Shot &shot, const Fighter &target);

/// What a side adds to its die.
int shootingScore(const Fighter &shooter);
int targetScore(const Fighter &target);
int defenceAgainstShots(const Fighter &target);

/// The models added by those of the supporting units that pass their Quality checks.
Distribution linkedSupport(const Fighter &shooter, const QList<int> &unitSizes);

/// \a bonus is added to the shooters' score.
Shot shoot(const Fighter &shooter, const Fighter &target, const Distribution &bonus, ShotChecks ruling);

} // namespace fyrd::brytenwalda
