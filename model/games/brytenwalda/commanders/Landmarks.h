#pragma once

#include "Features.h"
#include "model/engine/ground/Atlas.h"
#include "model/engine/thinking/Workings.h"
#include "model/games/brytenwalda/battle/Battlefield.h"

namespace fyrd::brytenwalda {

struct Context;

/// A place, an edge or a token that the goals of either side are about.
struct Landmark {
    /// How far \a unit, with its centre at \a point, would have to go straight to be there.
    double distanceFrom(QPointF point, const Formation &unit) const;
    QPointF nearestTo(QPointF point) const;
    /// The middle of a place, or the nearest point of an edge.
    QPointF aimFrom(QPointF point) const { return bounds.isEmpty() ? nearestTo(point) : bounds.center(); }

    QRectF bounds;
    bool isZone = false; ///< A unit's centre must be in it, where anything else need only be touched.
    int token = nobody; ///< The token that the landmark is.
    int bearer = nobody; ///< The unit that has a token to bring here.
    int goal = 0; ///< One of the goals that it serves.
    ByRole<int> goals{nobody, nobody}; ///< Each side's weightiest.
    ByRole<Features<OfClaim>> claims;
};

using Landmarks = SmallList<Landmark, 8>;

/// Goals that are about the same place share a landmark.
Landmarks landmarksOf(const Context &context);

/// Whether \a unit would be at the landmark if it stood at \a place.
bool isAt(const Context &context, const Landmark &landmark, int unit, const Box &place);

} // namespace fyrd::brytenwalda
