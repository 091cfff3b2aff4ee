#include "Handles.h"

#include "Edits.h"
#include "Field.h"
#include "model/base/Tr.h"
#include "model/counting/Newcomers.h"
#include "model/scenario/Geometry.h"
#include "model/table/Kinds.h"
#include "model/table/NewPiece.h"

namespace fyrd {

namespace {

template<typename Change>
Gesture pieceGesture(const QString &text, const ItemId &id, const Change &change)
{
    return {text, [id, change](Scenario &scenario, const Pointer &pointer) {
                changeShape(scenario, id, [&](Terrain &piece) { change(piece, pointer); });
            }};
}

/// \a side is -1, 0 or 1 along each of the piece's axes. The opposite side stays where it is.
Handle resizeHandle(const Terrain &piece, QPoint side, double offset)
{
    const QRectF bounds = localBounds(piece);
    const QPointF spot = bounds.center() + QPointF(side.x() * bounds.width(), side.y() * bounds.height()) / 2;
    const auto resize = [=](Terrain &resized, const Pointer &pointer) {
        const QPointF local = placement(resized).inverted().map(pointer.at) - offset * QPointF(side);
        const QPointF fixed = 2 * bounds.center() - spot;
        const QPointF wanted
            = pointer.snapping.point({side.x() * (local.x() - fixed.x()), side.y() * (local.y() - fixed.y())});
        const QSizeF size(side.x() == 0 ? bounds.width() : std::clamp(wanted.x(), smallestSide, Board::maxSide),
                          side.y() == 0 ? bounds.height() : std::clamp(wanted.y(), smallestSide, Board::maxSide));
        stretch(resized, centredRect(size, fixed + QPointF(side.x() * size.width(), side.y() * size.height()) / 2));
    };
    return {Handle::Kind::Resize, placement(piece).map(spot + offset * QPointF(side)),
            pieceGesture(Tr::tr("Resize"), piece.id, resize)};
}

Handle nodeHandle(const Terrain &piece, qsizetype index, const QRectF &board)
{
    // A zone has no kind. Its corners, like the ends of a course, are often meant to be on the edge.
    const bool keepsToBoard = piece.isCourse() ? index == 0 || index == piece.nodes.size() - 1 : piece.kind.isEmpty();
    const auto move = [=](Terrain &reshaped, const Pointer &pointer) {
        const QPointF spot
            = keepsToBoard ? pointer.snapping.pointOrEdge(pointer.at, board, 2 * pointer.reach) : pointer.snapped();
        reshaped.nodes[index] = placement(reshaped).inverted().map(spot);
        if (!reshaped.isCourse())
            recentre(reshaped);
    };
    return {Handle::Kind::Node,
            placement(piece).map(piece.nodes[index]),
            pieceGesture(Tr::tr("Move a node"), piece.id, move),
            {},
            index};
}

/// The handle stands on the bank, so that it never hides a node.
Handle crossingHandle(const Terrain &course, qsizetype index, double reach)
{
    const Polyline line(localOutline(course));
    const auto slide = [=](Terrain &changed, const Pointer &pointer) {
        if (line.length() > 0)
            changed.crossings[index].at
                = std::clamp(qRound(1000 * line.nearestTo(pointer.at) / line.length()) / 1000.0, 0.0, 1.0);
    };
    const double along = course.crossings[index].at * line.length();
    return {Handle::Kind::Crossing,
            placedAt(line.pointAt(along), line.directionAt(along)).map(QPointF(0, -course.breadth / 2 - reach)),
            pieceGesture(Tr::tr("Slide a crossing"), course.id, slide),
            {},
            index};
}

/// Stands off the top of something that reaches \a height above \a pivot when turned by \a angle.
Handle turnHandle(const QList<ItemId> &ids, QPointF pivot, double angle, double height, double reach)
{
    const QTransform place = placedAt(pivot, angle);
    const auto turn = [=](Scenario &scenario, const Pointer &pointer) {
        turnItems(scenario, ids, pointer.snapping.angle(bearing(pivot, pointer.at)) - angle, pivot);
    };
    return {Handle::Kind::Turn,
            place.map(QPointF(0, -height - 5 * reach)),
            {Tr::tr("Turn", "to rotate"), turn},
            place.map(QPointF(0, -height))};
}

/// Stands behind a group, and takes one of its models wherever it is dragged.
Handle modelHandle(const GameSystem &game, const Table::Body &group, double height, double reach)
{
    const QTransform place = placedAt(group.centre(), group.facing);
    const auto split = [&game, id = group.id](Scenario &scenario, const Pointer &pointer) {
        splitOff(game, scenario, id, pointer.at);
    };
    return {Handle::Kind::Model,
            place.map(QPointF(0, height + 3 * reach)),
            {Tr::tr("Take a model out"), split},
            place.map(QPointF(0, height))};
}

QList<Handle> pieceHandles(const Terrain &piece, const QRectF &board, double reach)
{
    QList<Handle> handles;
    for (qsizetype i = 0; i < piece.crossings.size(); ++i)
        handles << crossingHandle(piece, i, reach);
    for (qsizetype i = 0; piece.hasNodes() && i < piece.nodes.size(); ++i)
        handles << nodeHandle(piece, i, board);
    if (piece.isCourse())
        return handles;

    // A small or thin piece has its handles outside it, which leaves something to drag it by.
    const QRectF bounds = localBounds(piece);
    const double offset = piece.hasNodes() || std::min(bounds.width(), bounds.height()) < 5 * reach ? 1.5 * reach : 0;
    for (const QPoint side : {QPoint(-1, -1), {1, -1}, {1, 1}, {-1, 1}, {-1, 0}, {1, 0}, {0, -1}, {0, 1}}) {
        if (!piece.hasNodes() || side.manhattanLength() == 2)
            handles << resizeHandle(piece, side, offset);
    }
    return handles << turnHandle({piece.id}, piece.centre, piece.rotation, -bounds.top(), reach);
}

} // namespace

QList<Handle> handlesOf(const Table &table, const Scenario &shown, const QList<ItemId> &selection, double reach)
{
    QList<ItemId> free = selection;
    free.removeIf([&](const ItemId &id) { return isLocked(shown, id) || !positionOf(shown, id); });
    if (free.size() > 1) {
        const QPointF pivot = middleOf(shown, free);
        double top = pivot.y();
        for (const ItemId &id : std::as_const(free))
            top = std::min(top, table.groundOf(id).bounds().top());
        return {turnHandle(free, pivot, 0, pivot.y() - top, reach)};
    }
    if (const std::optional<Terrain> piece = shapeOf(shown, free.value(0)))
        return pieceHandles(*piece, shown.board.rect(), reach);
    const Table::Body *body = findById(table.bodies, free.value(0));
    if (!body)
        return {};
    const double height = formationSize(*body, body->type.base).height() / 2;
    QList<Handle> handles{turnHandle(free, body->centre(), body->facing, height, reach)};
    if (canSplit(*table.game, shown, body->id))
        handles << modelHandle(*table.game, *body, height, reach);
    return handles;
}

Gesture moveGesture(const Scenario &shown, const QList<ItemId> &ids, const ItemId &grabbed, QPointF start)
{
    // A river's middle shifts as it bends, so it moves by whole steps instead.
    const Terrain *piece = findById(shown.terrain, grabbed);
    const QPointF anchor = piece && piece->isCourse() ? QPointF() : positionOf(shown, grabbed).value_or(start);
    return {Tr::tr("Move"), [=](Scenario &scenario, const Pointer &pointer) {
                moveItems(scenario, ids, pointer.snapping.point(anchor + pointer.at - start) - anchor);
            }};
}

Handle labelHandle(const Table &table, const ItemId &id, const QRectF &place, std::optional<QPointF> grip)
{
    const QPointF held = grip.value_or(QPointF(place.left(), place.center().y()));
    const Terrain *piece = findById(table.pieces, id); // The attacker may have swapped the piece.
    const QPointF middle
        = piece ? middleOf(*piece) : positionOf(table.scenario, id).value_or(table.groundOf(id).bounds().center());
    const auto move = [=](Scenario &scenario, const Pointer &pointer) {
        scenario.labelOffsets[id] = tidied(pointer.at - held + place.center() - middle);
    };
    return {Handle::Kind::Label, held, {Tr::tr("Move a label"), move}};
}

QList<ItemId> itemsAt(const Table &table, QPointF point, double reach)
{
    const auto touches = [&](const Footprint &ground) {
        return withMargin(ground.bounds(), reach).contains(point) && ground.distanceTo(point) <= reach / 2;
    };
    QList<ItemId> ids;
    QList<ItemId> borders;
    for (const Table::Region &region : table.scenario.battle ? QList<Table::Region>() : table.regions) {
        if (touches(region.ground))
            (region.ground.grown(-reach / 2).contains(point) ? ids : borders).prepend(region.id);
    }
    for (const Table::Piece &ghost : table.ghosts) {
        // A battle shows no ghosts.
        if (!table.scenario.battle && !findById(table.pieces, ghost.id) && touches(ghost.ground))
            ids.prepend(ghost.id);
    }
    for (const Table::Piece &piece : table.pieces) {
        if (touches(piece.ground))
            ids.prepend(piece.id);
    }
    ids = borders + ids;
    for (const Table::Entry &entry : table.entries) {
        const auto isHit = [&](const QLineF &arrow) {
            return distance(nearestOnSegment(arrow, point), point) <= Table::markerSize / 2 + reach;
        };
        if (std::ranges::any_of(entry.arrows, isHit))
            ids = entry.units + ids;
    }
    for (const Table::Body &body : table.bodies) {
        if (touches(body.ground))
            ids.prepend(body.id);
    }
    for (const Marker &marker : table.scenario.markers) {
        if (marker.line.isEmpty()
                ? distance(marker.position, point) <= MarkerKind::sizeOf(kindOf(*table.game, marker).look) / 2 + reach
                : touches(table.groundOf(marker.id)))
            ids.prepend(marker.id);
    }
    return ids;
}

QList<ItemId> itemsWithin(const Table &table, const QRectF &band)
{
    const Footprint area(cornersOf(band));
    QList<ItemId> ids;
    for (const Table::Piece &piece : table.pieces) {
        if (!piece.locked && band.contains(piece.ground.bounds()))
            ids << piece.id;
    }
    for (const Table::Region &region : table.regions) {
        if (!region.locked && !table.scenario.battle && band.contains(region.ground.bounds()))
            ids << region.id;
    }
    for (const Marker &marker : table.scenario.markers) {
        if (!marker.locked && band.contains(marker.position))
            ids << marker.id;
    }
    for (const Table::Body &body : table.bodies) {
        if (!body.locked && area.overlaps(body.ground))
            ids << body.id;
    }
    return ids;
}

} // namespace fyrd
