#pragma once

#include "model/table/Area.h"
#include "model/table/Table.h"

#include <optional>

namespace fyrd {

/// A unit touches a piece, a marker or an edge within this many centimetres.
inline constexpr double touchingGap = 1;

/// A zone or a piece that a goal or an effect names.
struct Site {
    /// Empty if there is no such place on the table.
    static std::optional<Site> of(const Table &table, const ItemId &id);

    /// A unit is at a zone that holds its centre, and at a piece that it touches.
    bool holds(const Box &unit) const
    {
        return isPiece ? area.isWithin(unit, touchingGap) : area.contains(unit.centre());
    }

    Area area;
    bool isPiece = false;
    QPointF centre;
};

/// How far \a point is from an edge of \a board.
double distanceFromEdge(const QRectF &board, QPointF point, Edge edge);
bool touchesEdge(const QRectF &board, const Box &unit, Edge edge);

} // namespace fyrd
