#include "CellNumbers.h"

#include "model/base/Numbers.h"

#include <QRectF>
#include <QSizeF>

namespace fyrd {

CellNumbers::CellNumbers(QCPColorMap &map, Chart chart, const QFont &font, QColor onPaper)
    : QCPLayerable(map.parentPlot(), "axes")
    , m_map(map)
    , m_chart(std::move(chart))
    , m_font(font)
    , m_onPaper(onPaper)
{
    setParent(&map);
}

QString CellNumbers::textOf(std::optional<double> value) const
{
    if (!value)
        return "×";
    if (!m_chart.ofChances)
        return formatNumber(*value, 1);
    // As everywhere, only the certain is 100 and only the impossible 0.
    if (*value > 0 && *value < 0.005)
        return "<1";
    return QString::number(m_chart.format(value) == m_chart.format(1) ? 100 : std::min(99, qRound(100 * *value)));
}

void CellNumbers::draw(QCPPainter *painter)
{
    constexpr int smallestLegible = 7; // In pixels.
    const auto cellAt = [this](qsizetype column, qsizetype row) {
        return QRectF(m_map.coordsToPixels(double(column) - 0.5, double(row) - 0.5),
                      m_map.coordsToPixels(double(column) + 0.5, double(row) + 0.5))
            .normalized();
    };
    const QSizeF cell = cellAt(0, 0).size();
    const int size = std::min({m_font.pixelSize(), int(cell.height() * 0.8), int(cell.width() / 2)});
    QFont font = m_font;
    font.setPixelSize(std::max(size, smallestLegible));
    painter->setFont(font);

    QCPColorGradient gradient = m_map.gradient();
    for (qsizetype column = 0; column < m_chart.series.size(); ++column) {
        for (qsizetype row = 0; row < m_chart.categories.size(); ++row) {
            const std::optional<double> value = m_chart.series[column].values[row];
            if (value && size < smallestLegible)
                continue;
            painter->setPen(
                !value ? m_onPaper
                       : QColor(qGray(gradient.color(*value, m_map.dataRange())) < 135 ? Qt::white : Qt::black));
            painter->drawText(cellAt(column, row), int(Qt::AlignCenter) | Qt::TextDontClip, textOf(value));
        }
    }
}

} // namespace fyrd
