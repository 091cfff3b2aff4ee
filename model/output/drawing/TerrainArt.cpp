#include "TerrainArt.h"

#include "LineArt.h"
#include "Scatter.h"

#include <QPolygonF>
#include <QtMath>

#include <cmath>
#include <numbers>
#include <numeric>

namespace fyrd {

namespace {

/// Draws one area. Its details are scattered in its own frame, so they keep their places as it is moved and turned.
class AreaArtist {
public:
    AreaArtist(const Canvas &canvas, const Terrain &piece)
        : m_canvas(canvas)
        , m_toBoard(placement(piece))
        , m_local(piece.isCourse() ? footprint(piece) : Footprint::within(localOutline(piece)))
        , m_rectangular(piece.shape == Shape::Rectangle)
        , m_dice(qChecksum(piece.id.toUtf8()))
    {
    }

    void paint(TerrainLook look)
    {
        switch (look) {
        case TerrainLook::Hill: hill({0xd9cc94}, {0x97793f}); break;
        case TerrainLook::Rocks:
            hill({0xcbc3a4}, {0x786e55});
            boulders();
            break;
        case TerrainLook::Trees: forest(); break;
        case TerrainLook::Reeds: marsh(); break;
        case TerrainLook::Furrows: crops(); break;
        case TerrainLook::Roof: building(); break;
        case TerrainLook::Crag: crag(); break;
        case TerrainLook::Water: lake(); break;
        case TerrainLook::Stones: wall(); break;
        case TerrainLook::Stakes:
        case TerrainLook::Palisade: stakes(); break;
        case TerrainLook::Pits: dotted({0xc9bd96}, {0x4b3b24}, 1.7, 0.45); break;
        case TerrainLook::Boards: ribbed({0xb8463a}, {0x3a1a14}, 2.4); break;
        case TerrainLook::Road:
        case TerrainLook::Track: fill(m_local, {0xdccaa0}, m_canvas.pen({0x9a8456}, 1, Qt::DashLine)); break;
        case TerrainLook::Gully: gully(); break;
        case TerrainLook::Bank: ribbed({0xb59a6c}, {0x5b4524}, 0.6); break;
        case TerrainLook::Bushes: dotted({0xcfd3a0}, {0x7d9450}, 2.6, 0.7); break;
        case TerrainLook::Huts: kraal(); break;
        case TerrainLook::Hedge: dotted({0x9db877}, {0x557f40}, 1, 0.55); break;
        case TerrainLook::Church: church(); break;
        case TerrainLook::Tents: camp(); break;
        case TerrainLook::Shallows: dotted({0xcfe4e6}, {0x8cb8cc}, 1.9, 0.16); break;
        }
    }

private:
    void fill(const Footprint &local, const QColor &colour, const QPen &pen) const
    {
        m_canvas.draw(m_toBoard.map(local.path()), m_canvas.wash(colour), pen);
    }

    void strokeLocal(QList<QLineF> lines, const QPen &pen) const
    {
        for (QLineF &line : lines)
            line = m_toBoard.map(line);
        m_canvas.stroke(lines, pen);
    }

    double narrowest() const { return std::min(m_local.bounds().width(), m_local.bounds().height()); }

    /// Scattered spots, from north to south on the board, so that nearer things are drawn over farther ones.
    QList<QPointF> spots(double spacing, double margin)
    {
        QList<QPointF> points
            = m_toBoard.map(QPolygonF(scatter(m_local, spacing, std::min(margin, narrowest() / 3), m_dice)));
        std::ranges::stable_sort(points, {}, &QPointF::y);
        return points;
    }

    /// The piece's own outline, shrunk towards its middle and roughened a little.
    Footprint contour(double share)
    {
        const double phase = m_dice.between(0, 6);
        Footprint lobes;
        for (QPolygonF ring : m_local.rings()) {
            const QPointF middle = ring.boundingRect().center();
            for (QPointF &point : ring) {
                const double angle = qDegreesToRadians(bearing(middle, point));
                point = middle
                        + (point - middle) * share
                              * (1 + 0.045 * std::sin(3 * angle + phase) + 0.025 * std::sin(5 * angle - phase));
            }
            lobes = lobes.isEmpty() ? Footprint(ring) : lobes.united(Footprint(ring));
        }
        return lobes.intersected(m_local);
    }

    void hill(const QColor &foot, const QColor &line)
    {
        fill(m_local, foot, m_canvas.pen(line, 1.3));
        for (int step = 1; step <= 3; ++step)
            fill(contour(1 - 0.235 * step), foot.darker(100 + 5 * step), m_canvas.pen(line, 0.8));
    }

    void boulders()
    {
        for (const QPointF &spot : spots(2.3, 1.0)) {
            const double size = m_dice.between(0.4, 0.8);
            QPainterPath rock;
            rock.addPolygon(QList<QPointF>{{-1, 0.5}, {-0.7, -0.4}, {-0.1, -0.9}, {0.6, -0.5}, {1, 0.5}, {-1, 0.5}});
            QPainterPath shade;
            shade.addPolygon(QList<QPointF>{{-0.1, -0.9}, {0.6, -0.5}, {1, 0.5}, {0.2, 0.5}});
            const QTransform place = QTransform::fromTranslate(spot.x(), spot.y()).scale(size, size);
            m_canvas.draw(place.map(rock), m_canvas.wash({0xdedbd0}), m_canvas.pen({0x575247}, 0.8));
            m_canvas.draw(place.map(shade), m_canvas.wash({0x98937f}), m_canvas.pen({0x575247}, 0.5));
        }
    }

    void forest()
    {
        static const QPainterPath crown = [] {
            constexpr int lobes = 7;
            const auto at = [](double lobe, double radius) {
                return radius
                       * QPointF(std::cos(2 * std::numbers::pi * lobe / lobes),
                                 std::sin(2 * std::numbers::pi * lobe / lobes));
            };
            QPainterPath path(at(0, 0.84));
            for (int lobe = 0; lobe < lobes; ++lobe)
                path.quadTo(at(lobe + 0.5, 1.25), at(lobe + 1, 0.84));
            return path;
        }();
        fill(m_local, {0x9db877}, m_canvas.pen({0x54763f}, 1));
        for (const QPointF &spot : spots(1.85, 0.85)) {
            const double radius = m_dice.between(0.9, 1.2);
            const QColor green = QColor(0x5f8f48).lighter(qRound(m_dice.between(88, 116)));
            m_canvas.draw(placedAt(spot, m_dice.between(0, 50)).scale(radius, radius).map(crown), m_canvas.wash(green),
                          m_canvas.pen({0x2f4d26}, 0.8));
            QPainterPath light;
            light.addEllipse(spot - QPointF(0.25, 0.28) * radius, 0.42 * radius, 0.36 * radius);
            m_canvas.draw(light, m_canvas.wash(green.lighter(118)));
        }
    }

    void marsh()
    {
        fill(m_local, {0xb3cdb0}, m_canvas.pen({0x4f7d72}, 1, Qt::DashLine));
        QList<QLineF> pools;
        QList<QLineF> reeds;
        for (const QPointF &spot : spots(2.2, 1.0)) {
            pools << QLineF(-0.75, 0.35, 0.75, 0.35).translated(spot) << QLineF(-0.3, 0.62, 0.5, 0.62).translated(spot);
            for (int blade = -2; blade <= 2; ++blade)
                reeds << QLineF(0.12 * blade, 0.3, 0.28 * blade, -0.65 + 0.2 * std::abs(blade)).translated(spot);
        }
        m_canvas.stroke(pools, m_canvas.pen({0x4a86ad}, 1));
        m_canvas.stroke(reeds, m_canvas.pen({0x3c5f35}, 0.9));
    }

    void crops()
    {
        fill(m_local, {0xe9d283}, m_canvas.pen({0x8f7327}, 1.2));
        QPen furrow = m_canvas.pen({0xa98a30}, 1);
        furrow.setDashPattern({5, 2.5});
        strokeLocal(hatch(m_local.grown(-0.4), 0.75), furrow);
    }

    void building()
    {
        const QPen dark = m_canvas.pen({0x42301c}, 1.3);
        if (m_canvas.ink() != Ink::Saving)
            m_canvas.draw(m_toBoard.map(m_local.path()).translated(0.25, 0.3), QColor(0, 0, 0, 45));
        fill(m_local, {0xc9a266}, dark);
        // A hipped roof of thatch: the ridge runs the long way, and on a round house shrinks to a point.
        const QRectF box = m_local.bounds();
        const double hip = narrowest() / 2;
        const QLineF ridge = m_rectangular
                                 ? QLineF(box.topLeft() + QPointF(hip, hip), box.bottomRight() - QPointF(hip, hip))
                                 : QLineF(box.center(), box.center());
        QList<QLineF> thatch;
        for (const QPolygonF &ring : m_local.rings()) {
            const Polyline eaves(QPolygonF(ring) << ring.first());
            const int straws = std::clamp(int(eaves.length() / 0.45), 8, 200);
            for (int i = 0; i < straws; ++i) {
                const QPointF edge = eaves.pointAt(eaves.length() * (i + 0.5) / straws);
                thatch << QLineF(edge, QLineF(edge, nearestOnSegment(ridge, edge)).pointAt(m_dice.between(0.55, 0.95)));
            }
        }
        strokeLocal(thatch, m_canvas.pen({0x8c6a38}, 0.6));
        QList<QLineF> timbers{ridge};
        for (const QPointF &corner : m_rectangular ? cornersOf(box) : QPolygonF())
            timbers << QLineF(corner, nearestOnSegment(ridge, corner));
        strokeLocal(timbers, dark);
    }

    /// Draws a slate roof, with a tower at the west end.
    void church()
    {
        const QPen dark = m_canvas.pen({0x33363d}, 1.3);
        fill(m_local, {0x9aa0ab}, dark);
        strokeLocal(ribs(0.6), m_canvas.pen({0x737a87}, 0.6));
        const QRectF box = m_local.bounds();
        strokeLocal({{box.left(), box.center().y(), box.right(), box.center().y()}}, dark);
        const double side = 0.8 * narrowest();
        const QPointF tower(box.left() + narrowest() / 2, box.center().y());
        fill(Footprint(cornersOf(centredRect({side, side}, tower))).intersected(m_local), {0xddd8c8}, dark);
        const double arm = 0.3 * side;
        strokeLocal({QLineF(0, -arm, 0, arm).translated(tower),
                     QLineF(-0.7 * arm, -0.3 * arm, 0.7 * arm, -0.3 * arm).translated(tower)},
                    m_canvas.pen({0x33363d}, 2));
    }

    void camp()
    {
        fill(m_local, {0xd9cfa5}, m_canvas.pen({0x85724a}, 1, Qt::DashLine));
        for (const QPointF &spot : spots(3.1, 1.5)) {
            QPainterPath tent;
            tent.addPolygon(QList<QPointF>{{-1.15, 0.7}, {0, -1}, {1.15, 0.7}, {-1.15, 0.7}});
            QPainterPath door;
            door.addPolygon(QList<QPointF>{{-0.32, 0.7}, {0, -0.2}, {0.32, 0.7}});
            m_canvas.draw(tent.translated(spot), m_canvas.wash({0xf7f1de}), m_canvas.pen({0x5b4524}, 0.9));
            m_canvas.draw(door.translated(spot), QColor(0x5b4524));
        }
    }

    void crag()
    {
        fill(m_local, {0x9a958a}, m_canvas.pen({0x3f3c36}, 1.4));
        const Footprint top = m_local.grown(-std::min(1.3, narrowest() / 4));
        QList<QLineF> hachures;
        for (const QPolygonF &ring : top.rings()) {
            const Polyline rim(QPolygonF(ring) << ring.first());
            const int count = std::clamp(int(rim.length() / 0.4), 6, 300);
            for (int i = 0; i < count; ++i) {
                const double along = rim.length() * i / count;
                QLineF stroke = QLineF::fromPolar(std::min(1.3, narrowest() / 4) * (i % 2 == 0 ? 0.95 : 0.55),
                                                  90 - rim.directionAt(along));
                hachures << stroke.translated(rim.pointAt(along));
            }
        }
        strokeLocal(hachures, m_canvas.pen({0x3f3c36}, 0.9));
        fill(top, {0xc9c5b8}, m_canvas.pen({0x3f3c36}, 1));
    }

    void lake()
    {
        fill(m_local, {0xa5cde3}, m_canvas.pen({0x3b74a0}, 1.3));
        fill(m_local.grown(-0.7), {0x8cbddb}, m_canvas.pen({0x6ea6c9}, 0.6));
        QPainterPath ripples;
        for (const QPointF &spot : spots(2.8, 1.8)) {
            ripples.moveTo(spot + QPointF(-0.7, 0));
            ripples.quadTo(spot + QPointF(-0.35, 0.35), spot);
            ripples.quadTo(spot + QPointF(0.35, 0.35), spot + QPointF(0.7, 0));
        }
        m_canvas.draw(ripples, Qt::NoBrush, m_canvas.pen({0x3b74a0}, 0.9));
    }

    void wall()
    {
        fill(m_local, {0x77736a}, m_canvas.pen({0x3a3833}, 1.1));
        const Footprint face = m_local.grown(-0.05);
        const QList<QLineF> courses = hatch(face, 0.6);
        const double height = face.bounds().height() / double(std::max<qsizetype>(1, courses.size()));
        QPainterPath stones;
        for (const QLineF &course : courses.mid(0, 60)) {
            const double usual = std::max(1.0, course.length() / 60);
            for (double x = course.x1(); x < course.x2() - 0.1;) {
                const double length = std::min(usual * m_dice.between(0.7, 1.4), course.x2() - x);
                stones.addRoundedRect(
                    QRectF(x, course.y1() - height / 2, length, height).adjusted(0.05, 0.05, -0.05, -0.05), 0.15, 0.15);
                x += length;
            }
        }
        m_canvas.draw(m_toBoard.map(stones), m_canvas.wash({0xcfcbc0}),
                      m_canvas.ink() == Ink::Saving ? m_canvas.pen(Qt::black, 0.5) : Qt::NoPen);
    }

    void dotted(const QColor &ground, const QColor &dots, double spacing, double radius)
    {
        fill(m_local, ground, m_canvas.pen(dots.darker(130), 1, Qt::DashLine));
        QPainterPath discs;
        for (const QPointF &spot : spots(spacing, radius + 0.3)) {
            const double size = radius * m_dice.between(0.8, 1.15);
            discs.addEllipse(spot, size, size);
        }
        m_canvas.draw(discs, m_canvas.wash(dots), m_canvas.pen(dots.darker(150), 0.7));
    }

    /// Lines from its front to its back, \a spacing apart.
    QList<QLineF> ribs(double spacing) const
    {
        const QTransform quarterTurn = placedAt({}, 90);
        QList<QLineF> lines = hatch(m_local.mapped(quarterTurn), spacing);
        for (QLineF &line : lines)
            line = quarterTurn.inverted().map(line);
        return lines;
    }

    void ribbed(const QColor &ground, const QColor &lines, double spacing)
    {
        fill(m_local, ground, m_canvas.pen(lines, 1.2));
        strokeLocal(ribs(spacing), m_canvas.pen(lines, 0.9));
    }

    void stakes()
    {
        fill(m_local, {0xd6c9a0}, m_canvas.pen({0x9a8456}, 0.7, Qt::DotLine));
        QList<QLineF> crossed;
        for (const QLineF &rib : ribs(1.5)) {
            const QPointF lean(0.45, 0);
            crossed << QLineF(rib.p1() - lean, rib.p2() + lean) << QLineF(rib.p1() + lean, rib.p2() - lean);
        }
        strokeLocal(crossed, m_canvas.pen({0x4b3620}, 1.5));
    }

    void gully()
    {
        fill(m_local, {0xb9a070}, m_canvas.pen({0x5b4524}, 1.3));
        fill(m_local.grown(-1.1), {0xe2d3a8}, m_canvas.pen({0x5b4524}, 0.8, Qt::DotLine));
    }

    void kraal()
    {
        dotted({0xdccaa0}, {0xc9a266}, 5, 1.6);
        m_canvas.draw(m_toBoard.map(m_local.path()), Qt::NoBrush, m_canvas.pen({0x4b3620}, 2.6, Qt::DotLine));
    }

    const Canvas &m_canvas;
    QTransform m_toBoard;
    Footprint m_local;
    bool m_rectangular;
    Roller m_dice;
};

} // namespace

void paintPlainTerrain(const Canvas &canvas, const Footprint &ground, const TerrainKind &kind)
{
    constexpr std::array colours{0xd9cc98, 0x9db877, 0x9c8f80, 0xc4bfb0, 0x8dbbdc}; // by Going
    const QColor colour = colours[int(kind.look == TerrainLook::Water ? Going::Water : kind.going)];
    const QPainterPath outline = ground.path();
    // A smoothed fill takes many times as long, and the outline hides its steps.
    canvas.painter().setRenderHint(QPainter::Antialiasing, false);
    canvas.draw(outline, canvas.wash(colour));
    canvas.painter().setRenderHint(QPainter::Antialiasing);
    canvas.draw(outline, Qt::NoBrush, QPen(colour.darker(170), 0));
}

void paintTerrain(const Canvas &canvas, const Terrain &piece, TerrainLook look, const QRectF &board)
{
    if (!piece.isCourse() || !paintCourse(canvas, piece, look, board))
        AreaArtist(canvas, piece).paint(look);
}

} // namespace fyrd
