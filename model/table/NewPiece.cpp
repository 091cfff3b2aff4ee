#include "NewPiece.h"

#include "model/base/Numbers.h"
#include "model/scenario/Shapes.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace fyrd {

QPointF tidied(QPointF point)
{
    return {roundedTo(point.x(), 2), roundedTo(point.y(), 2)};
}

Terrain newArea(const TerrainKind &kind, QSizeF size, Roller &dice)
{
    Terrain piece{.kind = kind.id, .shape = kind.shape, .size = size};
    if (kind.shape != Shape::Polygon)
        return piece;

    piece.size = {};
    piece.curved = kind.look != TerrainLook::Crag;
    const int corners = piece.curved ? 8 : 11;
    for (int i = 0; i < corners; ++i) {
        const double angle = 2 * std::numbers::pi * (i + dice.between(-0.2, 0.2)) / corners;
        const double radius = dice.between(0.72, 1);
        piece.nodes << radius * QPointF(size.width() * std::cos(angle), size.height() * std::sin(angle)) / 2;
    }
    stretch(piece, centredRect(size));
    return piece;
}

Terrain newCourse(const TerrainKind &kind, const QPolygonF &nodes)
{
    const bool isBuilt = kind.look == TerrainLook::Stones || kind.look == TerrainLook::Palisade;
    Terrain course{
        .kind = kind.id, .shape = Shape::Course, .nodes = nodes, .curved = !isBuilt, .breadth = kind.size.width()};
    if (kind.going == Going::Water)
        course.crossings << Crossing{};
    return course;
}

void stretch(Terrain &piece, const QRectF &bounds)
{
    piece.centre = placement(piece).map(bounds.center());
    if (!piece.hasNodes()) {
        piece.size = bounds.size();
        return;
    }
    // A curve bulges a little differently once its nodes are stretched, so close in on the size.
    for (int pass = 0; pass < (piece.curved ? 4 : 1); ++pass) {
        const QRectF now = localBounds(piece);
        const auto ratio = [](double wanted, double present) { return present > 0 ? wanted / present : 1; };
        piece.nodes.translate(-now.center());
        piece.nodes = QTransform::fromScale(ratio(bounds.width(), now.width()), ratio(bounds.height(), now.height()))
                          .map(piece.nodes);
    }
    for (QPointF &node : piece.nodes)
        node = {roundedTo(node.x(), 3), roundedTo(node.y(), 3)};
}

bool isClearFor(const Scenario &scenario, const Footprint &ground)
{
    constexpr double elbowRoom = 2.5;
    const Footprint withRoom = ground.grown(elbowRoom);
    const auto covers
        = [&](const Zone &zone) { return !zone.deploys && Footprint::within(zone.outline).overlaps(ground); };
    return std::ranges::none_of(scenario.terrain,
                                [&](const Terrain &other) { return footprint(other).overlaps(withRoom); })
           && std::ranges::none_of(scenario.markers,
                                   [&](const Marker &marker) { return withRoom.contains(marker.position); })
           && std::ranges::none_of(scenario.zones, covers);
}

} // namespace fyrd
