#pragma once

#include <QPointF>
#include <QRectF>

namespace fyrd {

/// How the pointer's positions and angles are rounded.
struct Snapping {
    static constexpr double angleStep = 15;

    double grid = 0; ///< In centimetres; 0 for none.
    bool angles = false;

    QPointF point(QPointF point) const;
    double angle(double degrees) const;
    /// Snaps like point(), but onto the board's edge from outside it or within \a reach of it, as a river's ends need.
    QPointF pointOrEdge(QPointF point, const QRectF &board, double reach) const;
};

} // namespace fyrd
