#include "MapPainter.h"

#include "Colours.h"
#include "Scatter.h"
#include "TerrainArt.h"
#include "TokenArt.h"
#include "model/game/GameSystem.h"
#include "model/support/Abridged.h"
#include "model/support/Tr.h"
#include "model/table/Kinds.h"
#include "model/table/Names.h"

namespace fyrd {

namespace {

QPainterPath pathOf(const QRectF &rect)
{
    QPainterPath path;
    path.addRect(rect);
    return path;
}

/// Half way along the longest stretch without a crossing.
QPointF labelSpotOf(const Terrain &course)
{
    QList<double> stops{0, 1};
    for (const Crossing &crossing : course.crossings)
        stops << crossing.at;
    std::ranges::sort(stops);
    qsizetype longest = 0;
    for (qsizetype i = 1; i + 1 < stops.size(); ++i)
        longest = stops[i + 1] - stops[i] > stops[longest + 1] - stops[longest] ? i : longest;
    const Polyline line(localOutline(course));
    return line.pointAt(line.length() * (stops[longest] + stops[longest + 1]) / 2);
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

/// With its heroes' stars, which stand on its corners.
QRectF roomOf(const Table::Body &body)
{
    const bool sideways = std::abs(std::cos(qDegreesToRadians(body.facing))) < 0.7;
    const double star = !body.heroes.isEmpty() && sideways ? 0.8 : 0;
    return withMargin(body.ground.bounds(), star);
}

/// Writes each label in the first of its possible places that covers no token or earlier label.
class Labeller {
public:
    Labeller(const Canvas &canvas, const QRectF &board)
        : m_canvas(canvas)
        , m_board(board)
    {
    }

    void avoid(const QRectF &rect) { m_taken << rect; }

    /// \a on allows the label to cover the middle of \a item; \a above is the side to try first.
    void write(const QString &text, const Canvas::Lettering &lettering, const QRectF &item, bool on, bool above = false)
    {
        const QSizeF size = m_canvas.measure(text, lettering);
        const double down = (item.height() + size.height()) / 2 + 1.5 * m_canvas.dot();
        const double across = (item.width() + size.width()) / 2 + 1.5 * m_canvas.dot();
        QList<QPointF> offsets{{0, above ? -down : down}, {0, above ? down : -down}, {across, 0}, {-across, 0}};
        if (on)
            offsets = QList<QPointF>{{0, 0}, {0, item.height() / 3}, {0, -item.height() / 3}} + offsets;

        QRectF best;
        double leastCovered = qInf();
        for (const QPointF &offset : std::as_const(offsets)) {
            const QRectF place = keptOnBoard(centredRect(size, item.center() + offset), item);
            if (const double covered = coveredBy(place); covered < leastCovered) {
                leastCovered = covered;
                best = place;
            }
        }
        avoid(best);
        m_canvas.write(best.center(), text, lettering);
    }

private:
    QRectF keptOnBoard(const QRectF &place, const QRectF &item) const
    {
        if (!m_board.contains(item.center()))
            return place;
        return place.translated(
            std::max(0.0, m_board.left() - place.left()) + std::min(0.0, m_board.right() - place.right()),
            std::max(0.0, m_board.top() - place.top()) + std::min(0.0, m_board.bottom() - place.bottom()));
    }

    double coveredBy(const QRectF &place) const
    {
        double area = 0;
        for (const QRectF &taken : m_taken) {
            const QRectF shared = taken & place;
            area += shared.width() * shared.height();
        }
        return area;
    }

    const Canvas &m_canvas;
    QRectF m_board;
    QList<QRectF> m_taken;
};

} // namespace

QHash<ItemId, QString> tagsOf(const Table &table)
{
    QHash<ItemId, QString> tags;
    for (const Terrain &piece : table.pieces)
        tags.insert(piece.id, QString::number(tags.size() + 1));
    for (const Marker &marker : table.scenario.markers) {
        if (kindOf(*table.game, marker).look != MarkerLook::Text)
            tags.insert(marker.id, QString::number(tags.size() + 1));
    }
    for (const Force &force : table.scenario.forces) {
        for (qsizetype i = 0; i < force.units.size(); ++i)
            tags.insert(force.units[i].id, nameOf(force.role).left(1) + QString::number(i + 1));
    }
    return tags;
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
}

bool MapPainter::isVisible(const QRectF &bounds) const
{
    constexpr double decoration = 2; // crowns, bridges and stars reach a little past an outline
    return !m_options.visible.isValid() || m_options.visible.intersects(withMargin(bounds, decoration));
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
        if (dice.chance(0.6) && isVisible({tuft, tuft}))
            grass << QLineF(-0.12, 0, -0.3, -0.35).translated(tuft) << QLineF(0, 0, 0, -0.48).translated(tuft)
                  << QLineF(0.12, 0, 0.3, -0.35).translated(tuft);
    }
    m_canvas.stroke(grass, m_canvas.pen({0xb4be88}, 0.8));
}

void MapPainter::paintPiece(const Table::Piece &piece) const
{
    if (!isVisible(piece.ground.bounds()))
        return;
    constexpr qsizetype mostNodes = 500;
    if (m_crowded || piece.nodes.size() > mostNodes)
        paintPlainTerrain(m_canvas, piece.ground, piece.type);
    else
        paintTerrain(m_canvas, piece, piece.type.look, m_board);
    if (m_table.isObjective(piece))
        m_canvas.draw(piece.ground.grown(0.7).path(), Qt::NoBrush, m_canvas.pen({0xb8860b}, 2, Qt::DashDotLine));
}

void MapPainter::paintZone(const Zone &zone) const
{
    QColor colour = zone.role ? colourOf(*zone.role) : QColor(0x6b4d94);
    const QPen border = m_canvas.pen(colour, 1,
                                     zone.role == Role::Attacker ? Qt::DashLine
                                     : zone.role                 ? Qt::DashDotLine
                                                                 : Qt::DotLine);
    colour.setAlpha(m_canvas.ink() == Ink::Saving ? 0 : 22);
    m_canvas.draw(pathOf(zone.rect), colour, border);
    if (m_options.labels == MapOptions::Labels::None)
        return;

    // Along the zone's left end, where units seldom stand.
    const bool wide = zone.rect.width() > 1.5 * zone.rect.height();
    const Canvas::Lettering lettering{.colour = border.color(), .size = 10};
    const QSizeF size = m_canvas.measure(zone.label, lettering);
    if (wide && size.width() <= 1.1 * zone.rect.height())
        m_canvas.write({zone.rect.left() + size.height() * 0.65, zone.rect.center().y()}, zone.label, lettering, -90);
    else
        m_canvas.write(zone.rect.topLeft() + QPointF(size.width() / 2, size.height() * 0.65), zone.label, lettering);
}

void MapPainter::paintGuides() const
{
    for (const Zone &zone : m_table.zones)
        paintZone(zone);
    if (m_table.game->setupRules()) {
        const QPointF middle = m_board.center();
        QPen pen = m_canvas.pen(QColor(0x4a, 0x44, 0x2e, 130), 0.9);
        pen.setDashPattern({9, 6});
        m_canvas.stroke({{middle.x(), 0, middle.x(), m_board.bottom()}, {0, middle.y(), m_board.right(), middle.y()}},
                        pen);
    }
    for (const Marker &marker : m_table.scenario.markers) {
        if (const double radius = kindOf(*m_table.game, marker).ring; radius > 0) {
            const Footprint ring(ellipsePolygon({2 * radius, 2 * radius}).translated(marker.position));
            m_canvas.draw(ring.intersected(Footprint(cornersOf(m_board))).path(), Qt::NoBrush,
                          m_canvas.pen({0x6b4d94}, 1, Qt::DashLine));
        }
    }
    if (m_options.ghosts) {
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
    for (const Table::Body &body : m_table.bodies) {
        if (isVisible(body.ground.bounds()))
            (m_options.unitOutlines ? paintUnitOutline : paintUnit)(m_canvas, body);
    }
    for (const Marker &marker : m_table.scenario.markers) {
        if (isVisible({marker.position, marker.position}))
            paintMarker(m_canvas, marker, kindOf(*m_table.game, marker).look);
    }
    if (m_options.labels != MapOptions::Labels::None)
        paintLabels();
}

void MapPainter::paintLabels() const
{
    constexpr qsizetype longestLabel = 60;
    constexpr qsizetype mostLabels = 400; // beyond this they would only hide the board
    const bool tagged = m_options.labels == MapOptions::Labels::Tags;
    const QHash<ItemId, QString> tags = tagged ? tagsOf(m_table) : QHash<ItemId, QString>();
    const QColor plate = tagged ? QColor(Qt::white) : QColor(0xff, 0xfd, 0xf2, 215);
    const auto shortened = [](const QString &text) { return abridged(text, longestLabel); };
    const auto tokenRect
        = [](const Marker &marker) { return centredRect({Table::markerSize, Table::markerSize}, marker.position); };

    Labeller labeller(m_canvas, m_board);
    for (const Table::Body &body : m_table.bodies.mid(0, mostLabels))
        labeller.avoid(roomOf(body));
    for (const Marker &marker : m_table.scenario.markers.mid(0, mostLabels)) {
        const Canvas::Lettering placeName{
            .plate = marker.secret ? QColor(0xe8, 0xdf, 0xf5, 220) : QColor(), .size = 13, .italic = true};
        const QString text = shortened(marker.label.isEmpty() ? titleOf(*m_table.game, marker) : marker.label);
        const bool isText = kindOf(*m_table.game, marker).look == MarkerLook::Text;
        labeller.avoid(isText ? centredRect(m_canvas.measure(text, placeName), marker.position) : tokenRect(marker));
        if (isText && isVisible({marker.position, marker.position}))
            m_canvas.write(marker.position, text, placeName);
    }

    for (const Table::Body &body : m_table.bodies.mid(0, mostLabels)) {
        const QColor colour = m_canvas.pen(colourOf(body.role).darker(125)).color();
        const bool facesSouth = std::abs(normalisedDegrees(body.facing) - 180) < 80;
        if (isVisible(body.ground.bounds()))
            labeller.write(tagged ? tags[body.id] : shortened(body.title()), {colour, plate, 10, tagged}, roomOf(body),
                           false, facesSouth);
    }
    for (const Marker &marker : m_table.scenario.markers.mid(0, mostLabels)) {
        if (kindOf(*m_table.game, marker).look == MarkerLook::Text || (!tagged && marker.label.isEmpty())
            || !isVisible(tokenRect(marker)))
            continue;
        labeller.write(
            tagged ? tags[marker.id] : shortened(marker.label),
            {.plate = marker.secret && !tagged ? QColor(0xe8, 0xdf, 0xf5, 220) : plate, .size = 10, .bold = tagged},
            tokenRect(marker), false);
    }
    for (const Table::Piece &piece : m_table.pieces.mid(0, mostLabels)) {
        if ((!tagged && piece.label.isEmpty()) || !isVisible(piece.ground.bounds()))
            continue;
        const QRectF spot = piece.isCourse() ? centredRect({piece.breadth, piece.breadth}, labelSpotOf(piece))
                                             : piece.ground.bounds();
        const bool roomy
            = tagged || piece.isCourse() || std::min(localBounds(piece).width(), localBounds(piece).height()) > 6;
        labeller.write(tagged ? tags[piece.id] : shortened(piece.label),
                       {.plate = plate, .size = 11, .bold = tagged, .italic = !tagged}, spot, roomy);
    }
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
