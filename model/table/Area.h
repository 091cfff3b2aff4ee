#pragma once

#include "Box.h"
#include "model/base/SmallList.h"
#include "model/scenario/Footprint.h"

#include <QLineF>

#include <vector>

namespace fyrd {

/// A footprint, made ready for quick questions about boxes and rays. It is pared by the tolerance, so that what only
/// touches the footprint misses the area.
class Area {
public:
    /// A stretch of a ray, as distances along it. It may begin before the ray does, and end after it.
    struct Span {
        double enters = 0;
        double leaves = 0;
    };
    using Spans = SmallList<Span, 8>;

    explicit Area(const Footprint &footprint);
    /// Spends about a millisecond on a chart of distances, which makes later questions quicker and changes no answer.
    void chart();

    const QRectF &bounds() const { return m_bounds; }
    /// A quick test that is never false if the area comes within \a margin of \a point.
    bool mayBeWithin(QPointF point, double margin) const
    {
        return point.x() + margin >= m_bounds.left() && point.x() - margin <= m_bounds.right()
               && point.y() + margin >= m_bounds.top() && point.y() - margin <= m_bounds.bottom();
    }

    /// A quick test that is never false if the area comes within \a margin of any point of \a ray.
    bool mayBeWithin(const Ray &ray, double margin) const;
    bool contains(QPointF point) const;
    /// The stretches of \a ray that lie inside, in order.
    Spans spansOf(const Ray &ray) const;
    /// The distance along \a ray at which it is first inside; or `never`.
    double entryOf(const Ray &ray) const;
    /// Whether \a ray has an entry, which is often quicker to tell than where.
    bool isEnteredBy(const Ray &ray) const;
    /// A distance that \a box must at least move to come clear; 0 if it is clear.
    double intrusionOf(const Box &box) const;
    bool overlaps(const Box &box) const;
    /// Whether the gap from the footprint to \a box is \a margin at most.
    bool isWithin(const Box &box, double margin) const;

private:
    /// Some neighbouring edges and a circle round them, by which most questions pass over them all.
    struct Run {
        QPointF centre;
        double radius = 0;
        std::vector<QLineF> edges;
    };

    template<typename Visit>
    void forEachEdgeNear(QPointF point, double reach, Visit visit) const;

    /// A lower bound on the distance from \a point to the area. Inside, it is 0, or minus a depth that is certain.
    double clearanceAt(QPointF point) const;

    QRectF m_bounds;
    std::vector<Run> m_runs;
    QSize m_cells;
    double m_cellsPerLength = 0;
    std::vector<float> m_clearances; ///< A clearance for each whole cell of the bounds. Empty until chart().
};

} // namespace fyrd
