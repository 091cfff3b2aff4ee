#include "Footprint.h"

#include "Tangles.h"

#include <algorithm>
#include <clipper.hpp>

namespace fyrd {

namespace {

// Clipper works in integers.
constexpr double gridPerCm = 10'000;
constexpr double arcError = tolerance / 10 * gridPerCm;

ClipperLib::Paths toClipper(const QList<QPolygonF> &rings)
{
    ClipperLib::Paths paths;
    for (const QPolygonF &ring : rings) {
        ClipperLib::Path &path = paths.emplace_back();
        path.reserve(ring.size());
        for (const QPointF &point : ring)
            path.emplace_back(qRound64(point.x() * gridPerCm), qRound64(point.y() * gridPerCm));
    }
    return paths;
}

QList<QPolygonF> fromClipper(const ClipperLib::Paths &paths)
{
    QList<QPolygonF> rings;
    for (const ClipperLib::Path &path : paths) {
        QPolygonF &ring = rings.emplaceBack();
        ring.reserve(qsizetype(path.size()));
        for (const ClipperLib::IntPoint &point : path)
            ring << QPointF(double(point.X), double(point.Y)) / gridPerCm;
    }
    return rings;
}

QList<QPolygonF> clipRings(ClipperLib::ClipType operation, const QList<QPolygonF> &subject,
                           const QList<QPolygonF> &clip)
{
    ClipperLib::Clipper clipper;
    clipper.AddPaths(toClipper(subject), ClipperLib::ptSubject, true);
    clipper.AddPaths(toClipper(clip), ClipperLib::ptClip, true);
    ClipperLib::Paths solution;
    clipper.Execute(operation, solution);
    return fromClipper(solution);
}

QList<QPolygonF> offsetRings(const QList<QPolygonF> &rings, ClipperLib::EndType ends, double margin)
{
    // Absurdly wide margins get coarser arcs, not more points.
    ClipperLib::ClipperOffset offset(2, std::max(arcError, std::abs(margin) * gridPerCm / 100'000));
    offset.AddPaths(toClipper(rings), ClipperLib::jtRound, ends);
    ClipperLib::Paths solution;
    offset.Execute(solution, margin * gridPerCm);
    return fromClipper(solution);
}

} // namespace

Footprint::Footprint(const QPolygonF &ring)
    : Footprint(QList<QPolygonF>{ring})
{
}

Footprint::Footprint(QList<QPolygonF> rings)
    : m_rings(std::move(rings))
{
    for (const QPolygonF &ring : std::as_const(m_rings))
        m_bounds |= ring.boundingRect();
}

Footprint Footprint::within(const QPolygonF &outline)
{
    const QPolygonF hull = convexHull(outline);
    const bool winds = perimeterOf(outline) > maxPerimeterRatio * perimeterOf(hull);
    const int crossings = winds ? 0 : countSelfCrossings(outline);
    if (winds || crossings > mostSelfCrossings) {
        Footprint ground(hull);
        ground.m_isHullOfTangle = true;
        return ground;
    }
    if (crossings == 0)
        return Footprint(outline);

    ClipperLib::Paths lobes;
    ClipperLib::SimplifyPolygons(toClipper({outline}), lobes, ClipperLib::pftNonZero);
    return lobes.empty() ? Footprint(hull) : Footprint(fromClipper(lobes));
}

Footprint Footprint::alongLine(const QPolygonF &line, double breadth)
{
    constexpr qsizetype mostAtOnce = 128;
    if (line.size() <= mostAtOnce)
        return Footprint(offsetRings({line}, ClipperLib::etOpenButt, breadth / 2));
    // A line that doubles back has crossings by the square of its points, most of which vanish within each half.
    // The halves share a segment, so that no join is lost.
    const qsizetype middle = line.size() / 2;
    return alongLine(line.first(middle + 1), breadth).united(alongLine(line.sliced(middle - 1), breadth));
}

double Footprint::area() const
{
    // A hole runs the other way round, and so is taken off.
    double twice = 0;
    for (const QLineF &edge : edges())
        twice += edge.x1() * edge.y2() - edge.x2() * edge.y1();
    return std::abs(twice) / 2;
}

QPainterPath Footprint::path() const
{
    QPainterPath path;
    for (const QPolygonF &ring : m_rings) {
        path.addPolygon(ring);
        path.closeSubpath();
    }
    return path;
}

Footprint Footprint::mapped(const QTransform &transform) const
{
    QList<QPolygonF> rings = m_rings;
    for (QPolygonF &ring : rings)
        ring = transform.map(ring);
    return Footprint(rings);
}

Footprint Footprint::united(const Footprint &other) const
{
    return Footprint(clipRings(ClipperLib::ctUnion, m_rings, other.m_rings));
}

Footprint Footprint::intersected(const Footprint &other) const
{
    return Footprint(clipRings(ClipperLib::ctIntersection, m_rings, other.m_rings));
}

Footprint Footprint::subtracted(const Footprint &other) const
{
    return Footprint(clipRings(ClipperLib::ctDifference, m_rings, other.m_rings));
}

Footprint Footprint::grown(double margin) const
{
    return Footprint(offsetRings(m_rings, ClipperLib::etClosedPolygon, margin));
}

bool Footprint::contains(QPointF point) const
{
    return overhang({point, point}, m_bounds) <= tolerance && distanceTo(point) <= tolerance;
}

bool Footprint::overlaps(const Footprint &other) const
{
    return m_bounds.intersects(other.m_bounds) && !intersected(other).grown(-tolerance / 2).isEmpty();
}

bool Footprint::isCrossedBy(const QLineF &line) const
{
    return overlaps(alongLine(QList<QPointF>{line.p1(), line.p2()}, 2 * tolerance));
}

double Footprint::distanceTo(QPointF point) const
{
    if (encloses(point))
        return 0;
    double nearest = qInf();
    for (const QLineF &edge : edges())
        nearest = std::min(nearest, distance(nearestOnSegment(edge, point), point));
    return nearest;
}

QLineF Footprint::gapTo(const Footprint &other) const
{
    if (m_bounds.intersects(other.m_bounds)) {
        if (const Footprint shared = intersected(other); !shared.isEmpty())
            return {shared.bounds().center(), shared.bounds().center()};
    }
    QLineF shortest;
    double shortestSquared = qInf();
    const auto consider = [&](QPointF from, QPointF to) {
        if (const double squared = QPointF::dotProduct(to - from, to - from); squared < shortestSquared) {
            shortestSquared = squared;
            shortest = {from, to};
        }
    };
    const QList<QLineF> otherEdges = other.edges();
    for (const QLineF &edge : edges()) {
        for (const QLineF &otherEdge : otherEdges) {
            consider(edge.p1(), nearestOnSegment(otherEdge, edge.p1()));
            consider(nearestOnSegment(edge, otherEdge.p1()), otherEdge.p1());
        }
    }
    return shortest;
}

bool Footprint::encloses(QPointF point) const
{
    const auto around = [&](const QPolygonF &ring) { return ring.containsPoint(point, Qt::OddEvenFill); };
    return std::ranges::count_if(m_rings, around) % 2 == 1;
}

QList<QLineF> Footprint::edges() const
{
    QList<QLineF> edges;
    for (const QPolygonF &ring : m_rings) {
        for (qsizetype i = 0; i < ring.size(); ++i)
            edges << QLineF(ring[i], ring[(i + 1) % ring.size()]);
    }
    return edges;
}

} // namespace fyrd
