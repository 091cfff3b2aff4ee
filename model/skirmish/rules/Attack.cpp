#include "Attack.h"

#include "model/engine/ground/Room.h"

#include <algorithm>

namespace fyrd::skirmish {

namespace {

/// The line along \a heading until \a charger touches \a target, without turning; if it ever does.
std::optional<Ray> lineToContact(const Box &charger, const Box &target, QPointF heading)
{
    // Two rectangles touch while the side of neither parts them.
    double touches = 0;
    double parts = never;
    for (const QPointF axis : {charger.ahead(), charger.right(), target.ahead(), target.right()}) {
        const double apart = dot(axis, target.centre() - charger.centre());
        const double reach = charger.extent(axis) + target.extent(axis);
        if (const double slope = dot(axis, heading); std::abs(slope) > 1e-9) {
            touches = std::max(touches, apart / slope - reach / std::abs(slope));
            parts = std::min(parts, apart / slope + (reach + tolerance) / std::abs(slope));
        } else if (std::abs(apart) > reach + tolerance) {
            return std::nullopt;
        }
    }
    return touches <= parts ? std::optional(Ray{charger.centre(), heading, touches}) : std::nullopt;
}

bool isLegalLine(const Position &position, const Formation &unit, const Formation &target, const Ray &line)
{
    const auto isInTheWay = [&](const Formation &other) {
        return other.isEnemyOf(unit) && &other != &target && other.box.entryOf(line) != never;
    };
    return line.length <= reachOf(position.style, unit, Order::Charge) + tolerance
           && lengthWithin(position, unit, line, allowanceOf(position.style, unit, Order::Charge))
                  >= line.length - tolerance
           && lengthToObstacle(position, unit, line, &target) == line.length
           && std::ranges::none_of(position.units, isInTheWay)
           && isLegalPlace(position, unit, unit.box.movedTo(line.at(line.length)));
}

/// The lines to the target's corners and the middles of its sides, and those that bring one of the charger's two
/// leading corners to one of the target's.
SmallList<QPointF, 16> slideHeadings(const Box &charger, const Box &target)
{
    SmallList<QPointF, 16> headings;
    for (const Ray &line : linesToOutline(charger.centre(), target))
        headings << line.direction;
    std::array own = charger.corners();
    std::ranges::stable_sort(own, std::greater(),
                             [&](QPointF corner) { return dot(corner, target.centre() - charger.centre()); });
    for (const QPointF corner : target.corners())
        headings << Ray::between(own[0], corner).direction << Ray::between(own[1], corner).direction;
    return headings;
}

} // namespace

bool knows(const Style &style, const Profile &profile, Order order)
{
    const bool hasMissiles = profile.lengthUnder(0, profile.range) > 0
                             || profile.lengthUnder((1ULL << profile.changes.size()) - 1, profile.range) > 0;
    switch (order) {
    case Order::Charge: return style.hasMelee;
    case Order::Shoot: return hasMissiles;
    case Order::MoveAndShoot: return hasMissiles && style.shootsAfterMove;
    case Order::CloseOrder: return profile.mayCloseUp;
    case Order::FormUp:
    case Order::Envelop:
    case Order::BreakRanks: return profile.mayFormWall;
    case Order::Run:
    case Order::PutDown:
    case Order::Stand: break;
    }
    return true;
}

std::optional<Objection> objectionToShot(const Position &position, const Formation &unit, const Box &from,
                                         const Formation &target)
{
    using enum Objection::Reason;
    const double range = unit.range();
    if (range <= 0)
        return Objection{NoMissiles};
    if (isForbidden(unit, Order::Shoot))
        return Objection{Forbidden};
    if (!from.isWithin(target.box, range))
        return Objection{OutOfRange, from.gapTo(target.box), range};
    return sees(position, from, target.box) ? std::nullopt : std::optional(Objection{Unseen});
}

tl::expected<Ray, Objection> chargeLineOf(const Position &position, const Formation &unit, const Formation &target)
{
    using enum Objection::Reason;
    if (!position.style.hasMelee || isForbidden(unit, Order::Charge))
        return tl::unexpected(Objection{Forbidden});
    const double slowing = position.isInWall(unit) ? position.style.difficult : 1;
    if (const double reach = std::min(reachOf(position.style, unit, Order::Charge) / slowing, unit.effects.sight);
        !unit.box.isWithin(target.box, reach))
        return tl::unexpected(Objection{OutOfReach, unit.box.gapTo(target.box), reach});
    if (!sees(position, unit.box, target.box))
        return tl::unexpected(Objection{Unseen});

    const QPointF straight = Ray::between(unit.centre(), target.centre()).direction;
    if (const std::optional<Ray> line = lineToContact(unit.box, target.box, straight);
        line && isLegalLine(position, unit, target, *line))
        return *line;
    std::optional<Ray> best;
    for (const QPointF heading : slideHeadings(unit.box, target.box)) {
        const std::optional<Ray> line = lineToContact(unit.box, target.box, heading);
        if (line && (!best || isBetterSlide(*line, *best, straight)) && isLegalLine(position, unit, target, *line))
            best = line;
    }
    if (!best)
        return tl::unexpected(Objection{NoWay});
    return *best;
}

void readGround(Attack &attack, const Position &position, const Formation &unit, QPointF from, const Formation &target,
                const Box &at)
{
    const bool isOwnHigh = standsOnHill(position.ground, unit, from);
    const bool isTargetHigh = standsOnHill(position.ground, target, at.centre());
    attack.actor.uphill = isOwnHigh && !isTargetHigh;
    attack.target.uphill = isTargetHigh && !isOwnHigh;
    // An obstacle that would stop a move also shelters its holder from a charger who climbs it.
    attack.cover
        = hasCover(position, target, at, from)
          || (position.style.obstaclesStop && charges(attack.order) && hasCover(position, target, at, unit.centre()));
}

} // namespace fyrd::skirmish
