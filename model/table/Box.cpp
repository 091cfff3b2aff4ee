#include "Box.h"

namespace fyrd {

namespace {

/// The square of the distance from a box with these half sides, in its own frame, to the nearest corner of another,
/// whose centre and half sides are given in that frame.
inline double nearestCorner(QPointF half, QPointF centre, QPointF across, QPointF along)
{
    const auto squareTo = [half](QPointF corner) {
        const QPointF over(std::abs(corner.x()) - half.x(), std::abs(corner.y()) - half.y());
        // This is twice the larger of each and 0, with no branch to mispredict.
        const QPointF outside = over + QPointF(std::abs(over.x()), std::abs(over.y()));
        return dot(outside, outside) / 4;
    };
    const auto nearerEnd = [&](QPointF middle) { return std::min(squareTo(middle + along), squareTo(middle - along)); };
    return std::min(nearerEnd(centre + across), nearerEnd(centre - across));
}

} // namespace

QPointF directionOf(double degrees)
{
    return placedAt({}, degrees).map(QPointF(0, -1));
}

double Box::facing() const
{
    return bearing({}, m_ahead);
}

double Box::gapTo(const Box &other, double enough) const
{
    const double cosine = dot(m_ahead, other.m_ahead);
    const double sine = dot(right(), other.m_ahead);
    const QPointF theirs = local(other.m_centre);
    const QPointF ours = other.local(m_centre);

    // Two rectangles are apart only if the side of one of them parts them.
    const auto partedBy = [c = std::abs(cosine), s = std::abs(sine)](QPointF centre, QPointF own, QPointF far) {
        return std::max(std::abs(centre.x()) - own.x() - c * far.x() - s * far.y(),
                        std::abs(centre.y()) - own.y() - s * far.x() - c * far.y());
    };
    if (const double parting = std::max(partedBy(theirs, m_half, other.m_half), partedBy(ours, other.m_half, m_half));
        parting <= 0 || parting > enough)
        return parting;
    return std::sqrt(std::min(
        nearestCorner(m_half, theirs, other.halfWidth() * QPointF(cosine, -sine),
                      other.halfDepth() * QPointF(sine, cosine)),
        nearestCorner(other.m_half, ours, halfWidth() * QPointF(cosine, sine), halfDepth() * QPointF(-sine, cosine))));
}

double Box::contactDistance(const Box &other, QPointF direction) const
{
    double distance = never;
    for (const QPointF axis : {m_ahead, right(), other.m_ahead, other.right()}) {
        if (const double slope = std::abs(dot(axis, direction)); slope > 0)
            distance = std::min(distance, (extent(axis) + other.extent(axis)) / slope);
    }
    return distance;
}

double Box::travelTo(const Box &other) const
{
    // Two rectangles touch once the side of neither parts them. A side that runs along the way never does.
    double travel = -never;
    for (const QPointF axis : {m_ahead, other.m_ahead, other.right()}) {
        if (const double slope = dot(axis, m_ahead); std::abs(slope) > 1e-6)
            travel = std::max(travel, dot(axis, other.m_centre - m_centre) / slope
                                          - (extent(axis) + other.extent(axis)) / std::abs(slope));
    }
    return travel;
}

double Box::entryOf(const Ray &ray) const
{
    if (std::abs(cross(ray.direction, m_centre - ray.from)) > m_radius)
        return never;
    double enters = 0;
    double leaves = ray.length;
    const auto clip = [&](double start, double pace, double half) {
        if (pace == 0) {
            leaves = std::abs(start) < half ? leaves : -never;
            return;
        }
        const double toMiddle = -start / pace;
        const double toSide = half / std::abs(pace);
        enters = std::max(enters, toMiddle - toSide);
        leaves = std::min(leaves, toMiddle + toSide);
    };
    const QPointF start = local(ray.from);
    clip(start.x(), dot(ray.direction, right()), halfWidth() - tolerance);
    clip(start.y(), dot(ray.direction, m_ahead), halfDepth() - tolerance);
    return enters < leaves ? enters : never;
}

} // namespace fyrd
