#pragma once

#include <QPolygonF>

namespace fyrd {

// An outline may cross itself, as a bow tie does. Past either of these limits it is a tangle, whose lobes would take
// minutes to work out and mean nothing.

inline constexpr int mostSelfCrossings = 100;
/// How many times as long as its hull an outline may be.
inline constexpr int maxPerimeterRatio = 20;

/// Counts no further than one past mostSelfCrossings. Edges that only touch count too.
int countSelfCrossings(const QPolygonF &ring);
double perimeterOf(const QPolygonF &ring);
QPolygonF convexHull(QPolygonF points);

} // namespace fyrd
