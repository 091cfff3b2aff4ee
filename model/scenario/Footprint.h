#pragma once

#include "Geometry.h"

#include <QPainterPath>
#include <QTransform>

namespace fyrd {

/// The ground that something covers: any number of closed rings, which may be concave or have holes.
class Footprint {
public:
    Footprint() = default;
    /// \a ring must not cross itself.
    explicit Footprint(const QPolygonF &ring);
    /// All the ground that \a outline encloses, even if it crosses itself. A tangle is taken as its convex hull.
    static Footprint within(const QPolygonF &outline);
    /// A line widened to \a breadth, with flat ends and round joins.
    static Footprint alongLine(const QPolygonF &line, double breadth);

    const QList<QPolygonF> &rings() const { return m_rings; }
    QRectF bounds() const { return m_bounds; }
    bool isEmpty() const { return m_rings.isEmpty(); }
    bool isHullOfTangle() const { return m_isHullOfTangle; }
    /// In square centimetres.
    double area() const;
    QPainterPath path() const;

    Footprint mapped(const QTransform &transform) const;
    Footprint united(const Footprint &other) const;
    Footprint intersected(const Footprint &other) const;
    Footprint subtracted(const Footprint &other) const;
    /// A negative \a margin shrinks the footprint.
    Footprint grown(double margin) const;

    /// A point on the border is inside.
    bool contains(QPointF point) const;
    /// Touching is not overlapping.
    bool overlaps(const Footprint &other) const;
    /// Whether \a line passes through the footprint, not merely along its border.
    bool isCrossedBy(const QLineF &line) const;
    double distanceTo(QPointF point) const;
    /// The shortest line from this to \a other; of no length if they touch or overlap.
    QLineF gapTo(const Footprint &other) const;

private:
    explicit Footprint(QList<QPolygonF> rings);

    bool encloses(QPointF point) const;
    QList<QLineF> edges() const;

    QList<QPolygonF> m_rings;
    QRectF m_bounds;
    bool m_isHullOfTangle = false;
};

} // namespace fyrd
