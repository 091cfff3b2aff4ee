#include "HeatGrid.h"

#include <QBitArray>
#include <QtMath>

#include <algorithm>
#include <cmath>

namespace fyrd {

namespace {

/// The squares along the board's longer side. Each is then about as large as a model's base on the usual boards.
constexpr int squaresAlong = 48;

} // namespace

HeatGrid::HeatGrid(QSizeF board)
    : m_side(std::max(board.width(), board.height()) / squaresAlong)
    , m_squares(std::min(squaresAlong, qCeil(board.width() / m_side)),
                std::min(squaresAlong, qCeil(board.height() / m_side)))
    , m_counts(qsizetype(m_squares.width()) * m_squares.height())
{
}

void HeatGrid::addOnce(const QList<QLineF> &lines)
{
    QBitArray counted(m_counts.size());
    for (const QLineF &line : lines) {
        const int steps = 1 + std::min(4 * squaresAlong, int(2 * line.length() / m_side));
        for (int step = 0; step <= steps; ++step) {
            const qsizetype index = indexAt(line.pointAt(double(step) / steps));
            m_counts[index] += !counted.testBit(index);
            counted.setBit(index);
        }
    }
}

void HeatGrid::add(const HeatGrid &other)
{
    if (m_counts.isEmpty()) {
        *this = other;
        return;
    }
    for (qsizetype i = 0; i < other.m_counts.size(); ++i)
        m_counts[i] += other.m_counts[i];
}

qsizetype HeatGrid::indexAt(QPointF place) const
{
    const auto column = qsizetype(std::clamp(place.x() / m_side, 0.0, m_squares.width() - 1.0));
    const auto row = qsizetype(std::clamp(place.y() / m_side, 0.0, m_squares.height() - 1.0));
    return row * m_squares.width() + column;
}

QImage HeatGrid::picture(const QColor &colour) const
{
    constexpr double strongest = 0.72;
    QImage image(m_squares, QImage::Format_ARGB32);
    const auto most = double(std::max<qint64>(1, m_counts.isEmpty() ? 0 : std::ranges::max(m_counts)));
    for (int row = 0; row < image.height(); ++row) {
        for (int column = 0; column < image.width(); ++column) {
            // The square root keeps the rarer places in sight beside the commonest.
            QColor shade = colour;
            shade.setAlphaF(float(strongest * std::sqrt(double(at(column, row)) / most)));
            image.setPixelColor(column, row, shade);
        }
    }
    return image;
}

} // namespace fyrd
