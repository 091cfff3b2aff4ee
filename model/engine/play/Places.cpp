#include "Places.h"

#include "model/engine/ground/Room.h"

#include <QtMath>

#include <algorithm>
#include <cmath>

namespace fyrd {

namespace {

/// Evenly spread centres that keep a box of \a extent wholly in \a zone.
QList<QPointF> spotsIn(const QRectF &zone, QSizeF extent)
{
    constexpr double closest = 1.5;
    constexpr double mostSpots = 600;
    const QSizeF room = zone.size() - extent;
    if (room.width() < 0 || room.height() < 0)
        return {};
    const double step = std::max(closest, std::sqrt(zone.width() * zone.height() / mostSpots));
    const int columns = qCeil(room.width() / step);
    const int rows = qCeil(room.height() / step);
    const auto share = [](int index, int last) { return last == 0 ? 0 : double(index) / last - 0.5; };

    QList<QPointF> spots;
    for (int row = 0; row <= rows; ++row) {
        for (int column = 0; column <= columns; ++column)
            spots << zone.center() + QPointF(room.width() * share(column, columns), room.height() * share(row, rows));
    }
    return spots;
}

/// Faces across the board from the zone; or away from the side's own edge, for a zone in the middle or in a corner.
QPointF facingIn(const CommonField &field, const QRectF &zone, Role side)
{
    const QPointF inward = field.ground.board.center() - zone.center();
    const bool isOnAnAxis = (std::abs(inward.x()) < tolerance) != (std::abs(inward.y()) < tolerance);
    return isOnAnAxis ? inward / lengthOf(inward) : directionOf(facingFrom(field.edges[side]));
}

bool isFitPlace(const CommonField &field, const Armies &armies, int unit, const DeploymentRoom &room, const Box &place)
{
    const UnitFacts &self = armies[unit];
    const auto isWet = [&](const Patch &patch) { return patch.going == Going::Water && patch.area.overlaps(place); };
    const auto isInTheWay = [&](const UnitFacts &other) {
        return other.isOnTable() && &other != &self
               && (trespassOn(other.box, self.box, place, 0) > 0
                   || (other.side != self.side && other.box.isWithin(place, room.fromEnemies)));
    };
    return (!room.outside || !room.outside->overlaps(place))
           && trespassOnGround(field.ground, field.roster[unit].shunsDifficult, place) == 0
           && std::ranges::none_of(field.ground.patches, isWet) && std::ranges::none_of(armies, isInTheWay)
           && (!room.shunned || !room.shunned->isWithin(place, room.fromShunned));
}

} // namespace

std::vector<Box> placesIn(const CommonField &field, const Armies &armies, int unit, const DeploymentRoom &room)
{
    const UnitFacts &self = armies[unit];
    std::vector<Box> places;
    const auto offer = [&](const Box &place) {
        if (isFitPlace(field, armies, unit, room, place))
            places.push_back(place);
    };
    const QPointF ahead = directionOf(facingFrom(field.edges[self.side]));
    for (const int patch : room.cover) {
        const Area &cover = field.ground.patches[patch].area;
        for (const QPointF spot : spotsIn(cover.bounds(), {0, 0})) {
            if (cover.contains(spot))
                offer(self.box.placed(spot, ahead));
        }
    }
    // Scouts use their zone only if there is no cover with room for them.
    for (const QRectF &zone : places.empty() ? room.zones : QList<QRectF>()) {
        // In a narrow zone a unit may only fit sideways.
        const QPointF facing = facingIn(field, zone, self.side);
        const size_t before = places.size();
        for (const double degrees : {0, 90, 45, -45}) {
            const Box turned = self.box.placed({}, turnedBy(facing, directionOf(90 + degrees)));
            for (const QPointF spot :
                 places.size() == before ? spotsIn(zone, turned.bounds().size()) : QList<QPointF>())
                offer(turned.movedTo(spot));
        }
    }
    if (!places.empty()) {
        const QPointF middle = room.zones.value(0, field.ground.board).center();
        std::swap(places.front(), *std::ranges::min_element(
                                      places, {}, [&](const Box &place) { return lengthOf(place.centre() - middle); }));
    }
    return places;
}

std::vector<Box> placesNear(const CommonField &field, const Armies &armies, int unit, const DeploymentRoom &room)
{
    const QRectF &board = field.ground.board;
    const auto gapOf = [&](const Box &place) {
        double gap = room.zones.isEmpty() ? 0 : never;
        for (const QRectF &zone : room.zones)
            gap = std::min(gap, std::max(0.0, overhang(place.bounds(), zone)));
        return gap;
    };
    // A small search is a fine one, so the margin grows only until there is room.
    for (int margin = 2; margin < 4 * Board::maxSide; margin *= 2) {
        DeploymentRoom wider{.fromEnemies = field.lengths.standOff};
        for (const QRectF &zone : room.zones.isEmpty() ? QList{board} : room.zones)
            wider.zones << (withMargin(zone, margin) & board);
        std::vector<Box> places = placesIn(field, armies, unit, wider);
        if (places.empty())
            continue;
        std::erase_if(places, [&, least = gapOf(std::ranges::min(places, {}, gapOf))](const Box &place) {
            return gapOf(place) > least + tolerance;
        });
        return places;
    }
    return {};
}

} // namespace fyrd
