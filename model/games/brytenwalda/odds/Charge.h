#pragma once

#include "Melee.h"
#include "model/games/brytenwalda/rules/Charging.h"

namespace fyrd::brytenwalda {

inline constexpr double usualChargeDistance = 5;

struct Charge {
    static constexpr double unbounded = Board::maxSide;

    double distance = usualChargeDistance;
    Reaction reaction = Reaction::Stand;
    bool orderCheck = true;
    ShotChecks shotChecks = ShotChecks::EveryModel;
    double room = unbounded; ///< A defender that runs this far is stopped and caught, or is off the table.

    /// Whether a defender that runs, as \a how says, is lost.
    bool catches(const Combatant &attacker, const Combatant &defender, Reaction how) const;
};

/// The checks made before any blow is struck.
struct Approach {
    CheckOdds order;
    CheckOdds nerve; ///< The defender's check to stand or shoot.
};

/// Plays the order, the reaction and the first round into \a melee, which must not have begun.
Approach playCharge(Melee &melee, const Fighter &attacker, const Fighter &defender, const Charge &charge);

} // namespace fyrd::brytenwalda
