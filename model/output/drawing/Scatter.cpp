#include "Scatter.h"

#include <algorithm>
#include <cmath>

namespace fyrd {

QList<QPointF> scatter(const Footprint &outline, double spacing, double margin, Roller &dice)
{
    constexpr double mostAcross = 24;
    const Footprint inner = outline.grown(-margin);
    spacing = std::max(spacing, inner.bounds().width() / mostAcross);
    QList<QPointF> spots;
    bool shifted = false;
    for (const QLineF &row : hatch(inner, std::max(spacing * 0.87, inner.bounds().height() / mostAcross))) {
        const int gaps = qRound(row.length() / spacing);
        shifted = !shifted && gaps > 1;
        for (int i = 0; i <= gaps - (shifted ? 1 : 0); ++i) {
            const double across = dice.between(-0.16, 0.16);
            spots << row.pointAt(gaps == 0 ? 0.5 : (i + (shifted ? 0.5 : 0)) / gaps)
                         + spacing * QPointF(across, dice.between(-0.16, 0.16));
        }
    }
    return spots;
}

QList<QLineF> hatch(const Footprint &outline, double spacing)
{
    const QRectF bounds = outline.bounds();
    const int rows = int(std::clamp(std::round(bounds.height() / spacing), 1.0, 150.0));
    QList<QLineF> lines;
    for (int row = 0; row < rows; ++row) {
        const double y = bounds.top() + bounds.height() * (row + 0.5) / rows;
        QList<double> crossings;
        for (const QPolygonF &ring : outline.rings()) {
            for (qsizetype i = 0; i < ring.size(); ++i) {
                const QLineF edge(ring[i], ring[(i + 1) % ring.size()]);
                if ((edge.y1() <= y) != (edge.y2() <= y))
                    crossings << edge.pointAt((y - edge.y1()) / edge.dy()).x();
            }
        }
        std::ranges::sort(crossings);
        for (qsizetype i = 0; i + 1 < crossings.size(); i += 2)
            lines << QLineF(crossings[i], y, crossings[i + 1], y);
    }
    return lines;
}

} // namespace fyrd
