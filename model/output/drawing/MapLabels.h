#pragma once

#include "Canvas.h"
#include "MapOptions.h"
#include "model/table/Table.h"

namespace fyrd {

/// Where each item's label is, in centimetres of the board.
using LabelPlaces = QHash<ItemId, QRectF>;

/// Writes every label where the designer put it, or else as clear of the items and of the other labels as it can.
LabelPlaces paintLabels(const Canvas &canvas, const Table &table, const MapOptions &options);

} // namespace fyrd
