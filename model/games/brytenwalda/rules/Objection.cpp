#include "Objection.h"

#include "model/base/Tr.h"

namespace fyrd::brytenwalda {

Refusal refusalFor(const Objection &objection, LengthUnit unit, const Obstacle &obstacle)
{
    const auto measured = [&](const QString &text) {
        return text.arg(formatDistance(objection.measured, unit, objection.limit),
                        formatDistance(objection.limit, unit));
    };
    using enum Objection::Reason;
    switch (objection.reason) {
    case Untrained: return {Tr::tr("These troops can't be given that order."), "giving-orders"};
    case Forbidden: return {Tr::tr("A special rule forbids that order."), "effects"};
    case Burdened: return {Tr::tr("It can't march or charge with what it is carrying."), "tokens"};
    case BeyondSight: return {measured(Tr::tr("Out of sight: %1 away, and a special rule allows %2.")), "effects"};
    case NoMissiles: return {Tr::tr("The defender has no missile weapons to shoot with."), "charge-reactions"};
    case OnlyCavalryShootsAndFlees: return {Tr::tr("Only cavalry may shoot and flee."), "charge-reactions"};
    case Fleeing: return {Tr::tr("A fleeing unit takes no order but Halt."), "fleeing"};
    case Pinned: return {Tr::tr("A pinned unit can't move."), "pinned"};
    case InShieldwall: return {Tr::tr("A unit can't march or charge in a shieldwall."), "shieldwall"};
    case InMelee: return {Tr::tr("The unit is already in melee."), "turn-sequence"};
    case NotInMelee: return {Tr::tr("Only a unit in melee can move back."), "move-back"};
    case OutOfCommand:
        return {measured(Tr::tr("Out of command: %1 from the chieftain, whose orders reach %2.")), "giving-orders"};
    case OutOfReach:
        return {measured(Tr::tr("Out of reach: it would have to run %1, and a charge reaches %2.")), "charge"};
    case OutOfRange: return {measured(Tr::tr("Out of range: %1 away, and the weapons reach %2.")), "line-of-sight"};
    case Unseen: return {Tr::tr("No line of sight: blocked by %1.").arg(obstacle.title), "line-of-sight"};
    case TargetInMelee: return {Tr::tr("The target is in melee."), "line-of-sight"};
    case Pikemen: return {Tr::tr("Cavalry may not charge pikemen."), "pikemen"};
    case GroundInTheWay: return {Tr::tr("No unit charges through %1.").arg(obstacle.title), obstacle.article};
    case EnemyInTheWay: return {Tr::tr("No unit charges through %1.").arg(obstacle.title), "charge"};
    case NoRoomToTurn: return {Tr::tr("It is too near its target to turn and face it."), "charge"};
    case NoRoomToLand: return {Tr::tr("There is no room for it where it would meet its target."), "charge"};
    }
    return {};
}

} // namespace fyrd::brytenwalda
