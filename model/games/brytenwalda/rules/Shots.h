#pragma once

#include "Objection.h"
#include "Position.h"

namespace fyrd::brytenwalda {

// What each side adds to its die in a shot.
inline int shootingScore(const Combatant &shooter)
{
    return shooter.models + shooter.profile.quality;
}
inline int targetScore(const Combatant &target)
{
    return target.models + target.heroes.total() + target.profile.quality;
}
/// Added to the score of a shot at chargers.
inline constexpr int reactionPenalty = -1;

inline int defenceAgainstShots(const Combatant &target)
{
    return target.profile.defence + target.effects.defence + (target.shieldwall ? 1 : 0);
}
/// The Defence checks that a target takes when the shooters score so many \a times over it.
inline int checksAfterShot(const Combatant &target, int times, ShotChecks ruling)
{
    return ruling == ShotChecks::One ? times : losersChecks(target.models, times);
}

/// Whether \a supporter has the weapons to join a shot by \a lead.
inline bool armsAreAlike(const Combatant &lead, const Combatant &supporter)
{
    return lead.profile.range() == supporter.profile.range();
}

/// Doesn't check command.
std::optional<Objection> objectionToShot(const Position &position, const Formation &shooter, const Formation &target);
/// Tests as objectionToShot() does, but is quick for a target that is far off.
inline bool canShoot(const Position &position, const Formation &shooter, const Formation &target)
{
    return shooter.shoots() && shooter.box.mayBeWithin(target.box, shooter.profile.range())
           && !objectionToShot(position, shooter, target);
}

/// The nearest enemy that \a shooter may shoot at, or null.
const Formation *nearestTarget(const Position &position, const Formation &shooter);

} // namespace fyrd::brytenwalda
