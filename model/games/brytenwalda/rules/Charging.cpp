#include "Charging.h"

#include "Command.h"
#include "Sight.h"

namespace fyrd::brytenwalda {

std::optional<Objection> objectionToReaction(const Combatant &target, Reaction reaction)
{
    if (shoots(reaction) && !target.shoots())
        return Objection{Objection::Reason::NoMissiles};
    if (reaction == Reaction::ShootAndFlee && !target.rides())
        return Objection{Objection::Reason::OnlyCavalryShootsAndFlees};
    return std::nullopt;
}

std::optional<Objection> objectionToCharge(const Combatant &charger, const Combatant &target)
{
    if (charger.rides() && target.has(Talent::Pikemen))
        return Objection{Objection::Reason::Pikemen};
    if (charger.shieldwall)
        return Objection{Objection::Reason::InShieldwall};
    return std::nullopt;
}

Move chargeMove(const Formation &charger, const Formation &target)
{
    const Ray line = Ray::between(charger.centre(), target.centre());
    const Box turned = charger.box.placed(line.from, line.direction);
    const double length = line.length - turned.contactDistance(target.box, line.direction);
    return {turned.movedTo(line.at(std::max(0.0, length))), length};
}

std::optional<double> fatalFlight(const Position &position, const Combatant &charger, const Formation &target,
                                  double distance, QPointF heading, Reaction reaction)
{
    const std::optional<Move> flight
        = planMove(position, target, Gait::Flight, heading, flightFromCharge(target, reaction));
    if (!flight)
        return 0;
    return flight->leavesTable || chargeReaches(charger, distance + flight->length) ? std::optional(flight->length)
                                                                                    : std::nullopt;
}

std::optional<Objection> objectionToCharge(const Position &position, const Formation &charger, const Formation &target)
{
    using enum Objection::Reason;
    if (const auto unable = objectionToOrder(charger, OrderKind::Charge))
        return unable;
    const Move move = chargeMove(charger, target);
    if (!chargeReaches(charger, move.length))
        return Objection{OutOfReach, move.length, reachOf(charger, Gait::Charge)};
    if (const auto forbidden = objectionToCharge(charger, target))
        return forbidden;
    if (const auto unseen = objectionToDistance(charger, target))
        return unseen;
    if (move.length < -tolerance)
        return Objection{NoRoomToTurn};

    const Ray path{charger.centre(), move.to.ahead(), std::max(0.0, move.length)};
    for (const Patch &patch : position.ground.patches) {
        if (bars(patch.going, charger, Gait::Charge) && patch.area.entryOf(path) != never)
            return Objection{.reason = GroundInTheWay, .obstacle = patch.piece};
    }
    for (const Formation &other : position.units) {
        if (other.isEnemyOf(charger) && &other != &target && other.box.entryOf(path) != never)
            return Objection{.reason = EnemyInTheWay, .obstacle = position.indexOf(other)};
    }
    if (!sees(position, charger, target))
        return Objection{Unseen};
    if (!isLegalPlace(position, charger, move.to))
        return Objection{NoRoomToLand};
    return std::nullopt;
}

const Formation *nearestCharge(const Position &position, const Formation &charger)
{
    // Turning can bring a unit's front nearer to its target than any part of it was.
    const double reach = reachOf(charger, Gait::Charge) + charger.box.radius();
    return position.nearestEnemy(
        charger, reach, [&](const Formation &target) { return !objectionToCharge(position, charger, target); });
}

} // namespace fyrd::brytenwalda
