#include "Charging.h"

#include "Command.h"
#include "Sight.h"
#include "model/engine/ground/Room.h"

#include <vector>

namespace fyrd::brytenwalda {

namespace {

Move advanced(const Box &turned, double length)
{
    return {turned.movedTo(turned.centre() + std::max(0.0, length) * turned.ahead()), length};
}

std::optional<Objection> objectionToLine(const Position &position, const Formation &charger, const Formation &target,
                                         const Move &move)
{
    using enum Objection::Reason;
    if (!chargeReaches(charger, move.length))
        return Objection{OutOfReach, move.length, reachOf(charger, Gait::Charge)};
    if (move.length < -tolerance)
        return Objection{NoRoomToTurn};

    const Ray path{charger.centre(), move.to.ahead(), std::max(0.0, move.length)};
    for (const Patch &patch : position.ground.patches) {
        if (bars(patch, charger, Gait::Charge) && patch.area.isEnteredBy(path))
            return Objection{.reason = GroundInTheWay, .obstacle = patch.piece};
    }
    for (const Formation &other : position.units) {
        if (other.isEnemyOf(charger) && &other != &target && other.box.entryOf(path) != never)
            return Objection{.reason = EnemyInTheWay, .obstacle = position.indexOf(other)};
    }
    if (!isLegalPlace(position, charger, move.to))
        return Objection{NoRoomToLand};
    return std::nullopt;
}

/// The lines to the target's corners and the middles of its sides, and those that bring corner to corner.
SmallList<QPointF, 16> slideHeadings(const Box &charger, const Box &target)
{
    SmallList<QPointF, 16> headings;
    const std::array lines = linesToOutline(charger.centre(), target);
    for (size_t i = 0; i < lines.size(); i += 2) {
        const Ray &line = lines[i];
        headings << line.direction << lines[i + 1].direction;
        if (const double sine = charger.halfWidth() / line.length; sine < 1) {
            const double cosine = std::sqrt(1 - sine * sine);
            headings << turnedBy(line.direction, {cosine, sine}) << turnedBy(line.direction, {cosine, -sine});
        }
    }
    return headings;
}

Move moveAlong(QPointF heading, const Formation &charger, const Formation &target)
{
    const Box turned = charger.box.placed(charger.centre(), heading);
    return advanced(turned, turned.travelTo(target.box));
}

bool canSlide(const Position &position, const Formation &charger, const Formation &target)
{
    // No line is shorter than this, whichever way the charger turns.
    const double least = target.box.distanceTo(charger.centre()) - charger.box.radius();
    const auto startsInBarredGround = [&](const Patch &patch) {
        return bars(patch, charger, Gait::Charge) && patch.area.contains(charger.centre());
    };
    return chargeReaches(charger, least) && std::ranges::none_of(position.ground.patches, startsInBarredGround)
           && std::ranges::any_of(slideHeadings(charger.box, target.box), [&](QPointF heading) {
                  return !objectionToLine(position, charger, target, moveAlong(heading, charger, target));
              });
}

/// Of the legal lines besides the straight one, that with the least travel; and of equals, the leftmost.
std::optional<Move> slide(const Position &position, const Formation &charger, const Formation &target)
{
    const QPointF straight = target.centre() - charger.centre();
    const auto isBetter = [&](const Move &move, const Move &best) {
        return isBetterSlide({{}, move.to.ahead(), move.length}, {{}, best.to.ahead(), best.length}, straight);
    };
    std::optional<Move> best;
    for (const QPointF heading : slideHeadings(charger.box, target.box)) {
        const Move move = moveAlong(heading, charger, target);
        if ((!best || isBetter(move, *best)) && !objectionToLine(position, charger, target, move))
            best = move;
    }
    return best;
}

} // namespace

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

Move straightCharge(const Formation &charger, const Formation &target)
{
    const Ray line = Ray::between(charger.centre(), target.centre());
    const Box turned = charger.box.placed(line.from, line.direction);
    return advanced(turned, line.length - turned.contactDistance(target.box, line.direction));
}

std::optional<Move> legalCharge(const Position &position, const Formation &charger, const Formation &target)
{
    const Move straight = straightCharge(charger, target);
    return objectionToLine(position, charger, target, straight) ? slide(position, charger, target) : straight;
}

bool isFlightFatal(const Position &position, const Formation &charger, const Formation &target, QPointF heading,
                   Reaction reaction)
{
    const Move flight = planMove(position, target, Gait::Flight, heading, flightFromCharge(target, reaction))
                            .value_or(Move{target.box});
    std::vector<Formation> units(position.units.begin(), position.units.end());
    Formation &fugitive = units[position.indexOf(target)];
    fugitive.box = flight.to;
    return flight.leavesTable || legalCharge({position.ground, units}, units[position.indexOf(charger)], fugitive);
}

std::optional<Objection> objectionToCharge(const Position &position, const Formation &charger, const Formation &target)
{
    using enum Objection::Reason;
    if (const auto unable = objectionToOrder(charger, OrderKind::Charge))
        return unable;
    // If no slide will do either, the fault of the straight line is the one that a player can see.
    std::optional<Objection> fault = objectionToLine(position, charger, target, straightCharge(charger, target));
    if (fault && canSlide(position, charger, target))
        fault.reset();

    if (fault && fault->reason == OutOfReach)
        return fault;
    if (const auto forbidden = objectionToCharge(charger, target))
        return forbidden;
    if (const auto unseen = objectionToDistance(charger, target))
        return unseen;
    if (fault && fault->reason != NoRoomToLand)
        return fault;
    return sees(position, charger, target) ? fault : Objection{Unseen};
}

const Formation *nearestCharge(const Position &position, const Formation &charger)
{
    // Turning can bring a unit's front nearer to its target than any part of it was.
    const double reach = reachOf(charger, Gait::Charge) + charger.box.radius();
    return position.nearestEnemy(
        charger, reach, [&](const Formation &target) { return !objectionToCharge(position, charger, target); });
}

} // namespace fyrd::brytenwalda
