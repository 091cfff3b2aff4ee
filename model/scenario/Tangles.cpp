#include "Tangles.h"

#include <QLineF>

#include <algorithm>
#include <numeric>

namespace fyrd {

namespace {

/// Above 0 if \a point is to one side of the line, below 0 if it is to the other.
double sideOf(QPointF from, QPointF to, QPointF point)
{
    return (to.x() - from.x()) * (point.y() - from.y()) - (to.y() - from.y()) * (point.x() - from.x());
}

} // namespace

int countSelfCrossings(const QPolygonF &ring)
{
    QPolygonF corners = ring;
    corners.erase(std::ranges::unique(corners).begin(), corners.end());
    if (corners.size() > 1 && corners.isClosed())
        corners.removeLast();

    // From west to east, so that each edge meets only those that share some of its span.
    const qsizetype count = corners.size();
    const auto edge = [&](qsizetype i) { return QLineF(corners.at(i), corners.at((i + 1) % count)); };
    const auto west = [&](qsizetype i) { return std::min(edge(i).x1(), edge(i).x2()); };
    QList<qsizetype> order(count);
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, west);

    int crossings = 0;
    for (auto first = order.cbegin(); first != order.cend(); ++first) {
        const QLineF one = edge(*first);
        for (auto second = first + 1; second != order.cend() && west(*second) <= std::max(one.x1(), one.x2());
             ++second) {
            const qsizetype apart = std::abs(*first - *second);
            if (apart != 1 && apart != count - 1 && one.intersects(edge(*second)) == QLineF::BoundedIntersection
                && ++crossings > mostSelfCrossings)
                return crossings;
        }
    }
    return crossings;
}

double perimeterOf(const QPolygonF &ring)
{
    double length = 0;
    for (qsizetype i = 0; i < ring.size(); ++i)
        length += QLineF(ring[i], ring[(i + 1) % ring.size()]).length();
    return length;
}

QPolygonF convexHull(QPolygonF points)
{
    // Andrew's monotone chain: one side from west to east, and the other on the way back.
    std::ranges::sort(points, {}, [](QPointF point) { return std::pair(point.x(), point.y()); });
    QPolygonF hull;
    for (int side = 0; side < 2; ++side) {
        const qsizetype start = hull.size();
        for (const QPointF &point : std::as_const(points)) {
            while (hull.size() >= start + 2 && sideOf(hull[hull.size() - 2], hull.last(), point) <= 0)
                hull.removeLast();
            hull << point;
        }
        hull.removeLast();
        std::ranges::reverse(points);
    }
    return hull;
}

} // namespace fyrd
