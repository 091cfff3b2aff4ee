#pragma once

#include "model/editing/TableModel.h"
#include "model/output/drawing/Canvas.h"

namespace fyrd {

/// What the editor draws on the map, besides its tools.
struct Overlays {
    /// A picture that is spread over the ground, from the board's top left corner.
    struct Wash {
        QImage picture;
        double pixel = 1; ///< The side of one of the picture's pixels, in centimetres.
    };

    QList<Wash> washes;
    double grid = 0; ///< In centimetres; 0 for none.
    bool reaches = false;
    bool vacantQuadrants = false;
    bool standingRoom = false;
    std::function<void(const Canvas &)> shading; ///< Paints on the ground, under the units.
    std::function<void(const Canvas &)> marks; ///< Paints what has happened in a battle, over the units.
    QList<ItemId> spotlight; ///< The items of the finding that is being read.

    void paintBelowTokens(const Canvas &canvas, const TableModel &model) const;
    void paintAboveTokens(const Canvas &canvas, const TableModel &model) const;
};

/// Writes a length or a verdict on a plate that reads over any ground.
void writeCallout(const Canvas &canvas, QPointF centre, const QString &text, const QColor &colour);
/// Draws the lines over white ones, so that they show on any terrain.
void strokeOnWhite(const Canvas &canvas, const QList<QLineF> &lines, const QPen &pen, double whiteDots = 4);

} // namespace fyrd
