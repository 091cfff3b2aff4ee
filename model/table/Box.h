#pragma once

#include "model/scenario/Geometry.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace fyrd {

// Plain geometry for the rules of a battle, which ask millions of questions a second and so can't use a Footprint.

inline constexpr double never = std::numeric_limits<double>::infinity();

constexpr double dot(QPointF a, QPointF b)
{
    return a.x() * b.x() + a.y() * b.y();
}
constexpr double cross(QPointF a, QPointF b)
{
    return a.x() * b.y() - a.y() * b.x();
}
inline double lengthOf(QPointF vector)
{
    return std::sqrt(dot(vector, vector));
}
/// \a turn is the cosine and the sine of a clockwise angle.
constexpr QPointF turnedBy(QPointF vector, QPointF turn)
{
    return {vector.x() * turn.x() - vector.y() * turn.y(), vector.x() * turn.y() + vector.y() * turn.x()};
}
/// A direction is a vector of length 1. This one is \a degrees clockwise from north.
QPointF directionOf(double degrees);

/// A straight way from a point.
struct Ray {
    QPointF from;
    QPointF direction{0, -1};
    double length = 0;

    /// The ray points north if the two points are the same.
    static Ray between(QPointF from, QPointF to)
    {
        const double length = lengthOf(to - from);
        return length > 0 ? Ray{from, (to - from) * (1 / length), length} : Ray{from};
    }
    QPointF at(double distance) const { return from + distance * direction; }
    double distanceTo(QPointF point) const
    {
        return lengthOf(point - at(std::clamp(dot(point - from, direction), 0.0, length)));
    }
};

/// A rectangle that faces some way. One of no size is a point.
class Box {
public:
    Box() = default;
    explicit Box(QPointF centre, QPointF ahead = {0, -1}, QSizeF size = {0, 0})
        : m_centre(centre)
        , m_ahead(ahead)
        , m_half(size.width() / 2, size.height() / 2)
        , m_radius(lengthOf(m_half))
    {
    }

    QPointF centre() const { return m_centre; }
    QPointF ahead() const { return m_ahead; }
    QPointF right() const { return {-m_ahead.y(), m_ahead.x()}; }
    /// In degrees clockwise from north.
    double facing() const;
    double halfWidth() const { return m_half.x(); }
    double halfDepth() const { return m_half.y(); }
    /// From the centre to a corner.
    double radius() const { return m_radius; }
    std::array<QPointF, 4> corners() const
    {
        const QPointF across = halfWidth() * right();
        const QPointF along = halfDepth() * m_ahead;
        return {m_centre + along - across, m_centre + along + across, m_centre - along + across,
                m_centre - along - across};
    }
    Box placed(QPointF centre, QPointF ahead) const
    {
        Box box = *this;
        box.m_centre = centre;
        box.m_ahead = ahead;
        return box;
    }
    Box movedTo(QPointF centre) const { return placed(centre, m_ahead); }

    /// How far to the right of the centre, and how far ahead of it, \a point lies.
    QPointF local(QPointF point) const { return {dot(point - m_centre, right()), dot(point - m_centre, m_ahead)}; }
    /// How far the box reaches from its centre in \a direction.
    double extent(QPointF direction) const
    {
        return halfWidth() * std::abs(dot(right(), direction)) + halfDepth() * std::abs(dot(m_ahead, direction));
    }
    QRectF bounds() const
    {
        const QPointF reach(extent({1, 0}), extent({0, 1}));
        return {m_centre - reach, m_centre + reach};
    }

    /// A quick test that is never false of a box within \a margin, but may be true of one that is further.
    bool mayBeWithin(const Box &other, double margin) const
    {
        const QPointF between = other.m_centre - m_centre;
        const double reach = m_radius + other.m_radius + margin + tolerance;
        return dot(between, between) <= reach * reach;
    }
    bool isWithin(const Box &other, double margin) const
    {
        const QPointF between = other.m_centre - m_centre;
        return mayBeWithin(other, margin)
               && (dot(between, between) < margin * margin || gapTo(other, margin + tolerance) <= margin + tolerance);
    }
    /// The gap from edge to edge. If the two overlap it is negative, by as much as one must move to part them.
    /// A gap that is plainly more than \a enough may be understated, but is still given as more than that.
    double gapTo(const Box &other, double enough = never) const;
    double distanceTo(QPointF point) const
    {
        const QPointF spot = local(point);
        return lengthOf(
            {std::max(std::abs(spot.x()) - halfWidth(), 0.0), std::max(std::abs(spot.y()) - halfDepth(), 0.0)});
    }
    /// How far apart the centres are when the two just touch, with \a other lying in \a direction.
    double contactDistance(const Box &other, QPointF direction) const;
    /// How far the box must go ahead to touch \a other, which must lie in its way. Negative if they overlap already.
    double travelTo(const Box &other) const;
    /// The distance along \a ray at which it passes into the box, not merely along its side; or `never`.
    double entryOf(const Ray &ray) const;

    bool operator==(const Box &) const = default;

private:
    QPointF m_centre;
    QPointF m_ahead{0, -1};
    QPointF m_half;
    double m_radius = 0;
};

} // namespace fyrd
