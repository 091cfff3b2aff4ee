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

void Area::chart()
{
    if (m_bounds.isEmpty())
        return;
    constexpr double mostCells = 2000;
    const double side = std::max({0.5, std::sqrt(m_bounds.width() * m_bounds.height() / mostCells),
                                  std::max(m_bounds.width(), m_bounds.height()) / mostCells});
    m_cells = {int(m_bounds.width() / side) + 1, int(m_bounds.height() / side) + 1};
    std::vector<float> clearances;
    for (int row = 0; row < m_cells.height(); ++row) {
        double distance = never;
        for (int column = 0; column < m_cells.width(); ++column) {
            const QPointF centre = m_bounds.topLeft() + side * QPointF(column + 0.5, row + 0.5);
            // The outline is at most one cell further from this cell than it was from the last.
            distance += side;
            forEachEdgeNear(centre, distance, [&](const QLineF &edge) {
                distance = std::min(distance, lengthOf(nearestOnSegment(edge, centre) - centre));
            });
            const double least = std::max(0.0, distance - 0.71 * side - tolerance);
            clearances.push_back(float(contains(centre) ? -least : least));
        }
    }
    m_cellsPerLength = 1 / side;
    m_clearances = std::move(clearances);
}

double Area::clearanceAt(QPointF point) const
{
    const QPointF within(std::clamp(point.x(), m_bounds.left(), m_bounds.right()),
                         std::clamp(point.y(), m_bounds.top(), m_bounds.bottom()));
    const QPointF beyond = point - within;
    if (m_clearances.empty())
        return lengthOf(beyond);
    const QPointF cell = (within - m_bounds.topLeft()) * m_cellsPerLength;
    const double charted = m_clearances[std::min(int(cell.y()), m_cells.height() - 1) * m_cells.width()
                                        + std::min(int(cell.x()), m_cells.width() - 1)];
    return charted < 0 ? charted : std::sqrt(charted * charted + dot(beyond, beyond));
}

bool Area::mayBeWithin(const Ray &ray, double margin) const
{
    const QPointF end = ray.at(ray.length);
    if (std::max(ray.from.x(), end.x()) + margin < m_bounds.left()
        || std::min(ray.from.x(), end.x()) - margin > m_bounds.right()
        || std::max(ray.from.y(), end.y()) + margin < m_bounds.top()
        || std::min(ray.from.y(), end.y()) - margin > m_bounds.bottom())
        return false;
    // Work inwards from both ends, in strides that are known to be clear.
    constexpr double shortestStride = 0.4;
    for (double near = 0, far = ray.length; near <= far;) {
        const double forwards = clearanceAt(ray.at(near)) - margin;
        const double backwards = clearanceAt(ray.at(far)) - margin;
        if (std::min(forwards, backwards) < shortestStride)
            return true;
        near += forwards;
        far -= backwards;
    }
    return false;
}

bool Area::contains(QPointF point) const
{
    if (!mayBeWithin(point, 0))
        return false;
    if (const double clearance = clearanceAt(point); clearance != 0)
        return clearance < 0;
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
    if (!mayBeWithin(ray, 0))
        return spans;

    // The whole line goes in and out by turns, so its crossings pair off.
    SmallList<double, 16> crossings;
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

bool Area::isEnteredBy(const Ray &ray) const
{
    if (!mayBeWithin(ray.at(ray.length / 2), ray.length / 2))
        return false;
    // The chart can show that the whole ray is clear, or that a point of it is inside. Only a graze needs the outline.
    constexpr double shortestStride = 1;
    bool mayGraze = m_clearances.empty();
    for (double along = 0; !m_clearances.empty();) {
        const double clearance = clearanceAt(ray.at(along));
        if (clearance < 0)
            return true;
        if (along + clearance > ray.length)
            break;
        mayGraze = mayGraze || clearance < shortestStride;
        if (along == ray.length)
            break;
        along = std::min(ray.length, along + std::max(clearance, shortestStride));
    }
    return mayGraze && entryOf(ray) != never;
}

double Area::intrusionOf(const Box &box) const
{
    if (!mayBeWithin(box.centre(), box.radius()) || clearanceAt(box.centre()) > box.radius())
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

bool Area::overlaps(const Box &box) const
{
    return mayBeWithin(box.centre(), box.radius()) && (clearanceAt(box.centre()) < 0 || intrusionOf(box) > 0);
}

bool Area::isWithin(const Box &box, double margin) const
{
    const double reach = margin + 2 * tolerance; // One tolerance makes up for the paring.
    if (!mayBeWithin(box.centre(), box.radius() + reach) || clearanceAt(box.centre()) > box.radius() + reach)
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
