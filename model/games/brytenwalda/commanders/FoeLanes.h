#pragma once

#include "Features.h"
#include "model/table/Box.h"

namespace fyrd::brytenwalda {

// The sums for how a unit would stand towards several enemies, done side by side. They are most of a commander's work.
// Lengths are good to about half a centimetre, and gains are in gainUnit.

/// What holds of each enemy wherever the unit goes.
struct FoeLanes {
    Lanes x;
    Lanes y;
    Lanes aheadX;
    Lanes aheadY;
    Lanes halfWidth;
    Lanes halfDepth;
    Lanes movement;
    Lanes reach; ///< How far the enemy could charge; 0 if it couldn't.
    Lanes range; ///< The same for a shot.
    Lanes ridingRange; ///< The same for a ride and then a shot.
    Lanes readiness; ///< This is less than 1 if it may well not obey.
    Lanes threat; ///< What it would gain by a charge.
    Lanes threatOnMarch;
    Lanes fire; ///< What it would gain by a shot.
    Lanes fireAtShieldwall;
    Lanes ownReach; ///< How far the unit could charge it.
    Lanes gain; ///< What the unit would gain by that.
    Lanes shotGain;
    Lanes nextX; ///< Where its errand takes it next.
    Lanes nextY;
    Lanes stake; ///< That of the errand.
};

/// How a rectangle lies to each enemy.
struct Spacings {
    Lanes headingX;
    Lanes headingY;
    Lanes gap;
    Lanes ownTravel; ///< How far a charge at the enemy would go.
    Lanes foesTravel;
};

void measure(Spacings &spacings, const Box &place, const FoeLanes &foes);

/// What the ground and the other units do to an attack.
struct Lie {
    Lanes isSeen;
    Lanes ownChance; ///< The chance that they allow the unit's charge.
    Lanes foesChance;
    Lanes uphill; ///< This is -1 if the enemy is.
    Lanes isOpponent;
};

/// What the unit's posture does to one.
struct Bearing {
    QPointF centre;
    QPointF momentum;
    float movement = 0;
    float range = 0;
    bool isWaiting = false;
    bool isFighting = false;
    bool isMarching = false;
    bool isInShieldwall = false;
    bool isPinned = false;
};

void describe(FeatureLanes<OfFoe> &features, const FoeLanes &foes, const Spacings &spacings, const Lie &lie,
              const Bearing &bearing);

} // namespace fyrd::brytenwalda
