#include "Edits.h"

#include "Arranging.h"
#include "model/base/JsonReader.h"
#include "model/base/Numbers.h"
#include "model/scenario/Shapes.h"

#include <QSet>

namespace fyrd {

namespace {

Terrain pieceFrom(const Zone &zone)
{
    Terrain piece{.id = zone.id, .shape = Shape::Polygon, .nodes = zone.outline, .locked = zone.locked};
    recentre(piece);
    return piece;
}

void changeAsPiece(Zone &zone, const std::function<void(Terrain &)> &change)
{
    Terrain piece = pieceFrom(zone);
    change(piece);
    zone.outline = placement(piece).map(piece.nodes);
}

/// Passes a zone to \a onPiece, in the form of a piece.
template<typename OnPiece, typename OnMarker, typename OnUnit>
void forEachUnlocked(Scenario &scenario, const QList<ItemId> &ids, OnPiece onPiece, OnMarker onMarker, OnUnit onUnit)
{
    const QSet<ItemId> wanted(ids.begin(), ids.end());
    const auto visit = [&](auto &list, auto change) {
        // By index, so that a list in which nothing changes stays shared with the undo history.
        for (qsizetype i = 0; i < list.size(); ++i) {
            if (!list.at(i).locked && wanted.contains(list.at(i).id))
                change(list[i]);
        }
    };
    visit(scenario.terrain, onPiece);
    visit(scenario.zones, [&](Zone &zone) { changeAsPiece(zone, onPiece); });
    visit(scenario.markers, onMarker);
    for (Force &force : scenario.forces) {
        visit(force.units, [&](Unit &unit) {
            if (unit.isDeployed())
                onUnit(unit);
        });
    }
}

/// Moves items by \a transform, and gives each angle what \a turn makes of it.
template<typename Turn>
void transformItems(Scenario &scenario, const QList<ItemId> &ids, const QTransform &transform, Turn turn)
{
    const auto angle = [&](double degrees) { return normalisedDegrees(roundedTo(turn(degrees), 6)); };
    forEachUnlocked(
        scenario, ids,
        [&](Terrain &piece) {
            if (piece.isCourse()) {
                piece.nodes = transform.map(piece.nodes);
            } else {
                piece.centre = transform.map(piece.centre);
                piece.rotation = angle(piece.rotation);
            }
        },
        [&](Marker &marker) {
            const QPolygonF line = transform.map(marker.line.translated(marker.position));
            marker.position = transform.map(marker.position);
            marker.line = line.translated(-marker.position);
        },
        [&](Unit &unit) {
            unit.position = transform.map(*unit.position);
            unit.facing = angle(unit.facing);
        });
}

/// Returns \a moved, kept on the edge of \a to that matches the edge of \a from on which \a end lay, if any.
QPointF keptOnEdge(QPointF end, QPointF moved, const QRectF &from, const QRectF &to)
{
    const auto near = [](double a, double b) { return std::abs(a - b) <= tolerance; };
    if (near(end.x(), from.left()) || near(end.x(), from.right()))
        return {near(end.x(), from.left()) ? to.left() : to.right(), std::clamp(moved.y(), to.top(), to.bottom())};
    if (near(end.y(), from.top()) || near(end.y(), from.bottom()))
        return {std::clamp(moved.x(), to.left(), to.right()), near(end.y(), from.top()) ? to.top() : to.bottom()};
    return moved;
}

void transformCourse(Terrain &course, const QTransform &transform, const QRectF &from, const QRectF &to)
{
    const QPolygonF before = std::exchange(course.nodes, transform.map(course.nodes));
    course.nodes.first() = keptOnEdge(before.first(), course.nodes.first(), from, to);
    course.nodes.last() = keptOnEdge(before.last(), course.nodes.last(), from, to);
}

template<typename Item>
void restackList(QList<Item> &list, const QSet<ItemId> &ids, Restack how)
{
    const bool upward = how == Restack::ToFront || how == Restack::Forward;
    const auto chosen = [&](const Item &item) { return ids.contains(item.id); };
    if (upward)
        std::ranges::reverse(list);
    if (how == Restack::ToFront || how == Restack::ToBack) {
        std::ranges::stable_partition(list, chosen);
    } else {
        for (qsizetype i = 1; i < list.size(); ++i) {
            if (chosen(list[i]) && !chosen(list[i - 1]))
                list.swapItemsAt(i, i - 1);
        }
    }
    if (upward)
        std::ranges::reverse(list);
}

/// Calls \a visit with the list of terrain, of zones, of markers, and of each force's units.
template<typename Visit>
void forEachList(Scenario &scenario, Visit visit)
{
    visit(scenario.terrain);
    visit(scenario.zones);
    visit(scenario.markers);
    for (Force &force : scenario.forces)
        visit(force.units);
}

} // namespace

bool isLocked(const Scenario &scenario, const ItemId &id)
{
    if (const Terrain *piece = findById(scenario.terrain, id))
        return piece->locked;
    if (const Zone *zone = findById(scenario.zones, id))
        return zone->locked;
    if (const Marker *marker = findById(scenario.markers, id))
        return marker->locked;
    const Unit *unit = scenario.unit(id);
    return unit && unit->locked;
}

std::optional<QPointF> positionOf(const Scenario &scenario, const ItemId &id)
{
    if (const Terrain *piece = findById(scenario.terrain, id))
        return middleOf(*piece);
    if (const Zone *zone = findById(scenario.zones, id))
        return zone->outline.boundingRect().center();
    if (const Marker *marker = findById(scenario.markers, id))
        return marker->position;
    const Unit *unit = scenario.unit(id);
    return unit && unit->isDeployed() ? unit->position : std::nullopt;
}

QPointF middleOf(const Scenario &scenario, const QList<ItemId> &ids)
{
    QPolygonF positions;
    for (const ItemId &id : ids) {
        if (const auto position = positionOf(scenario, id))
            positions << *position;
    }
    return positions.boundingRect().center();
}

void moveItems(Scenario &scenario, const QList<ItemId> &ids, QPointF offset)
{
    const QRectF board = scenario.board.rect();
    forEachUnlocked(
        scenario, ids,
        [&](Terrain &piece) {
            if (piece.isCourse())
                transformCourse(piece, QTransform::fromTranslate(offset.x(), offset.y()), board, board);
            else
                piece.centre += offset;
        },
        [&](Marker &marker) { marker.position += offset; }, [&](Unit &unit) { *unit.position += offset; });
}

void turnItems(Scenario &scenario, const QList<ItemId> &ids, double degrees, QPointF pivot)
{
    transformItems(scenario, ids, placedAt(pivot, degrees).translate(-pivot.x(), -pivot.y()),
                   [degrees](double angle) { return angle + degrees; });
}

void mirrorItems(Scenario &scenario, const QList<ItemId> &ids, Qt::Orientation orientation, QPointF pivot)
{
    const bool eastWest = orientation == Qt::Horizontal;
    const QTransform mirror
        = placedAt(pivot, 0).scale(eastWest ? -1 : 1, eastWest ? 1 : -1).translate(-pivot.x(), -pivot.y());
    transformItems(scenario, ids, mirror, [eastWest](double angle) { return (eastWest ? 0 : 180) - angle; });
    // Mirroring either way is this one flip of the piece itself, followed by a turn.
    forEachUnlocked(
        scenario, ids,
        [](Terrain &piece) {
            if (piece.shape == Shape::Polygon)
                piece.nodes = QTransform::fromScale(-1, 1).map(piece.nodes);
        },
        [](Marker &) {}, [](Unit &) {});
}

void removeItems(Scenario &scenario, const QList<ItemId> &ids)
{
    const QSet<ItemId> wanted(ids.begin(), ids.end());
    QList<ItemId> gone;
    forEachList(scenario, [&](auto &list) {
        list.removeIf([&](const auto &item) {
            const bool goes = !item.locked && wanted.contains(item.id);
            if (goes)
                gone << item.id;
            return goes;
        });
    });
    ungroupItems(scenario, gone);
    for (const ItemId &id : std::as_const(gone))
        scenario.labelOffsets.remove(id);
    if (std::ranges::any_of(scenario.attackerAction.items(), [&](const ItemId &id) { return gone.contains(id); }))
        scenario.attackerAction = {};
}

void withdrawUnits(Scenario &scenario, const QList<ItemId> &ids)
{
    forEachUnlocked(scenario, ids, [](Terrain &) {}, [](Marker &) {}, [](Unit &unit) { unit.position.reset(); });
}

void setLocked(Scenario &scenario, const QList<ItemId> &ids, bool locked)
{
    const QSet<ItemId> wanted(ids.begin(), ids.end());
    forEachList(scenario, [&](auto &list) {
        for (auto &item : list)
            item.locked = wanted.contains(item.id) ? locked : item.locked;
    });
}

void restack(Scenario &scenario, const QList<ItemId> &ids, Restack how)
{
    const QSet<ItemId> wanted(ids.begin(), ids.end());
    forEachList(scenario, [&](auto &list) { restackList(list, wanted, how); });
}

std::optional<Terrain> shapeOf(const Scenario &scenario, const ItemId &id)
{
    if (const Terrain *piece = findById(scenario.terrain, id))
        return *piece;
    if (const Zone *zone = findById(scenario.zones, id))
        return pieceFrom(*zone);
    const Marker *arrow = findById(scenario.markers, id);
    if (!arrow || arrow->line.isEmpty())
        return std::nullopt;
    return Terrain{.id = id,
                   .shape = Shape::Course,
                   .nodes = arrow->line.translated(arrow->position),
                   .curved = true,
                   .locked = arrow->locked};
}

void changeShape(Scenario &scenario, const ItemId &id, const std::function<void(Terrain &)> &change)
{
    if (Terrain *piece = findById(scenario.terrain, id)) {
        change(*piece);
    } else if (Zone *zone = findById(scenario.zones, id)) {
        changeAsPiece(*zone, change);
    } else if (std::optional<Terrain> line = shapeOf(scenario, id)) {
        change(*line);
        Marker &arrow = *findById(scenario.markers, id);
        arrow.position = middleOf(*line);
        arrow.line = line->nodes.translated(-arrow.position);
    }
}

void reshape(Terrain &piece, Shape shape)
{
    if (piece.isCourse() || shape == Shape::Course || shape == piece.shape)
        return;
    const QRectF bounds = localBounds(piece);
    piece.centre = placement(piece).map(bounds.center());
    piece.curved = shape == Shape::Polygon && piece.shape == Shape::Ellipse;
    piece.size = shape == Shape::Polygon ? QSizeF() : bounds.size().expandedTo({smallestSide, smallestSide});
    piece.nodes = shape == Shape::Polygon && !piece.curved ? cornersOf(centredRect(bounds.size())) : QPolygonF();
    for (int i = 0; piece.curved && i < 8; ++i)
        piece.nodes << QTransform::fromScale(bounds.width() / 2, bounds.height() / 2).rotate(45 * i).map(QPointF(1, 0));
    piece.shape = shape;
}

void insertNode(Terrain &piece, QPointF point)
{
    if (piece.nodes.size() >= JsonReader::maxPoints)
        return;
    const QPointF local = placement(piece).inverted().map(point);
    qsizetype nearest = 0;
    double shortest = qInf();
    for (qsizetype i = 0; i < piece.nodes.size() - (piece.isCourse() ? 1 : 0); ++i) {
        const QLineF stretch(piece.nodes[i], piece.nodes[(i + 1) % piece.nodes.size()]);
        if (const double gap = distance(nearestOnSegment(stretch, local), local); gap < shortest) {
            shortest = gap;
            nearest = i;
        }
    }
    piece.nodes.insert(nearest + 1, local);
}

void removeNode(Terrain &piece, qsizetype index)
{
    if (index < piece.nodes.size() && piece.nodes.size() > (piece.isCourse() ? 2 : 3))
        piece.nodes.removeAt(index);
}

void recentre(Terrain &piece)
{
    if (piece.shape != Shape::Polygon)
        return;
    const QPointF middle = localBounds(piece).center();
    piece.centre = placement(piece).map(middle);
    piece.nodes.translate(-middle);
}

void resizeBoard(Scenario &scenario, QSizeF size)
{
    const QRectF before = scenario.board.rect();
    scenario.board.width = size.width();
    scenario.board.depth = size.height();
    for (Terrain &piece : scenario.terrain) {
        if (piece.isCourse())
            transformCourse(piece, {}, before, scenario.board.rect());
    }
}

void changeSetup(const GameSystem &game, Scenario &scenario, const QString &id)
{
    const Setup &before = game.setupOf(scenario);
    const Setup &after = *findById(game.catalogue().setups, id);
    const auto carry = [](auto &value, const auto &from, const auto &to) { value = value == from ? to : value; };
    carry(scenario.title, before.name, after.name);
    carry(scenario.turns, before.turns, after.turns);
    carry(scenario.specialRules, before.specialRules, after.specialRules);
    carry(scenario.victory, before.victory, after.victory);
    scenario.setup = id;
}

} // namespace fyrd
