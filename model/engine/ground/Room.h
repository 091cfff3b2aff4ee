#pragma once

#include "Ground.h"

#include <algorithm>

namespace fyrd {

// Where a unit may stand. A trespass is a distance that a place must at least shift to become legal, or 0 if it is
// legal. That lets a move which has to go back skip the steps that can't succeed.

/// The trespass of \a place on the board's edge, and on ground that keeps its unit out.
double trespassOnGround(const Ground &ground, bool shunsDifficult, const Box &place);

/// The trespass of \a place on the \a other unit and the \a clearance round it. A unit that \a stands nearer than that
/// already may stay as near.
inline double trespassOn(const Box &other, const Box &stands, const Box &place, double clearance)
{
    if (!place.mayBeWithin(other, clearance))
        return 0;
    const double gap = place.gapTo(other, clearance);
    if (clearance > 0 && gap < clearance - tolerance)
        clearance = std::clamp(stands.gapTo(other, clearance), 0.0, clearance);
    return std::max(0.0, clearance - tolerance - gap);
}

/// How far \a box can go before any part of it reaches the board's edge.
double distanceToEdge(const QRectF &board, const Box &box, QPointF heading);

/// The lines along which a charger may slide, beside those that bring corner to corner: from \a centre to each corner
/// of \a target, and then to the middle of the side that follows that corner.
std::array<Ray, 8> linesToOutline(QPointF centre, const Box &target);

/// Of two legal charges, whether the one along \a first is taken: the shorter, and of equals the leftmost.
bool isBetterSlide(const Ray &first, const Ray &second, QPointF straight);

} // namespace fyrd
