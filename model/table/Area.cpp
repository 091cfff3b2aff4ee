#include "Area.h"

#include <QPolygonF>

namespace fyrd {

Area::Area(const Footprint &footprint)
{
    const Footprint pared = footprint.grown(-tolerance);
    m_bounds = pared.bounds();
    for (const QPolygonF &ring : pared.rings()) {
        const qsizetype runLength = std::max(4, qRound(std::sqrt(double(ring.size()) / 2)));
        for (qsizetype first = 0; first < ring.size(); first += runLength) {
            QPolygonF points = ring.mid(first, runLength);
            points << ring[(first + points.size()) % ring.size()];
            Run &run = m_runs.emplace_back(Run{points.boundingRect().center()});
            for (qsizetype i = 0; i < points.size(); ++i) {
                run.radius = std::max(run.radius, lengthOf(points[i] - run.centre) + tolerance);
                if (i > 0)
                    run.edges.emplace_back(points[i - 1], points[i]);
            }
        }
    }
}

template<typename Visit>
void Area::forEachEdgeNear(QPointF point, double reach, Visit visit) const
{
    for (const Run &run : m_runs) {
        if (const QPointF offset = run.centre - point;
            dot(offset, offset) <= (reach + run.radius) * (reach + run.radius))
            std::ranges::for_each(run.edges, visit);
    }
}

bool Area::contains(QPointF point) const
{
    if (!mayBeWithin(point, 0))
        return false;
    bool inside = false;
    for (const Run &run : m_runs) {
        if (std::abs(run.centre.y() - point.y()) > run.radius)
            continue;
        for (const QLineF &edge : run.edges) {
            if ((edge.y1() > point.y()) != (edge.y2() > point.y())
                && point.x() < edge.x1() + (point.y() - edge.y1()) * edge.dx() / edge.dy())
                inside = !inside;
        }
    }
    return inside;
}

Area::Spans Area::spansOf(const Ray &ray) const
{
    Spans spans;
    const QPointF end = ray.at(ray.length);
    if (std::max(ray.from.x(), end.x()) < m_bounds.left() || std::min(ray.from.x(), end.x()) > m_bounds.right()
        || std::max(ray.from.y(), end.y()) < m_bounds.top() || std::min(ray.from.y(), end.y()) > m_bounds.bottom())
        return spans;

    // The whole line goes in and out by turns, so its crossings pair off.
    QVarLengthArray<double, 16> crossings;
    for (const Run &run : m_runs) {
        if (std::abs(cross(ray.direction, run.centre - ray.from)) > run.radius)
            continue;
        for (const QLineF &edge : run.edges) {
            const double first = cross(ray.direction, edge.p1() - ray.from);
            const double second = cross(ray.direction, edge.p2() - ray.from);
            if ((first > 0) != (second > 0))
                crossings << dot(edge.pointAt(first / (first - second)) - ray.from, ray.direction);
        }
    }
    std::ranges::sort(crossings);
    for (qsizetype i = 0; i + 1 < crossings.size(); i += 2) {
        if (crossings[i] < ray.length && crossings[i + 1] > 0)
            spans << Span{crossings[i], crossings[i + 1]};
    }
    return spans;
}

double Area::entryOf(const Ray &ray) const
{
    const Spans spans = spansOf(ray);
    return spans.isEmpty() ? never : std::max(0.0, spans.first().enters);
}

double Area::intrusionOf(const Box &box) const
{
    if (!mayBeWithin(box.centre(), box.radius()))
        return 0;
    double deepest = 0;
    forEachEdgeNear(box.centre(), box.radius(), [&](const QLineF &edge) {
        const QPointF a = box.local(edge.p1());
        const QPointF b = box.local(edge.p2());
        const QPointF half(box.halfWidth(), box.halfDepth());
        const QPointF step = b - a;
        const bool isApart
            = std::min(a.x(), b.x()) >= half.x() || std::max(a.x(), b.x()) <= -half.x()
              || std::min(a.y(), b.y()) >= half.y() || std::max(a.y(), b.y()) <= -half.y()
              || std::abs(cross(step, a)) >= half.x() * std::abs(step.y()) + half.y() * std::abs(step.x());
        if (isApart)
            return;
        const QPointF inmost = a + step * std::clamp(-dot(a, step) / dot(step, step), 0.0, 1.0);
        deepest = std::max(
            {deepest, tolerance, std::min(half.x() - std::abs(inmost.x()), half.y() - std::abs(inmost.y()))});
    });
    return contains(box.centre()) ? std::max(tolerance, std::min(box.halfWidth(), box.halfDepth())) : deepest;
}

bool Area::isWithin(const Box &box, double margin) const
{
    const double reach = margin + 2 * tolerance; // One tolerance makes up for the paring.
    if (!mayBeWithin(box.centre(), box.radius() + reach))
        return false;
    bool isNear = false;
    forEachEdgeNear(box.centre(), box.radius() + reach, [&](const QLineF &edge) {
        isNear
            = isNear || box.distanceTo(edge.p1()) <= reach || std::ranges::any_of(box.corners(), [&](QPointF corner) {
                  return lengthOf(nearestOnSegment(edge, corner) - corner) <= reach;
              });
    });
    return isNear || overlaps(box);
}

} // namespace fyrd
