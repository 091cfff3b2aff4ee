#include "Movement.h"

#include "Command.h"
#include "model/engine/ground/Room.h"

namespace fyrd::brytenwalda {

namespace {

constexpr double stepBack = 0.1;

double trespass(const Position &position, const Formation &unit, const Box &place, bool standsOff,
                const Formation *ignored = nullptr)
{
    for (const Formation &other : position.units) {
        if (!other.isOnTable() || &other == &unit || &other == ignored)
            continue;
        const double clearance = standsOff && other.side != unit.side ? standOff : 0;
        if (const double depth = trespassOn(other.box, unit.box, place, clearance); depth > 0)
            return depth;
    }
    return trespassOnGround(position.ground, unit.rides(), place);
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
