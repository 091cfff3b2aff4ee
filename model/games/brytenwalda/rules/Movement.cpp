#include "Movement.h"

#include "Command.h"

namespace fyrd::brytenwalda {

namespace {

constexpr double stepBack = 0.1;

// Each of these three gives a distance that a place must at least shift to become legal, or 0 if it is legal. That
// lets a move which has to go back skip the steps that can't succeed.

double trespassOnGround(const Ground &ground, const Formation &unit, const Box &place)
{
    const QPointF offset = place.centre() - ground.board.center();
    const double over = std::max(std::abs(offset.x()) + place.extent({1, 0}) - ground.board.width() / 2,
                                 std::abs(offset.y()) + place.extent({0, 1}) - ground.board.height() / 2);
    if (over > tolerance)
        return over - tolerance;
    for (const Patch &patch : ground.patches) {
        if (const double depth = keepsOut(patch.going, unit.rides()) ? patch.area.intrusionOf(place) : 0; depth > 0)
            return depth;
    }
    return 0;
}

double trespassOn(const Formation &other, const Formation &unit, const Box &place, bool standsOff)
{
    double clearance = standsOff && other.side != unit.side ? standOff : 0;
    if (!place.mayBeWithin(other.box, clearance))
        return 0;
    const double gap = place.gapTo(other.box, clearance);
    if (clearance > 0 && gap < clearance - tolerance)
        clearance
            = std::clamp(unit.box.gapTo(other.box, standOff), 0.0, standOff); // One that is nearer already may stay so.
    return std::max(0.0, clearance - tolerance - gap);
}

double trespass(const Position &position, const Formation &unit, const Box &place, bool standsOff,
                const Formation *ignored = nullptr)
{
    for (const Formation &other : position.units) {
        if (!other.isOnTable() || &other == &unit || &other == ignored)
            continue;
        if (const double depth = trespassOn(other, unit, place, standsOff); depth > 0)
            return depth;
    }
    return trespassOnGround(position.ground, unit, place);
}

/// How far \a box can go before any part of it reaches the board's edge.
double distanceToEdge(const QRectF &board, const Box &box, QPointF heading)
{
    double nearest = never;
    for (const QPointF outward : {QPointF(1, 0), QPointF(-1, 0), QPointF(0, 1), QPointF(0, -1)}) {
        const double room = std::abs(dot(outward, {board.width(), board.height()})) / 2
                            - dot(outward, box.centre() - board.center()) - box.extent(outward);
        if (const double pace = dot(outward, heading); pace > 1e-9)
            nearest = std::min(nearest, std::max(0.0, room) / pace);
    }
    return nearest;
}

} // namespace

bool isLegalPlace(const Position &position, const Formation &unit, const Box &place)
{
    return trespass(position, unit, place, false) == 0;
}

std::optional<Box> reformed(const Position &position, const Formation &unit, QPointF ahead, int front)
{
    const Box place(unit.centre(), ahead, unit.sizeWith(front));
    return trespass(position, unit, place, true) == 0 ? std::optional(place) : std::nullopt;
}

std::optional<Move> planMove(const Position &position, const Formation &unit, Gait gait, QPointF heading, double length)
{
    if (gait == Gait::March && isForbidden(unit, OrderKind::March))
        return std::nullopt;
    Ray path{unit.centre(), heading, std::min(length, reachOf(unit, gait))};
    for (const Patch &patch : position.ground.patches) {
        const double entry = bars(patch, unit, gait) ? patch.area.entryOf(path) : never;
        if (entry == 0)
            return std::nullopt;
        path.length = std::min(path.length, std::max(0.0, entry - 2 * tolerance));
    }
    for (const Formation &other : position.units) {
        if (other.isEnemyOf(unit) && unit.box.mayBeWithin(other.box, path.length))
            path.length = std::min(path.length, other.box.entryOf(path));
    }

    if (gait == Gait::Flight) {
        if (const double toEdge = distanceToEdge(position.ground.board, unit.box, heading);
            toEdge <= path.length + tolerance)
            return Move{unit.box.movedTo(path.at(toEdge)), toEdge, true};
    }
    const QPointF ahead = gait == Gait::March || gait == Gait::Charge ? heading : unit.box.ahead();
    const bool standsOff = gait != Gait::Charge && gait != Gait::Flight;
    for (double steps = 0;;) {
        const double gone = std::max(0.0, path.length - steps * stepBack);
        const Box place = unit.box.placed(path.at(gone), ahead);
        const double depth = trespass(position, unit, place, standsOff);
        if (depth == 0)
            return Move{place, gone};
        if (gone == 0)
            return std::nullopt;
        steps += std::max(1.0, std::ceil(depth / stepBack - 1e-6));
    }
}

int wadingsOn(const Ground &ground, const Ray &path)
{
    int wadings = 0;
    for (const Patch &patch : ground.patches) {
        if (patch.going == Going::Water)
            wadings += int(std::ranges::count_if(patch.area.spansOf(path),
                                                 [](const Area::Span &span) { return span.enters > 0; }));
    }
    return wadings;
}

std::optional<QPointF> pushBack(const Position &position, const Formation &winner, const Formation &loser)
{
    const QPointF step = Ray::between(winner.centre(), loser.centre()).direction * baseOf(loser.rides()).height();
    const auto isPushedInto = [&](const Patch &patch) {
        return patch.isDeep
               && (patch.area.isEnteredBy(Ray::between(loser.centre(), loser.centre() + step))
                   || patch.area.isEnteredBy(Ray::between(winner.centre(), winner.centre() + step)));
    };
    const bool hasRoom = !loser.shieldwall && std::ranges::none_of(position.ground.patches, isPushedInto)
                         && trespass(position, loser, loser.box.movedTo(loser.centre() + step), false, &winner) == 0
                         && trespass(position, winner, winner.box.movedTo(winner.centre() + step), false, &loser) == 0;
    return hasRoom ? std::optional(step) : std::nullopt;
}

} // namespace fyrd::brytenwalda
