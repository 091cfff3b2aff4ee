#pragma once

#include "Movement.h"
#include "Objection.h"

namespace fyrd::brytenwalda {

enum class Reaction { Stand, Flee, Shoot, ShootAndFlee };
inline constexpr EnumIds<Reaction, 4> reactionIds{{"stand", "flee", "shoot", "shoot-and-flee"}};

constexpr bool shoots(Reaction reaction)
{
    return reaction == Reaction::Shoot || reaction == Reaction::ShootAndFlee;
}
constexpr bool stays(Reaction reaction)
{
    return reaction == Reaction::Stand || reaction == Reaction::Shoot;
}
std::optional<Objection> objectionToReaction(const Combatant &target, Reaction reaction);
/// How far a target runs from a charge.
inline double flightFromCharge(const Combatant &target, Reaction reaction)
{
    return reaction == Reaction::ShootAndFlee ? target.profile.movement : target.profile.doubleMove();
}
/// Whether a charge goes far enough. For a target that has fled, \a distance includes what it really ran.
inline bool chargeReaches(const Combatant &charger, double distance)
{
    return distance <= charger.profile.doubleMove() + tolerance;
}

/// What forbids a charge between these two, wherever they stand.
std::optional<Objection> objectionToCharge(const Combatant &charger, const Combatant &target);

/// The charger turned towards its target, and moved along the line of centres until they touch. The length is negative
/// if turning would make them overlap.
Move chargeMove(const Formation &charger, const Formation &target);
/// Command apart.
std::optional<Objection> objectionToCharge(const Position &position, const Formation &charger, const Formation &target);
/// The same test, made quick for a target that is far off.
inline bool canCharge(const Position &position, const Formation &charger, const Formation &target)
{
    return charger.box.mayBeWithin(target.box, charger.profile.doubleMove())
           && !objectionToCharge(position, charger, target);
}

/// The nearest enemy that it may charge, or null.
const Formation *nearestCharge(const Position &position, const Formation &charger);

} // namespace fyrd::brytenwalda
