#pragma once

#include "Footprint.h"
#include "Scenario.h"

namespace fyrd {

// The geometry of a scenario's items.

/// The piece's outline, or a course's centre line, in the piece's own frame.
QPolygonF localOutline(const Terrain &piece);
/// In the piece's own frame. A polygon needn't be centred on its centre.
QRectF localBounds(const Terrain &piece);
QTransform placement(const Terrain &piece);
/// The centre, or the point half way along a course.
QPointF middleOf(const Terrain &piece);

Footprint footprint(const Terrain &piece);
Footprint footprint(const Terrain &course, const Crossing &crossing);
/// The footprint of a course, less its crossings.
Footprint openWater(const Terrain &course);

/// The smooth line of an arrow, on the board.
QPolygonF lineOf(const Marker &arrow);

/// \a base is the width and depth of one model's base.
QSizeF formationSize(const Unit &unit, QSizeF base);
/// The unit must be deployed.
Footprint footprint(const Unit &unit, QSizeF base);

struct Quadrant {
    bool east = false;
    bool south = false;

    /// A point on a dividing line is in the east or the south one.
    static Quadrant at(const Board &board, QPointF point);
    static QList<Quadrant> all() { return {{false, false}, {true, false}, {false, true}, {true, true}}; }

    QRectF rect(const Board &board) const;
    QString name() const;
    Quadrant diagonal() const { return {!east, !south}; }
    bool adjoins(Quadrant other) const { return (east == other.east) != (south == other.south); }
    bool operator==(const Quadrant &) const = default;
};

} // namespace fyrd
