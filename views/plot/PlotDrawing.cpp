#include "PlotDrawing.h"

#include "CellNumbers.h"
#include "model/output/drawing/Colours.h"

#include <QBrush>
#include <QFontInfo>
#include <QFontMetrics>
#include <QPalette>
#include <QPen>
#include <QSharedPointer>

#include <qcustomplot.h>

namespace fyrd {

namespace {

/// QCustomPlot's own sample of a bar is too small to tell two shades apart.
class SwatchLegendItem : public QCPPlottableLegendItem {
public:
    SwatchLegendItem(QCPLegend *legend, QCPAbstractPlottable *plottable, const QBrush &brush)
        : QCPPlottableLegendItem(legend, plottable)
        , m_brush(brush)
    {
    }

protected:
    void draw(QCPPainter *painter) override
    {
        QCPPlottableLegendItem::draw(painter);
        painter->setClipping(false);
        painter->fillRect(QRect(mRect.topLeft(), mParentLegend->iconSize()).adjusted(0, 1, 0, -1), m_brush);
    }

private:
    QBrush m_brush;
};

void addRule(QCustomPlot &plot, QCPAxisRect &area, const QLineF &line, const QPen &pen)
{
    auto *rule = new QCPItemStraightLine(&plot);
    rule->setClipAxisRect(&area);
    rule->setClipToAxisRect(true);
    rule->setPen(pen);
    for (const auto &[position, point] : {std::pair(rule->point1, line.p1()), {rule->point2, line.p2()}}) {
        position->setAxes(area.axis(QCPAxis::atBottom), area.axis(QCPAxis::atLeft));
        position->setType(QCPItemPosition::ptPlotCoords);
        position->setCoords(point);
    }
}

class ChartDrawer {
public:
    ChartDrawer(QCustomPlot &plot, const Chart &chart, const QPalette &palette, int width)
        : m_plot(plot)
        , m_chart(chart)
        , m_text(palette.color(QPalette::Text))
        , m_paper(palette.color(QPalette::Base))
        , m_font(plot.font())
        , m_width(width)
    {
        // The font is sized in pixels, so that text measured for the screen fits on a page too.
        m_font.setPixelSize(QFontInfo(plot.font()).pixelSize());
    }

    void draw()
    {
        m_plot.clearPlottables();
        m_plot.clearItems();
        m_plot.plotLayout()->clear();
        m_plot.setBackground(m_paper);
        m_plot.setAutoAddPlottableToLegend(false);
        QFont bold = m_font;
        bold.setBold(true);
        auto *title = new QCPTextElement(&m_plot, m_chart.title, bold);
        title->setTextColor(m_text);
        title->setMargins({0, 6, 0, 0});
        m_plot.plotLayout()->addElement(0, 0, title);
        m_plot.plotLayout()->setRowSpacing(0);
        if (m_chart.categories.isEmpty() || m_chart.series.isEmpty())
            return;

        m_area = new QCPAxisRect(&m_plot);
        m_plot.plotLayout()->addElement(1, 0, m_area);
        for (QCPAxis *axis : m_area->axes())
            dress(*axis);
        switch (m_chart.kind) {
        case Chart::Kind::Bars: return drawBars();
        case Chart::Kind::Columns: return drawColumns();
        case Chart::Kind::Line: return drawLine();
        case Chart::Kind::Estimates: return drawEstimates();
        case Chart::Kind::HeatMap: return drawHeatMap();
        }
    }

private:
    QCPAxis *left() const { return m_area->axis(QCPAxis::atLeft); }
    QCPAxis *bottom() const { return m_area->axis(QCPAxis::atBottom); }

    void dress(QCPAxis &axis) const
    {
        QColor faint = m_text;
        faint.setAlpha(40);
        axis.setBasePen(faint);
        axis.setTickLength(0);
        axis.setSubTicks(false);
        axis.setTickLabelColor(m_text);
        axis.setTickLabelFont(m_font);
        axis.setLabelColor(m_text);
        axis.setLabelFont(m_font);
        axis.setLayer("axes");
        axis.grid()->setLayer("grid");
        axis.grid()->setPen(faint);
        axis.grid()->setZeroLinePen(Qt::NoPen);
    }

    static void name(QCPAxis *axis, const QStringList &names, int step = 1)
    {
        const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
        for (int i = 0; i < names.size(); i += step)
            ticker->addTick(i, names[i]);
        axis->setTicker(ticker);
        axis->setRange(-0.5, double(names.size()) - 0.5);
        axis->grid()->setVisible(false);
    }

    void scale(QCPAxis *axis, double top) const
    {
        axis->setRange(0, top);
        if (!m_chart.ofChances)
            return;
        const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
        for (int percent = 0; percent <= 100; percent += top > 0.6 ? 25 : top > 0.25 ? 10 : top > 0.08 ? 5 : 1)
            ticker->addTick(percent / 100.0, m_chart.format(percent / 100.0).remove(QLocale().decimalPoint() + u'0'));
        axis->setTicker(ticker);
    }

    double largest() const
    {
        double top = 0.01;
        for (const Chart::Series &series : m_chart.series)
            top = std::max(top, std::ranges::max(series.values).value_or(0));
        return top;
    }

    /// Series of one fortune differ in shade.
    QColor colourAt(qsizetype index) const
    {
        if (m_chart.series[index].colour.isValid())
            return m_chart.series[index].colour;
        const Fortune fortune = m_chart.series[index].fortune;
        return colourOf(fortune).darker(
            100 + 60 * int(std::ranges::count(m_chart.series.first(index), fortune, &Chart::Series::fortune)));
    }

    QCPBars *addBars(QCPAxis *keys, QCPAxis *values, const QColor &colour, double width) const
    {
        auto *bars = new QCPBars(keys, values);
        bars->setBrush(colour);
        bars->setPen(m_paper);
        bars->setWidth(width);
        bars->setStackingGap(0);
        return bars;
    }

    void write(const QString &text, double x, double y, Qt::Alignment alignment, const QColor &colour) const
    {
        auto *label = new QCPItemText(&m_plot);
        label->setClipToAxisRect(false);
        label->position->setAxes(bottom(), left());
        label->position->setType(QCPItemPosition::ptPlotCoords);
        label->position->setCoords(x, y);
        label->setPositionAlignment(alignment);
        label->setPadding({5, 0, 5, 0});
        label->setText(text);
        label->setFont(m_font);
        label->setColor(colour);
    }

    void addLegend(int mostColumns) const
    {
        constexpr int besideName = 48; // The sample of the colour, and the margins, in pixels.
        int widest = 0;
        for (const Chart::Series &series : m_chart.series)
            widest = std::max(widest, QFontMetrics(m_font).horizontalAdvance(series.name));
        const int columns = std::clamp(m_width / (widest + besideName), 1, mostColumns);

        auto *legend = new QCPLegend;
        m_plot.plotLayout()->addElement(2, 0, legend);
        m_plot.plotLayout()->setRowStretchFactor(2, 0.001);
        legend->setLayer("legend");
        legend->setBorderPen(Qt::NoPen);
        legend->setBrush(Qt::NoBrush);
        legend->setFont(m_font);
        legend->setTextColor(m_text);
        legend->setIconSize(26, m_font.pixelSize() * 3 / 2);
        legend->setMargins({16, 0, 8, 6});
        legend->setRowSpacing(0);
        legend->setWrap(columns);
        legend->setFillOrder(QCPLayoutGrid::foColumnsFirst);
        for (int i = 0; i < m_plot.plottableCount(); ++i) {
            m_plot.plottable(i)->setName(m_chart.series[i].name);
            if (const auto *bars = qobject_cast<QCPBars *>(m_plot.plottable(i)))
                legend->addItem(new SwatchLegendItem(legend, m_plot.plottable(i), bars->brush()));
            else
                m_plot.plottable(i)->addToLegend(legend);
        }
    }

    void drawBars() const
    {
        name(left(), m_chart.categories);
        left()->setRangeReversed(true);
        if (m_chart.fortunes.isEmpty())
            return drawStacks();
        scale(bottom(), 1.16 * largest());
        for (int i = 0; i < m_chart.categories.size(); ++i) {
            const double value = *m_chart.series.first().values[i];
            addBars(left(), bottom(), colourOf(m_chart.fortunes[i]), 0.75)->addData(i, value);
            write(m_chart.format(value), value, i, Qt::AlignLeft | Qt::AlignVCenter, m_text);
        }
    }

    void drawStacks() const
    {
        constexpr double roomForLabel = 0.085;
        constexpr int fewestRows = 3; // so that a lone bar isn't a wall
        const double spare = double(std::max<qsizetype>(0, fewestRows - m_chart.categories.size())) / 2;
        left()->setRange(-0.5 - spare, double(m_chart.categories.size()) - 0.5 + spare);
        scale(bottom(), 1.02);
        QList<double> reached(m_chart.categories.size());
        QCPBars *below = nullptr;
        for (qsizetype s = 0; s < m_chart.series.size(); ++s) {
            QCPBars *bars = addBars(left(), bottom(), colourAt(s), 0.75);
            bars->moveAbove(std::exchange(below, bars));
            for (int i = 0; i < reached.size(); ++i) {
                const double value = *m_chart.series[s].values[i];
                bars->addData(i, value);
                if (value >= roomForLabel)
                    write(m_chart.format(value), reached[i] + value / 2, i, Qt::AlignCenter,
                          qGray(colourAt(s).rgb()) < 140 ? Qt::white : Qt::black);
                reached[i] += value;
            }
        }
        addLegend(3);
    }

    void drawColumns() const
    {
        name(bottom(), m_chart.categories, 1 + int(m_chart.categories.size()) / 24);
        bottom()->setLabel(m_chart.categoryLabel);
        if (m_chart.isStacked)
            return drawStackedColumns();
        scale(left(), 1.05 * largest());
        const double width = 0.8 / double(m_chart.series.size());
        for (qsizetype s = 0; s < m_chart.series.size(); ++s) {
            QCPBars *bars = addBars(bottom(), left(), colourAt(s), width);
            for (int i = 0; i < m_chart.categories.size(); ++i)
                bars->addData(i - 0.4 + (double(s) + 0.5) * width, *m_chart.series[s].values[i]);
        }
        addLegend(1);
    }

    void drawStackedColumns() const
    {
        QList<double> reached(m_chart.categories.size());
        QCPBars *below = nullptr;
        for (qsizetype s = 0; s < m_chart.series.size(); ++s) {
            QCPBars *bars = addBars(bottom(), left(), colourAt(s), 0.8);
            bars->moveAbove(std::exchange(below, bars));
            for (int i = 0; i < reached.size(); ++i) {
                bars->addData(i, *m_chart.series[s].values[i]);
                reached[i] += *m_chart.series[s].values[i];
            }
        }
        scale(left(), 1.05 * std::ranges::max(reached));
        addLegend(2);
    }

    /// A point on the diagonal is as it was expected to be.
    void drawEstimates() const
    {
        const auto valueAt = [this](int series, int i) { return *m_chart.series[series].values[i]; };
        double top = 0;
        for (int i = 0; i < m_chart.categories.size(); ++i)
            top = std::max({top, valueAt(0, i), valueAt(1, i) + valueAt(2, i)});
        bottom()->setRange(0, 1.2 * top);
        left()->setRange(0, 1.08 * top);
        bottom()->setLabel(m_chart.series[0].name);
        left()->setLabel(m_chart.series[1].name);
        addRule(m_plot, *m_area, {0, 0, 1, 1}, QPen(m_text, 1, Qt::DashLine));

        // A name that would lie on another is left to the pointer.
        const double height = 0.04 * top;
        const double perLetter = 1.4 * top * QFontMetrics(m_font).averageCharWidth() / m_width;
        QList<QRectF> written;
        for (int i = 0; i < m_chart.categories.size(); ++i) {
            const QPointF point(valueAt(0, i), valueAt(1, i));
            const QColor colour = colourOf(m_chart.fortunes[i]);
            QCPGraph *graph = m_plot.addGraph(bottom(), left());
            graph->addData(point.x(), point.y());
            graph->setScatterStyle({QCPScatterStyle::ssCircle, m_text, colour, 9});
            auto *margin = new QCPErrorBars(bottom(), left());
            margin->setDataPlottable(graph);
            margin->addData(valueAt(2, i));
            margin->setPen(m_text);
            const double width = perLetter * double(m_chart.categories[i].size() + 2);
            for (const bool isOnRight : {true, false}) {
                const QRectF room(point.x() - (isOnRight ? 0 : width), point.y() - height / 2, width, height);
                if (room.left() < 0
                    || std::ranges::any_of(written, [&](const QRectF &other) { return other.intersects(room); }))
                    continue;
                written << room;
                write(u' ' + m_chart.categories[i] + u' ', point.x(), point.y(),
                      (isOnRight ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter, m_text);
                break;
            }
        }
    }

    void drawLine() const
    {
        const auto ticker = QSharedPointer<QCPAxisTickerFixed>::create();
        ticker->setScaleStrategy(QCPAxisTickerFixed::ssMultiples);
        ticker->setTickCount(12);
        bottom()->setTicker(ticker);
        bottom()->setRange(m_chart.positions.first() - 0.4, m_chart.positions.last() + 0.4);
        bottom()->setLabel(m_chart.categoryLabel);
        scale(left(), m_chart.showsEvens || (m_chart.ofChances && largest() > 0.5) ? 1.03 : 1.08 * largest());
        if (m_chart.showsEvens)
            addRule(m_plot, *m_area, {0, 0.5, 1, 0.5}, QPen(m_text, 1, Qt::DashLine));
        for (qsizetype series = 0; series < m_chart.series.size(); ++series)
            addLine(series);
        if (m_chart.series.size() > 1)
            addLegend(4);
    }

    void addLine(qsizetype index) const
    {
        constexpr std::array colours{0x2b8cc8, 0xd55e00, 0x009e73, 0xcc79a7, 0xe69f00, 0x808080};
        constexpr std::array shapes{QCPScatterStyle::ssDisc, QCPScatterStyle::ssSquare, QCPScatterStyle::ssTriangle,
                                    QCPScatterStyle::ssDiamond, QCPScatterStyle::ssCross};
        const Chart::Series &series = m_chart.series[index];
        auto *graph = new QCPGraph(bottom(), left());
        const QColor own = m_chart.series[index].colour;
        graph->setPen({own.isValid() ? own : QColor(colours[index % colours.size()]), 2});
        constexpr qsizetype mostMarks = 80;
        if (m_chart.positions.size() <= mostMarks && !m_chart.showsEvens)
            graph->setScatterStyle({shapes[index % shapes.size()], 7});
        for (qsizetype i = 0; i < m_chart.positions.size(); ++i) {
            if (const std::optional<double> value = series.values[i]) {
                graph->addData(m_chart.positions[i], *value);
                left()->setRangeLower(std::min(left()->range().lower, 1.1 * *value));
            }
        }
    }

    void drawHeatMap() const
    {
        QStringList columns;
        for (const Chart::Series &series : m_chart.series)
            columns << series.name;
        name(bottom(), columns);
        name(left(), m_chart.categories);
        left()->setRangeReversed(true);
        bottom()->setTickLabelRotation(-60);
        QFont small = m_font;
        small.setPixelSize(m_font.pixelSize() * 5 / 6);
        left()->setTickLabelFont(small);
        bottom()->setTickLabelFont(small);

        auto *map = new QCPColorMap(bottom(), left());
        map->setInterpolate(false);
        map->data()->setSize(int(columns.size()), int(m_chart.categories.size()));
        // A range runs between the middles of the outer cells, but a lone cell fills its range.
        const auto rangeOf
            = [](qsizetype cells) { return cells > 1 ? QCPRange(0, double(cells - 1)) : QCPRange(-0.5, 0.5); };
        map->data()->setRange(rangeOf(columns.size()), rangeOf(m_chart.categories.size()));
        for (int column = 0; column < columns.size(); ++column) {
            for (int row = 0; row < m_chart.categories.size(); ++row) {
                const std::optional<double> value = m_chart.series[column].values[row];
                map->data()->setCell(column, row, value.value_or(qQNaN()));
            }
        }

        // The gradient's lightness falls evenly, so it reads in grey and without red or green.
        QCPColorGradient gradient;
        gradient.setColorStops({{0, 0xffea46}, {0.25, 0xbcaf6f}, {0.5, 0x7c7b78}, {0.75, 0x414d6b}, {1, 0x00204d}});
        gradient.setNanHandling(QCPColorGradient::nhTransparent);
        auto *key = new QCPColorScale(&m_plot);
        m_plot.plotLayout()->addElement(1, 1, key);
        key->setBarWidth(12);
        key->setRangeDrag(false);
        key->setRangeZoom(false);
        map->setColorScale(key);
        map->setGradient(gradient);
        dress(*key->axis());
        scale(key->axis(), m_chart.ofChances ? 1 : largest());
        map->setDataRange({0, m_chart.ofChances ? 1 : largest()});
        new CellNumbers(*map, m_chart, m_font, m_text);
        key->setAutoMargins(QCP::msLeft | QCP::msRight);
        key->setMargins({0, 16, 0, 100});
    }

    QCustomPlot &m_plot;
    const Chart &m_chart;
    QColor m_text;
    QColor m_paper;
    QFont m_font;
    int m_width;
    QCPAxisRect *m_area = nullptr;
};

} // namespace

void drawChart(QCustomPlot &plot, const Chart &chart, const QPalette &palette, int width)
{
    ChartDrawer(plot, chart, palette, width).draw();
}

void drawCursor(QCustomPlot &plot, double position, const QPalette &palette)
{
    if (plot.axisRectCount() > 0)
        addRule(plot, *plot.axisRect(), {position, 0, position, 1}, QPen(palette.color(QPalette::Highlight), 2));
}

} // namespace fyrd
