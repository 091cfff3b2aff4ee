#pragma once

#include "model/odds/Chart.h"

#include <QColor>
#include <QFont>

#include <qcustomplot.h>

namespace fyrd {

/// The number in each cell of a heat map, as large as the cells allow when they are drawn.
class CellNumbers : public QCPLayerable {
public:
    /// The plot owns this object. \a map gives the colours that the numbers must stand out from.
    CellNumbers(QCPColorMap &map, Chart chart, const QFont &font, QColor onPaper);

protected:
    void applyDefaultAntialiasingHint(QCPPainter * /*painter*/) const override {}
    void draw(QCPPainter *painter) override;

private:
    QString textOf(std::optional<double> value) const;

    QCPColorMap &m_map;
    Chart m_chart;
    QFont m_font;
    QColor m_onPaper;
};

} // namespace fyrd
