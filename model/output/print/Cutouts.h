#pragma once

#include "Layouts.h"
#include "model/table/Table.h"

namespace fyrd {

/// Something to be printed at 1:1 and cut out.
struct Cutout {
    QString caption; ///< Printed beneath the cut-out.
    QRectF bounds; ///< In centimetres, in the frame in which it is painted.
    std::function<void(const Canvas &)> paint;
    Footprint outline; ///< If not empty, the only part that is worth printing.
};

/// Every piece, unit and marker of a table, then the game's tokens and a ruler for each range.
QList<Cutout> cutoutsOf(const Table &table, LengthUnit unit);

} // namespace fyrd
