#include "MapPainter.h"

#include "Colours.h"
#include "LineArt.h"
#include "Scatter.h"
#include "TerrainArt.h"
#include "TokenArt.h"
#include "model/base/Tr.h"
#include "model/table/Kinds.h"

namespace fyrd {

namespace {

QPainterPath pathOf(const QRectF &rect)
{
    QPainterPath path;
    path.addRect(rect);
    return path;
}

bool isCrowded(const Table &table)
{
    constexpr double mostGround = 150'000; // square centimetres
    constexpr double mostOfOnePiece = 2'500; // a vast piece is decorated more thinly
    double ground = 0;
    for (const Table::Piece &piece : table.pieces)
        ground += std::clamp(piece.ground.bounds().width() * piece.ground.bounds().height(), 100.0, mostOfOnePiece);
    return ground > mostGround;
}

} // namespace

void paintZoneGround(const Canvas &canvas, const QPainterPath &ground, std::optional<Role> role)
{
    QColor colour = role ? colourOf(*role) : neutralZoneColour;
    const QPen border = canvas.pen(colour, 1,
                                   role == Role::Attacker ? Qt::DashLine
                                   : role                 ? Qt::DashDotLine
                                                          : Qt::DotLine);
    colour.setAlpha(canvas.ink() == Ink::Saving ? 0 : 22);
    canvas.draw(ground, colour, border);
}

MapPainter::MapPainter(const Canvas &canvas, const Table &table, MapOptions options)
    : m_canvas(canvas)
    , m_table(table)
    , m_options(options)
    , m_board(table.scenario.board.rect())
    , m_crowded(isCrowded(table))
{
}

void MapPainter::paintAll() const
{
    paintGround();
    for (const Table::Piece &piece : m_table.pieces)
        paintPiece(piece);
    paintGuides();
    paintTokens();
    paintLabels();
}

void MapPainter::paintGround() const
{
    m_canvas.draw(pathOf(m_board), m_canvas.wash(m_canvas.ink() == Ink::Screen ? QColor(0xe3e6c3) : QColor(0xeff1d9)));
    if (m_canvas.ink() == Ink::Saving)
        return;
    Roller dice(1);
    QList<QLineF> grass;
    for (const QPointF &spot : scatter(Footprint(cornersOf(m_board)), 4.5, 2, dice)) {
        const double drift = dice.between(-1, 1);
        const QPointF tuft = spot + QPointF(drift, dice.between(-1, 1));
        if (dice.chance(0.6) && m_options.mayShow({tuft, tuft}))
            grass << QLineF(-0.12, 0, -0.3, -0.35).translated(tuft) << QLineF(0, 0, 0, -0.48).translated(tuft)
                  << QLineF(0.12, 0, 0.3, -0.35).translated(tuft);
    }
    m_canvas.stroke(grass, m_canvas.pen({0xb4be88}, 0.8));
}

void MapPainter::paintPiece(const Table::Piece &piece) const
{
    if (!m_options.shows(Layer::Terrain) || !m_options.mayShow(piece.ground.bounds()))
        return;
    constexpr qsizetype mostNodes = 500;
    if (m_crowded || piece.nodes.size() > mostNodes)
        paintPlainTerrain(m_canvas, piece.ground, piece.type);
    else
        paintTerrain(m_canvas, piece, piece.type.look, m_board);
    // A road or a track leads to a ford, and must not hide it.
    for (const Table::Piece &river : piece.type.isWay() && !m_crowded ? m_table.pieces : QList<Table::Piece>()) {
        if (river.type.going == Going::Water && river.ground.bounds().intersects(piece.ground.bounds()))
            paintCrossings(m_canvas, river);
    }
    if (m_table.isObjective(piece))
        m_canvas.draw(piece.ground.grown(0.7).path(), Qt::NoBrush, m_canvas.pen({0xb8860b}, 2, Qt::DashDotLine));
}

void MapPainter::paintGrid() const
{
    constexpr double closestLines = 4; // In dots.
    if (m_options.grid < closestLines * m_canvas.dot())
        return;
    m_canvas.stroke(gridLines(m_board, m_options.grid), m_canvas.pen(QColor(0, 0, 0, 80), 0.5));
}

void MapPainter::paintZone(const SetupZone &zone) const
{
    paintZoneGround(m_canvas, pathOf(zone.rect), zone.role);
    if (m_options.labels == MapOptions::Labels::None || !m_options.shows(Layer::Labels))
        return;

    // Along the zone's left end, where units seldom stand.
    const bool wide = zone.rect.width() > 1.5 * zone.rect.height();
    const Canvas::Lettering lettering{
        .colour = m_canvas.pen(zone.role ? colourOf(*zone.role) : neutralZoneColour).color(), .size = 10};
    const QSizeF size = m_canvas.measure(zone.label, lettering);
    if (wide && size.width() <= 1.1 * zone.rect.height())
        m_canvas.write({zone.rect.left() + size.height() * 0.65, zone.rect.center().y()}, zone.label, lettering, -90);
    else
        m_canvas.write(zone.rect.topLeft() + QPointF(size.width() / 2, size.height() * 0.65), zone.label, lettering);
}

void MapPainter::paintGuides() const
{
    paintGrid();
    if (m_options.shows(Layer::Zones)) {
        for (const SetupZone &zone : m_table.setupZones)
            paintZone(zone);
        for (const Table::Region &region : m_table.regions)
            paintZoneGround(m_canvas, region.ground.path(), region.deploys);
    }
    // The middle lines are for placing terrain and forces as the set-up asks.
    if (m_options.shows(Layer::Zones) && !m_table.setupZones.isEmpty()) {
        const QPointF middle = m_board.center();
        QPen pen = m_canvas.pen(QColor(0x4a, 0x44, 0x2e, 130), 0.9);
        pen.setDashPattern({9, 6});
        m_canvas.stroke({{middle.x(), 0, middle.x(), m_board.bottom()}, {0, middle.y(), m_board.right(), middle.y()}},
                        pen);
    }
    for (const Marker &marker : m_table.scenario.markers) {
        if (const double radius = kindOf(*m_table.game, marker).ring; radius > 0 && m_options.shows(Layer::Markers)) {
            const Footprint ring(ellipsePolygon({2 * radius, 2 * radius}).translated(marker.position));
            m_canvas.draw(ring.intersected(Footprint(cornersOf(m_board))).path(), Qt::NoBrush,
                          m_canvas.pen(neutralZoneColour, 1, Qt::DashLine));
        }
    }
    if (m_options.ghosts && m_options.shows(Layer::Terrain)) {
        for (const Table::Piece &ghost : m_table.ghosts) {
            m_canvas.draw(ghost.ground.path(), QColor(255, 255, 255, 50), m_canvas.pen({0x555555}, 1.2, Qt::DashLine));
            const QString text
                = m_table.scenario.attackerAction.remove ? Tr::tr("%1, removed") : Tr::tr("%1 stood here");
            m_canvas.write({middleOf(ghost).x(), ghost.isCourse() ? middleOf(ghost).y() : ghost.ground.bounds().top()},
                           text.arg(ghost.title()),
                           {.colour = {0x555555}, .plate = QColor(255, 255, 255, 190), .size = 10, .italic = true});
        }
    }
    QPen frame = m_canvas.pen({0x3d3826}, 2);
    frame.setJoinStyle(Qt::MiterJoin);
    m_canvas.draw(pathOf(m_board), Qt::NoBrush, frame);
}

void MapPainter::paintTokens() const
{
    if (m_options.shows(Layer::Units)) {
        for (const Table::Entry &entry : m_table.entries) {
            for (const QLineF &arrow : entry.arrows)
                paintBroadArrow(m_canvas, QList{arrow.p1(), arrow.p2()}, colourOf(entry.role),
                                !entry.arrival.isCertain() || !entry.arrival.after.isEmpty());
        }
        for (const Table::Body &body : m_table.bodies) {
            if (m_options.mayShow(body.ground.bounds()))
                (m_options.unitOutlines ? paintUnitOutline : paintUnit)(m_canvas, body);
        }
    }
    for (const Marker &marker : m_table.scenario.markers) {
        if (m_options.shows(Layer::Markers)
            && m_options.mayShow(marker.line.boundingRect().translated(marker.position)))
            paintMarker(m_canvas, marker, kindOf(*m_table.game, marker).look);
    }
}

LabelPlaces MapPainter::paintLabels() const
{
    const bool isLabelled = m_options.labels != MapOptions::Labels::None && m_options.shows(Layer::Labels);
    return isLabelled ? fyrd::paintLabels(m_canvas, m_table, m_options) : LabelPlaces();
}

void MapPainter::paintSurround(const QColor &colour) const
{
    const double dot = m_canvas.dot();
    const double top = m_board.bottom() + 12 * dot;
    const QPen pen(colour, dot);

    double step = 1; // in the unit shown
    for (const double round : {2.0, 5.0, 10.0, 25.0, 50.0}) {
        if (4 * round * centimetresPer(m_options.unit) <= m_board.width() * 0.45)
            step = round;
    }
    const double length = step * centimetresPer(m_options.unit);
    for (int i = 0; i < 4; ++i)
        m_canvas.draw(pathOf({i * length, top, length, 5 * dot}), i % 2 == 0 ? QBrush(colour) : QBrush(), pen);
    for (const int i : {0, 2, 4})
        m_canvas.write({i * length, top + 15 * dot},
                       i == 4 ? formatLength(4 * length, m_options.unit) : QString::number(i * step),
                       {.colour = colour, .size = 10});

    const QTransform place = placedAt({m_board.right() - 9 * dot, top + 9 * dot}, 0).scale(dot, dot);
    for (const double side : {-1.0, 1.0}) {
        QPainterPath half;
        half.addPolygon(QList<QPointF>{{0, -13}, {7 * side, 12}, {0, 6}, {0, -13}});
        m_canvas.draw(place.map(half), side < 0 ? QBrush(colour) : QBrush(), pen);
    }
    m_canvas.write(place.map(QPointF(-17, 1)), Tr::tr("N", "north, on a compass"),
                   {.colour = colour, .size = 13, .italic = true});
}

} // namespace fyrd
