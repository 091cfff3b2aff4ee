#pragma once

#include "Canvas.h"
#include "model/table/Table.h"

namespace fyrd {

/// A small disc with a sign on it, for one state of a unit in battle.
struct Badge {
    static constexpr double dots = 14; ///< The room that one takes.

    void paint(const Canvas &canvas, QPointF centre) const;

    QString sign;
    QColor colour;
};

/// A tick if the unit has acted, and the initial of each of its conditions.
QList<Badge> badgesOf(const Table &table, const Table::Body &body);

} // namespace fyrd
