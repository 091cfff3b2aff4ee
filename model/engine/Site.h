#pragma once

#include "model/table/Area.h"
#include "model/table/Table.h"

#include <optional>

namespace fyrd {

/// A zone or a piece that a goal or an effect names.
struct Site {
    /// Empty if there is no such place on the table.
    static std::optional<Site> of(const Table &table, const ItemId &id);

    /// A unit is at a zone that holds its centre, and at a piece that it touches.
    bool holds(const Box &unit) const { return isPiece ? area.isWithin(unit, touch) : area.contains(unit.centre()); }

    Area area;
    bool isPiece = false;
    QPointF centre;
    double touch = TermLengths().touch;
};

/// How far \a point is from an edge of \a board.
double distanceFromEdge(const QRectF &board, QPointF point, Edge edge);
bool touchesEdge(const QRectF &board, const Box &unit, Edge edge, double touch);

} // namespace fyrd
