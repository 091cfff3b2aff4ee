#include "Movement.h"

#include "model/engine/ground/Room.h"

#include <algorithm>

namespace fyrd::skirmish {

namespace {

/// The \a fellows move with the unit, and so are never in its way.
double trespass(const Position &position, const Formation &unit, const Box &place, double gap,
                std::span<const int> fellows = {})
{
    for (const Formation &other : position.units) {
        if (!other.isOnTable() || &other == &unit)
            continue;
        const double depth = trespassOn(other.box, unit.box, place, other.side == unit.side ? 0 : gap);
        if (depth > 0 && std::ranges::count(fellows, position.indexOf(other)) == 0)
            return depth;
    }
    return trespassOnGround(position.ground, false, place);
}

/// The least distance from 0 to \a most at which \a trespassAt gives 0; or `never`.
template<typename TrespassAt>
double firstLegal(double most, TrespassAt trespassAt)
{
    // A line that only grazes something gains little by each step, so the least step grows.
    constexpr double growth = 1.25;
    double leastStep = tolerance / 4;
    double distance = 0;
    while (distance <= most) {
        const double depth = trespassAt(distance);
        if (depth == 0)
            return distance;
        distance += std::max(depth + tolerance / 2, leastStep);
        leastStep = std::min(leastStep * growth, 0.25);
    }
    return never;
}

/// The last legal place on \a path, as a distance along it. A unit that has none stays where it is.
double lastLegal(const Position &position, const Formation &unit, const Ray &path, double gap,
                 std::span<const int> fellows = {})
{
    const auto trespassAt = [&](double back) {
        return trespass(position, unit, unit.box.movedTo(path.at(path.length - back)), gap, fellows);
    };
    return std::max(0.0, path.length - firstLegal(path.length, trespassAt));
}

double lengthToEnemies(const Position &position, const Formation &unit, const Ray &path)
{
    double length = path.length;
    for (const Formation &other : position.units) {
        if (other.isEnemyOf(unit) && unit.box.mayBeWithin(other.box, length))
            length = std::min(length, other.box.entryOf(path));
    }
    return length;
}

double lengthOfOwnMove(const Position &position, const Formation &unit, Order order, Ray path,
                       std::span<const int> fellows)
{
    path.from = unit.centre();
    path.length = std::min(path.length, reachOf(position.style, unit, order));
    path.length = lengthWithin(position, unit, path, allowanceOf(position.style, unit, order));
    path.length = lengthToObstacle(position, unit, path);
    path.length = lengthToEnemies(position, unit, path);
    return lastLegal(position, unit, path, position.style.gap, fellows);
}

} // namespace

double lengthWithin(const Position &position, const Formation &unit, const Ray &path, double allowance)
{
    // A wall finds open ground difficult, and difficult ground impassable.
    const bool isWall = position.isInWall(unit);
    const double openCost = isWall ? position.style.difficult : 1;
    double length = path.length;
    Area::Spans rough;
    for (const Patch &patch : position.ground.patches) {
        if (patch.going == Going::Open || patch.going == Going::Defensible || !patch.area.mayBeWithin(path, 0))
            continue;
        if (isWall || bars(patch, path.from)) {
            length = std::min(length, std::max(0.0, patch.area.entryOf(path) - 2 * tolerance));
        } else if (!unit.profile->ignoresDifficult) {
            for (const Area::Span &span : patch.area.spansOf(path))
                rough << span;
        }
    }

    // Pieces may overlap, and the ground that they share is paid for once.
    std::ranges::sort(rough, {}, &Area::Span::enters);
    double gone = 0;
    const auto goTo = [&](double end, double cost) {
        const double stretch = std::clamp(std::min(end, length) - gone, 0.0, std::max(0.0, allowance) / cost);
        gone += stretch;
        allowance -= stretch * cost;
    };
    for (const Area::Span &span : std::as_const(rough)) {
        goTo(span.enters, openCost);
        goTo(span.leaves, position.style.difficult);
    }
    goTo(length, openCost);
    return gone;
}

double lengthToObstacle(const Position &position, const Formation &unit, const Ray &path, const Formation *target)
{
    constexpr double touch = TermLengths::in(LengthUnit::Inch).touch;
    double length = path.length;
    for (const Patch &patch :
         position.style.obstaclesStop ? std::span(position.ground.patches) : std::span<const Patch>()) {
        double touching = patch.going == Going::Defensible ? patch.area.entryOf(path) : never;
        if (touching == never || patch.area.isWithin(unit.box, touch)
            || (target && patch.area.isWithin(target->box, position.style.gap)))
            continue;
        double clear = 0;
        while (touching - clear > tolerance) {
            const double middle = (clear + touching) / 2;
            (patch.area.overlaps(unit.box.movedTo(path.at(middle))) ? touching : clear) = middle;
        }
        length = std::min(length, clear);
    }
    return length;
}

bool isLegalPlace(const Position &position, const Formation &unit, const Box &place)
{
    return trespass(position, unit, place, 0) == 0;
}

double lengthOfMove(const Position &position, const Formation &unit, Order order, QPointF heading, double length)
{
    if (unit.stance != Stance::Wall)
        return lengthOfOwnMove(position, unit, order, {{}, heading, length}, {});
    const Few<int> wall = position.wallOf(unit);
    for (double before = -1; length > 0 && std::exchange(before, length) != length;) {
        for (const int fellow : wall) {
            const double own = lengthOfOwnMove(position, position.units[fellow], order, {{}, heading, length},
                                               {wall.data(), size_t(wall.size())});
            length = own < length - tolerance / 8 ? own : length;
        }
    }
    return length;
}

Retreat retreatOf(const Position &position, const Formation &unit, QPointF heading)
{
    const double allowance = unit.move() / 2;
    Ray path{unit.centre(), heading, allowance / std::min(1.0, position.style.difficult)};
    path.length = lengthWithin(position, unit, path, allowance);
    const double affordable = path.length;
    const bool isBarred = std::ranges::any_of(position.ground.patches, [&](const Patch &patch) {
        return bars(patch, path.from) && patch.area.isEnteredBy({path.from, heading, affordable + 3 * tolerance});
    });
    path.length = lengthToEnemies(position, unit, path);
    if (const double toEdge = distanceToEdge(position.ground.board, unit.box, heading);
        toEdge <= path.length + tolerance)
        return {.length = toEdge, .reachesEdge = true};
    const double length = lastLegal(position, unit, path, 0);
    return {length, isBarred || length < affordable - tolerance};
}

QPointF placeAfterCharge(const Position &position, const Formation &unit, QPointF start)
{
    // Measured from where it began, the charger is owed no leave to stay as near as it is now.
    const Box began = unit.box.movedTo(start);
    const Ray back = Ray::between(unit.centre(), start);
    const double distance = firstLegal(back.length, [&](double gone) {
        const Box place = unit.box.movedTo(back.at(gone));
        for (const Formation &other : position.units) {
            if (const double depth
                = other.isEnemyOf(unit) ? trespassOn(other.box, began, place, position.style.gap) : 0;
                depth > 0)
                return depth;
        }
        return trespass(position, unit, place, 0);
    });
    return distance == never ? start : back.at(distance);
}

} // namespace fyrd::skirmish
