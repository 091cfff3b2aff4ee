#pragma once

#include "model/output/drawing/MapPainter.h"
#include "model/output/print/Galley.h"

namespace fyrd {

/// A map for a page, at a round scale, with its scale bar and compass.
struct MapPlate {
    /// Makes the map as large as fits \a room.
    MapPlate(const Table &table, QSizeF room, Ink ink, const MapOptions &options);

    QString scaleText() const;

    double reduction = 1; ///< 5, for 1:5.
    QRectF board; ///< Where the board lies in the picture.
    QSizeF size;
    Picture picture;
};

} // namespace fyrd
