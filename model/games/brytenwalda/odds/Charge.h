#pragma once

#include "Melee.h"
#include "model/games/brytenwalda/rules/Charging.h"

namespace fyrd::brytenwalda {

inline constexpr double usualChargeDistance = 5;

struct Charge {
    double distance = usualChargeDistance;
    Reaction reaction = Reaction::Stand;
    bool orderCheck = true;
    ShotChecks shotChecks = ShotChecks::EveryModel;
};

/// The checks made before any blow is struck.
struct Approach {
    CheckOdds order;
    CheckOdds nerve; ///< The defender's, to stand or shoot.
};

/// Plays the order, the reaction and the first round into \a melee, which must not have begun.
Approach playCharge(Melee &melee, const Fighter &attacker, const Fighter &defender, const Charge &charge);

} // namespace fyrd::brytenwalda
