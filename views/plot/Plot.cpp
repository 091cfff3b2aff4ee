#include "Plot.h"

#include "PlotDrawing.h"
#include "PlotExport.h"
#include "model/base/Files.h"
#include "model/base/Roles.h"
#include "views/common/Actions.h"
#include "views/common/Dialogs.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLocale>
#include <QMenu>
#include <QResizeEvent>
#include <QToolButton>
#include <QToolTip>

#include <algorithm>
#include <cmath>
#include <qcustomplot.h>

namespace fyrd {

Plot::Plot(const QString &name, QWidget *parent)
    : QWidget(parent)
    , m_plot(new QCustomPlot(this))
{
    setAccessibleName(name);
    setMinimumSize(260, 150);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    m_plot->setFocusPolicy(Qt::NoFocus);
    m_plot->setContextMenuPolicy(Qt::ActionsContextMenu);

    auto *menu = new QMenu(this);
    menu->addAction(tr("Copy the &Picture"), this,
                    [this] { QGuiApplication::clipboard()->setImage(chartsImage({m_chart})); });
    menu->addAction(tr("Copy the &Numbers"), this,
                    [this] { QGuiApplication::clipboard()->setText(m_chart.toTabbedText(QLocale())); });
    menu->addAction(tr("&Save the Picture…"), this,
                    [this] { save({tr("PNG picture (*.png)"), tr("PDF document (*.pdf)")}); });
    menu->addAction(tr("Save the Numbers as &CSV…"), this, [this] { save({tr("Comma-separated values (*.csv)")}); });
    m_plot->addActions(menu->actions());
    QAction *share = makeAction(this, {"export", tr("Copy or save this plot")});
    share->setIconText(tr("Export"));
    share->setMenu(menu);
    QToolButton *button = buttonFor(share);
    button->setAutoRaise(true);
    button->setParent(this);
    m_menuButton = button;

    connect(m_plot, &QCustomPlot::mouseMove, this, [this](const QMouseEvent *event) {
        QToolTip::showText(event->globalPosition().toPoint(), plainToolTip(valuesAt(event->pos())), m_plot);
    });
    connect(m_plot, &QCustomPlot::mousePress, this, [this](const QMouseEvent *event) {
        if (const std::optional<Spot> spot = spotAt(event->pos()); spot && event->button() == Qt::LeftButton)
            emit categoryClicked(spot->category);
    });
    connect(m_plot, &QCustomPlot::mouseDoubleClick, this, [this](const QMouseEvent *event) {
        if (const std::optional<Spot> spot = spotAt(event->pos()); spot && m_chart.kind == Chart::Kind::HeatMap)
            emit cellActivated(spot->category, spot->series);
    });
    setChart({});
}

void Plot::setChart(const Chart &chart)
{
    const QString caption = m_chart.caption;
    m_chart = chart;
    m_chart.caption = caption;
    m_menuButton->setEnabled(!chart.categories.isEmpty());
    drawChart(*m_plot, chart, palette(), width());
    if (m_cursor)
        drawCursor(*m_plot, *m_cursor, palette());
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

void Plot::setCursorAt(std::optional<double> position)
{
    m_cursor = position;
    setChart(m_chart);
}

std::optional<Plot::Spot> Plot::spotAt(QPoint pixel) const
{
    const QCPAxisRect *area = m_chart.categories.isEmpty() ? nullptr : m_plot->axisRectAt(pixel);
    if (!area || !area->rect().contains(pixel))
        return std::nullopt;
    const double x = area->axis(QCPAxis::atBottom)->pixelToCoord(pixel.x());
    const double y = area->axis(QCPAxis::atLeft)->pixelToCoord(pixel.y());
    if (m_chart.kind == Chart::Kind::Line)
        return Spot{
            std::ranges::min_element(m_chart.positions, {}, [x](double position) { return std::abs(position - x); })
            - m_chart.positions.begin()};
    if (m_chart.kind == Chart::Kind::Estimates) {
        const auto distanceTo = [&](qsizetype i) {
            return std::hypot(*m_chart.series[0].values[i] - x, *m_chart.series[1].values[i] - y);
        };
        Spot spot;
        for (qsizetype i = 1; i < m_chart.categories.size(); ++i)
            spot.category = distanceTo(i) < distanceTo(spot.category) ? i : spot.category;
        return spot;
    }
    const auto nearest
        = [](double coordinate, qsizetype count) { return std::clamp<qsizetype>(qRound(coordinate), 0, count - 1); };
    return Spot{nearest(m_chart.kind == Chart::Kind::Columns ? x : y, m_chart.categories.size()),
                nearest(x, m_chart.series.size())};
}

QString Plot::valuesAt(QPoint pixel) const
{
    const std::optional<Spot> spot = spotAt(pixel);
    if (!spot || m_chart.kind != Chart::Kind::HeatMap)
        return spot ? m_chart.describe(spot->category) : QString();
    const Chart::Series &column = m_chart.series[spot->series];
    return tr("%1 against %2: %3")
        .arg(m_chart.categories[spot->category], column.name, m_chart.format(column.values[spot->category]));
}

void Plot::save(const QStringList &filters)
{
    if (const QString path = askWhereToSave(this, tr("Save the Plot"), fileNameFor(accessibleName()), filters);
        !path.isEmpty())
        reportFailure(this, tr("The plot could not be saved."), saveCharts({m_chart}, path));
}

void Plot::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange)
        setChart(m_chart);
}

void Plot::resizeEvent(QResizeEvent *event)
{
    m_plot->setGeometry(rect());
    if (event->oldSize().width() != width())
        setChart(m_chart);
    m_menuButton->resize(m_menuButton->sizeHint());
    m_menuButton->move(width() - m_menuButton->width(), 0);
}

} // namespace fyrd
