#pragma once

#include "model/output/print/Printout.h"

namespace fyrd {

// What the mat and the templates share. Lengths are page units.

inline constexpr double tileOverlap = 5 * mm;
inline constexpr double pageUnitsPerCentimetre = 10 * mm;
/// The width of a fine line at full size, in centimetres.
inline constexpr double trueScaleDot = 0.032;

/// The part of a page that is drawn at 1:1.
QRectF trueScaleArea(Paper paper);

/// The fewest rectangles of at most \a tile, overlapping by tileOverlap, that cover \a whole.
struct Tiling {
    Tiling(QSizeF whole, QSizeF tile);

    qsizetype count() const { return qsizetype(columns) * rows; }
    /// Each tile's column and row, in reading order.
    QList<QPoint> places() const;
    QRectF tileAt(QPoint place) const;
    /// Columns are lettered and rows numbered: "B3".
    static QString nameAt(QPoint place);
    /// Crosses in the middle of each overlap of a tile, in the frame of the whole. Its neighbour has the same ones.
    void paintAlignmentMarks(QPainter &painter, QPoint place) const;

    QSizeF whole;
    QSizeF tile;
    int columns = 1;
    int rows = 1;
};

/// The 100 mm calibration bar and the sheet's label, below trueScaleArea().
void paintTrueScaleFooter(QPainter &painter, Paper paper, const QString &label, const QString &detail);

} // namespace fyrd
