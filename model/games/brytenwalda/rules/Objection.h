#pragma once

#include "model/engine/ground/Ground.h"
#include "model/odds/Procedure.h"
#include "model/scenario/Length.h"

namespace fyrd::brytenwalda {

/// Why the rules forbid something. An objection becomes words only if somebody reads it.
struct Objection {
    enum class Reason {
        Untrained,
        Forbidden,
        Burdened,
        BeyondSight,
        NoMissiles,
        OnlyCavalryShootsAndFlees,
        Fleeing,
        Pinned,
        InShieldwall,
        InMelee,
        NotInMelee,
        OutOfCommand,
        OutOfReach,
        OutOfRange,
        Unseen,
        TargetInMelee,
        Pikemen,
        GroundInTheWay,
        EnemyInTheWay,
        NoRoomToTurn,
        NoRoomToLand
    };

    Reason reason;
    double measured = 0; ///< In centimetres, as is the limit.
    double limit = 0;
    int obstacle = -1; ///< The table's piece, or the position's unit, that is in the way.
};

Refusal refusalFor(const Objection &objection, LengthUnit unit = LengthUnit::Centimetre, const Obstacle &obstacle = {});

} // namespace fyrd::brytenwalda
