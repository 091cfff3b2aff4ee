#pragma once

#include "Melee.h"
#include "model/games/brytenwalda/rules/Charging.h"

namespace fyrd::brytenwalda {

inline constexpr double usualChargeDistance = 5;

/// What becomes of a defender that runs. On open ground the distance decides; on a table, so does all that is in the
/// way.
enum class Fate { ByDistance, Escapes, Lost };
inline constexpr EnumIds<Fate, 3> fateIds{{"by-distance", "escapes", "lost"}};

struct Charge {

    double distance = usualChargeDistance;
    Reaction reaction = Reaction::Stand;
    bool orderCheck = true;
    ShotChecks shotChecks = ShotChecks::EveryModel;
    Fate ifFleeing = Fate::ByDistance;
    Fate ifShootingAndFleeing = Fate::ByDistance;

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
