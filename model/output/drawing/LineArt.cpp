#include "LineArt.h"

#include "Scatter.h"
#include "model/scenario/Shapes.h"

namespace fyrd {

namespace {

void paintCrossing(const Canvas &canvas, const Terrain &river, const Crossing &crossing)
{
    const Polyline line(localOutline(river));
    const double along = crossing.at * line.length();
    const QTransform place = placedAt(line.pointAt(along), line.directionAt(along));
    QPainterPath details;
    if (crossing.kind == CrossingKind::Ford) {
        canvas.draw(footprint(river, crossing).path(), canvas.wash({0xdbe3d3}),
                    canvas.pen({0x3b74a0}, 0.9, Qt::DashLine));
        Roller dice(1);
        for (const QPointF &spot :
             scatter(Footprint(cornersOf(centredRect({crossing.width, river.breadth}))), 1.0, 0.6, dice))
            details.addEllipse(spot, 0.26, 0.2);
        canvas.draw(place.map(details), canvas.wash({0xa39c88}), canvas.pen({0x655f50}, 0.6));
        return;
    }
    const QRectF deck = centredRect({crossing.width, river.breadth + 1.2});
    details.addRect(deck);
    canvas.draw(place.map(details), canvas.wash({0xc7a46e}), canvas.pen({0x4b3620}, 0.9));
    QList<QLineF> planks;
    for (const QLineF &plank : hatch(Footprint(cornersOf(deck)), 0.55))
        planks << place.map(plank);
    canvas.stroke(planks, canvas.pen({0x7c5f38}, 0.6));
    canvas.stroke(
        {place.map(QLineF(deck.topLeft(), deck.bottomLeft())), place.map(QLineF(deck.topRight(), deck.bottomRight()))},
        canvas.pen({0x4b3620}, 2.4));
}

/// A band of \a breadth along the course. A flat end that meets the edge at a slant would leave a wedge, so such an end
/// runs on and is trimmed.
QPainterPath bandAlong(const Terrain &course, double breadth, const QRectF &board)
{
    QPolygonF line = localOutline(course);
    const auto runOn = [&](QPointF end, QPointF before) {
        const bool onEdge = board.isValid() && distance(end, nearestOnBorder(board, end)) <= tolerance && end != before;
        return onEdge ? end + (end - before) / distance(end, before) * 2 * course.breadth : end;
    };
    const QPointF source = runOn(line.first(), line.at(1));
    line << runOn(line.last(), line.at(line.size() - 2));
    line.prepend(source);
    const Footprint whole = Footprint::alongLine(line, breadth);
    return (board.isValid() ? whole.intersected(Footprint(cornersOf(board))) : whole).path();
}

void paintRiver(const Canvas &canvas, const Terrain &river, const QRectF &board)
{
    canvas.draw(bandAlong(river, river.breadth, board), canvas.wash(river.deep ? 0x7fb0d4 : 0xa5cde3),
                canvas.pen({0x3b74a0}, 1.3));
    canvas.draw(bandAlong(river, river.breadth * 0.55, board), canvas.wash(river.deep ? 0x3f7cb0 : 0x8cbddb),
                canvas.ink() == Ink::Saving
                    ? canvas.pen(Qt::black, river.deep ? 1.2 : 0.4, river.deep ? Qt::SolidLine : Qt::DashLine)
                    : Qt::NoPen);
    paintCrossings(canvas, river);
}

void paintRoad(const Canvas &canvas, const Terrain &road, const QRectF &board)
{
    canvas.draw(bandAlong(road, road.breadth, board), canvas.wash({0xd8c9a6}), canvas.pen({0x85724a}, 1.1));
    QPen ruts = canvas.pen({0xa8946a}, 0.8);
    ruts.setDashPattern({9, 4});
    canvas.draw(bandAlong(road, road.breadth * 0.4, board), Qt::NoBrush, ruts);
}

/// Frames that follow one another along the course, about \a spacing apart, each with its x axis along it.
QList<QTransform> stationsOn(const Terrain &course, double spacing)
{
    constexpr int most = 1500;
    const Polyline line(localOutline(course));
    const int count = std::clamp(qRound(line.length() / spacing), 1, most);
    QList<QTransform> stations;
    for (int i = 0; i < count; ++i) {
        const double along = line.length() * (i + 0.5) / count;
        stations << placedAt(line.pointAt(along), line.directionAt(along));
    }
    return stations;
}

void paintHedge(const Canvas &canvas, const Terrain &hedge)
{
    Roller dice(qChecksum(hedge.id.toUtf8()));
    for (const QTransform &station : stationsOn(hedge, 0.6 * hedge.breadth)) {
        const double radius = hedge.breadth * dice.between(0.42, 0.58);
        QPainterPath bush;
        bush.addEllipse({0, hedge.breadth * dice.between(-0.1, 0.1)}, radius, radius);
        canvas.draw(station.map(bush), canvas.wash(QColor(0x557f40).lighter(qRound(dice.between(90, 120)))),
                    canvas.pen({0x2f4d26}, 0.7));
    }
}

void paintPalisade(const Canvas &canvas, const Terrain &palisade)
{
    canvas.draw(footprint(palisade).path(), canvas.wash({0xc9b78a}), canvas.pen({0x9a8456}, 0.6));
    const double radius = 0.36 * palisade.breadth;
    QPainterPath logs;
    for (const QTransform &station : stationsOn(palisade, 2 * radius))
        logs.addEllipse(station.map(QPointF()), radius, radius);
    logs.setFillRule(Qt::WindingFill);
    canvas.draw(logs, canvas.wash({0xa9793f}), canvas.pen({0x42301c}, 0.8));
}

void paintStoneWall(const Canvas &canvas, const Terrain &wall)
{
    canvas.draw(footprint(wall).path(), canvas.wash({0xcfcbc0}), canvas.pen({0x3a3833}, 1.1));
    QList<QLineF> joints;
    double side = 1;
    for (const QTransform &station : stationsOn(wall, 0.45 * wall.breadth)) {
        side = -side;
        joints << station.map(QLineF(0, 0, 0, side * wall.breadth / 2));
    }
    QPainterPath middle;
    middle.addPolygon(localOutline(wall));
    canvas.draw(middle, Qt::NoBrush, canvas.pen({0x77736a}, 0.8));
    canvas.stroke(joints, canvas.pen({0x77736a}, 0.8));
}

} // namespace

bool paintCourse(const Canvas &canvas, const Terrain &course, TerrainLook look, const QRectF &board)
{
    switch (look) {
    case TerrainLook::Water: paintRiver(canvas, course, board); break;
    case TerrainLook::Road: paintRoad(canvas, course, board); break;
    case TerrainLook::Track:
        canvas.draw(bandAlong(course, course.breadth, board), canvas.wash({0xdccaa0}),
                    canvas.pen({0x9a8456}, 1, Qt::DashLine));
        break;
    case TerrainLook::Hedge: paintHedge(canvas, course); break;
    case TerrainLook::Palisade: paintPalisade(canvas, course); break;
    case TerrainLook::Stones: paintStoneWall(canvas, course); break;
    default: return false;
    }
    return true;
}

void paintCrossings(const Canvas &canvas, const Terrain &river)
{
    for (const Crossing &crossing : river.crossings)
        paintCrossing(canvas, river, crossing);
}

void paintBroadArrow(const Canvas &canvas, const QPolygonF &line, const QColor &colour, bool doubtful)
{
    const Polyline path(line);
    if (path.length() < tolerance)
        return;
    const double head = std::min(2.8, path.length() / 2);
    const QPointF neck = path.pointAt(path.length() - head);
    const QTransform place = placedAt(neck, bearing(neck, line.last()));
    const Footprint point(place.map(QPolygonF({{-0.6 * head, 0}, {0, -head}, {0.6 * head, 0}})));
    const Footprint shaft = Footprint::alongLine(path.section(0, path.length() - 0.8 * head), 0.45 * head);
    QColor fill = doubtful || canvas.ink() == Ink::Saving ? QColor(Qt::white) : colour;
    fill.setAlpha(170);
    canvas.draw(shaft.united(point).path(), fill, canvas.pen(colour.darker(130), 1.2));
}

} // namespace fyrd
