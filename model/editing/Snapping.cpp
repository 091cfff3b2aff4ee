#include "Snapping.h"

#include "model/base/Numbers.h"
#include "model/scenario/Geometry.h"

#include <algorithm>
#include <cmath>

namespace fyrd {

QPointF Snapping::point(QPointF point) const
{
    const double step = grid > 0 ? grid : tolerance;
    return {roundedTo(std::round(point.x() / step) * step, 6), roundedTo(std::round(point.y() / step) * step, 6)};
}

double Snapping::angle(double degrees) const
{
    return normalisedDegrees(angles ? std::round(degrees / angleStep) * angleStep : roundedTo(degrees, 1));
}

QPointF Snapping::pointOrEdge(QPointF point, const QRectF &board, double reach) const
{
    const QPointF snapped = this->point(point);
    const QPointF onEdge = nearestOnBorder(board, snapped);
    return !board.contains(snapped) || distance(point, onEdge) <= reach ? onEdge : snapped;
}

} // namespace fyrd
