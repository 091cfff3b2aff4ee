#include "Shapes.h"

#include "model/base/Tr.h"

namespace fyrd {

QPolygonF localOutline(const Terrain &piece)
{
    if (piece.hasNodes())
        return piece.curved ? curveThrough(piece.nodes, !piece.isCourse()) : piece.nodes;
    return piece.shape == Shape::Ellipse ? ellipsePolygon(piece.size) : cornersOf(centredRect(piece.size));
}

QRectF localBounds(const Terrain &piece)
{
    return piece.hasNodes() ? localOutline(piece).boundingRect() : centredRect(piece.size);
}

QTransform placement(const Terrain &piece)
{
    return placedAt(piece.centre, piece.rotation);
}

QPointF middleOf(const Terrain &piece)
{
    if (!piece.isCourse())
        return piece.centre;
    const Polyline line(localOutline(piece));
    return line.pointAt(line.length() / 2);
}

Footprint footprint(const Terrain &piece)
{
    const QPolygonF outline = placement(piece).map(localOutline(piece));
    if (piece.isCourse())
        return Footprint::alongLine(outline, piece.breadth);
    return piece.shape == Shape::Polygon ? Footprint::within(outline) : Footprint(outline);
}

Footprint footprint(const Terrain &course, const Crossing &crossing)
{
    const Polyline line(localOutline(course));
    const double middle = crossing.at * line.length();
    return Footprint::alongLine(line.section(middle - crossing.width / 2, middle + crossing.width / 2), course.breadth);
}

Footprint openWater(const Terrain &course)
{
    Footprint water = footprint(course);
    for (const Crossing &crossing : course.crossings)
        water = water.subtracted(footprint(course, crossing));
    return water;
}

QPolygonF lineOf(const Marker &arrow)
{
    return curveThrough(arrow.line, false).translated(arrow.position);
}

QSizeF formationSize(const Unit &unit, QSizeF base)
{
    return {unit.files() * base.width(), unit.ranks() * base.height()};
}

Footprint footprint(const Unit &unit, QSizeF base)
{
    return Footprint(placedAt(*unit.position, unit.facing).map(cornersOf(centredRect(formationSize(unit, base)))));
}

Quadrant Quadrant::at(const Board &board, QPointF point)
{
    return {point.x() >= board.width / 2, point.y() >= board.depth / 2};
}

QRectF Quadrant::rect(const Board &board) const
{
    return {east ? board.width / 2 : 0, south ? board.depth / 2 : 0, board.width / 2, board.depth / 2};
}

QString Quadrant::name() const
{
    if (south)
        return east ? Tr::tr("south-east") : Tr::tr("south-west");
    return east ? Tr::tr("north-east") : Tr::tr("north-west");
}

} // namespace fyrd
