#pragma once

#include "Melee.h"

namespace fyrd::brytenwalda {

enum class Reaction { Stand, Flee, Shoot, ShootAndFlee };
inline constexpr EnumIds<Reaction, 4> reactionIds{{"stand", "flee", "shoot", "shoot-and-flee"}};

struct Charge {
    double distance = 0;
    Reaction reaction = Reaction::Stand;
    bool orderCheck = true;
    ShotChecks shotChecks = ShotChecks::EveryModel;
};

/// The checks made before any blow is struck.
struct Approach {
    QualityCheck order;
    QualityCheck nerve; ///< The defender's, to stand or shoot.
};

/// Plays the order, the reaction and the first round into \a melee, which must not have begun.
Approach playCharge(Melee &melee, const Fighter &attacker, const Fighter &defender, const Charge &charge);

} // namespace fyrd::brytenwalda
