#include "Geometry.h"

#include "model/base/JsonReader.h"

#include <QtMath>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace fyrd {

QTransform placedAt(QPointF centre, double degrees)
{
    return QTransform::fromTranslate(centre.x(), centre.y()).rotate(degrees);
}

double bearing(QPointF from, QPointF to)
{
    return normalisedDegrees(90 - QLineF(from, to).angle());
}

double normalisedDegrees(double degrees)
{
    return degrees - 360 * std::floor(degrees / 360);
}

QRectF centredRect(QSizeF size, QPointF centre)
{
    return {centre - QPointF(size.width(), size.height()) / 2, size};
}

QRectF withMargin(const QRectF &rect, double margin)
{
    return rect.adjusted(-margin, -margin, margin, margin);
}

QPolygonF cornersOf(const QRectF &rect)
{
    return QList<QPointF>{rect.topLeft(), rect.topRight(), rect.bottomRight(), rect.bottomLeft()};
}

QPolygonF ellipsePolygon(QSizeF size)
{
    // A chord that spans 2 pi / n lies about r (pi / n)^2 / 2 inside the arc.
    const double radius = std::max(size.width(), size.height()) / 2;
    const double needed = std::numbers::pi * std::sqrt(radius / (2 * tolerance / 10));
    const int corners = 4 * std::clamp(qCeil(needed / 4), 8, 400);
    QPolygonF polygon(corners);
    for (int i = 0; i < corners; ++i) {
        const double angle = 2 * std::numbers::pi * i / corners;
        polygon[i] = {size.width() / 2 * std::cos(angle), size.height() / 2 * std::sin(angle)};
    }
    return polygon;
}

QList<QLineF> gridLines(const QRectF &rect, double step)
{
    QList<QLineF> lines;
    for (int i = 1; i * step < rect.width(); ++i)
        lines << QLineF(rect.topLeft(), rect.bottomLeft()).translated(i * step, 0);
    for (int i = 1; i * step < rect.height(); ++i)
        lines << QLineF(rect.topLeft(), rect.topRight()).translated(0, i * step);
    return lines;
}

double overhang(const QRectF &inner, const QRectF &outer)
{
    return std::max({outer.left() - inner.left(), outer.top() - inner.top(), inner.right() - outer.right(),
                     inner.bottom() - outer.bottom()});
}

QPointF nearestOnSegment(const QLineF &segment, QPointF point)
{
    const QPointF direction = segment.p2() - segment.p1();
    const double squaredLength = QPointF::dotProduct(direction, direction);
    if (squaredLength == 0)
        return segment.p1();
    return segment.pointAt(std::clamp(QPointF::dotProduct(point - segment.p1(), direction) / squaredLength, 0.0, 1.0));
}

QPointF nearestOnBorder(const QRectF &rect, QPointF point)
{
    const Polyline border{QPolygonF(rect)};
    return border.pointAt(border.nearestTo(point));
}

QPolygonF curveThrough(const QPolygonF &nodes, bool closed)
{
    const qsizetype count = nodes.size();
    if (count < 3)
        return nodes;
    const auto node
        = [&](qsizetype i) { return nodes[closed ? (i + count) % count : std::clamp<qsizetype>(i, 0, count - 1)]; };
    const auto tangent = [&](qsizetype i) {
        const double span = distance(node(i - 1), node(i + 1));
        return span > 0 ? (node(i + 1) - node(i - 1)) / span : QPointF();
    };

    // Cubic Béziers, with handles in proportion to each span so that unevenly spaced nodes don't make loops.
    const int steps = int(std::clamp<qsizetype>(JsonReader::maxPoints / count, 1, 8));
    QPolygonF curve;
    for (qsizetype i = 0; i < (closed ? count : count - 1); ++i) {
        const QPointF from = node(i);
        const QPointF to = node(i + 1);
        const double handle = distance(from, to) / 3;
        curve << from;
        for (int step = 1; step < steps; ++step) {
            const double t = double(step) / steps;
            const double u = 1 - t;
            curve << u * u * u * from + 3 * u * u * t * (from + handle * tangent(i))
                         + 3 * u * t * t * (to - handle * tangent(i + 1)) + t * t * t * to;
        }
    }
    if (!closed)
        curve << nodes.last();
    return curve;
}

Polyline::Polyline(QPolygonF points)
    : m_points(std::move(points))
    , m_distances{0}
{
    for (qsizetype i = 1; i < m_points.size(); ++i)
        m_distances << m_distances.last() + distance(m_points.at(i - 1), m_points.at(i));
}

qsizetype Polyline::segmentAt(double along) const
{
    const qsizetype next = std::ranges::upper_bound(m_distances, along) - m_distances.begin();
    return std::clamp<qsizetype>(next - 1, 0, m_points.size() - 2);
}

QPointF Polyline::pointAt(double along) const
{
    const qsizetype i = segmentAt(along);
    const double span = m_distances[i + 1] - m_distances[i];
    return QLineF(m_points[i], m_points[i + 1])
        .pointAt(span > 0 ? std::clamp((along - m_distances[i]) / span, 0.0, 1.0) : 0);
}

double Polyline::directionAt(double along) const
{
    const qsizetype i = segmentAt(along);
    return -QLineF(m_points[i], m_points[i + 1]).angle();
}

QPolygonF Polyline::section(double from, double to) const
{
    QPolygonF points;
    points << pointAt(from);
    for (qsizetype i = segmentAt(from) + 1; i <= segmentAt(to); ++i)
        points << m_points[i];
    return points << pointAt(to);
}

double Polyline::nearestTo(QPointF point) const
{
    double best = qInf();
    double along = 0;
    for (qsizetype i = 0; i + 1 < m_points.size(); ++i) {
        const QPointF nearest = nearestOnSegment({m_points[i], m_points[i + 1]}, point);
        if (const double gap = distance(nearest, point); gap < best) {
            best = gap;
            along = m_distances[i] + distance(m_points[i], nearest);
        }
    }
    return along;
}

} // namespace fyrd
