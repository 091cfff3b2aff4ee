#pragma once

#include "Context.h"

namespace fyrd::brytenwalda {

/// A unit's present job, and where that takes it.
struct Assignment {
    enum class Kind { Fight, Guard, Intercept, Work, Hold, Fetch, CarryHome, Leave };

    Kind kind = Kind::Guard;
    Way way;
    QPointF aim; ///< The point that the unit makes straight for, once it is near.
    double nearEnough = 0; ///< In centimetres.
    int goal = 0; ///< Meaningful only if the assignment is for an objective.
    int token = nobody; ///< The token to fetch or to carry.
    double placeInFile = 0; ///< How far from the end of its way the unit must keep, to leave a gap to a friend.

    int quarry = nobody; ///< The enemy that the unit is going for.
    std::optional<QPointF> post; ///< The place that its job is about.

    bool isPressing() const { return kind != Kind::Fight && kind != Kind::Guard; }
    bool isForObjective() const { return isPressing() && kind != Kind::Intercept; }
    double distanceFrom(QPointF point) const
    {
        const double length = way.lengthFrom(point);
        return length < placeInFile ? placeInFile - length : std::max(0.0, length - std::max(nearEnough, placeInFile));
    }
};

Assignment assignmentOf(const Context &context, int unit);

} // namespace fyrd::brytenwalda
