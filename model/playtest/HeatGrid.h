#pragma once

#include <QImage>
#include <QLineF>
#include <QList>
#include <QSize>

namespace fyrd {

/// A count for each square of a board.
class HeatGrid {
public:
    HeatGrid() = default;
    explicit HeatGrid(QSizeF board);

    /// In centimetres. The last row and column may overhang the board.
    double side() const { return m_side; }
    qint64 at(int column, int row) const { return m_counts[row * m_squares.width() + column]; }

    /// Draws a pixel for each square. The higher its count, the more opaque it is.
    QImage picture(const QColor &colour) const;

    void add(QPointF place, int count) { m_counts[indexAt(place)] += count; }
    /// Adds one to each square that any of \a lines passes through.
    void addOnce(const QList<QLineF> &lines);
    /// The two grids must be of the same board, unless either is empty.
    void add(const HeatGrid &other);

    bool operator==(const HeatGrid &) const = default;

private:
    qsizetype indexAt(QPointF place) const;

    double m_side = 1;
    QSize m_squares{0, 0};
    QList<qint64> m_counts;
};

} // namespace fyrd
