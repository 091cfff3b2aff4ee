#pragma once

#include "model/scenario/Geometry.h"
#include "model/scenario/Length.h"

#include <QFlags>

namespace fyrd {

/// The sorts of thing on a map, from the lowest.
enum class Layer { Terrain = 1, Zones = 2, Units = 4, Markers = 8, Labels = 16 };
Q_DECLARE_FLAGS(Layers, Layer)

struct MapOptions {
    enum class Labels { None, Names, Tags };

    Labels labels = Labels::Names;
    LengthUnit unit = LengthUnit::Centimetre; ///< The scale bar's unit.
    bool ghosts = false; ///< Show where swapped and removed pieces stood.
    bool unitOutlines = false; ///< Leave room for real figures.
    QRectF visible; ///< If valid, what lies outside it may be left out.
    Layers hidden;
    double grid = 0; ///< The side of a square, in centimetres; 0 for no grid.

    bool shows(Layer layer) const { return !hidden.testFlag(layer); }
    bool mayShow(const QRectF &bounds) const
    {
        constexpr double decoration = 2; // Crowns, bridges and stars reach a little past an outline.
        return !visible.isValid() || visible.intersects(withMargin(bounds, decoration));
    }
};

} // namespace fyrd

Q_DECLARE_OPERATORS_FOR_FLAGS(fyrd::Layers)
