#include "PlotExport.h"

#include "PlotDrawing.h"
#include "model/base/Abridged.h"
#include "model/base/Files.h"
#include "model/base/Tr.h"

#include <QBuffer>
#include <QFileInfo>
#include <QPageLayout>
#include <QPageSize>
#include <QPalette>
#include <QPdfWriter>

#include <qcustomplot.h>

namespace fyrd {

namespace {

constexpr int screenDpi = 96;

QSize sizeOfEach(const QList<Chart> &charts)
{
    return charts.first().kind == Chart::Kind::HeatMap ? QSize(860, 760) : QSize(860, charts.size() > 1 ? 320 : 460);
}

QSize sizeOfAll(const QList<Chart> &charts)
{
    return {sizeOfEach(charts).width(), sizeOfEach(charts).height() * int(charts.size())};
}

void paintCharts(QCPPainter &painter, const QList<Chart> &charts)
{
    QPalette paper;
    paper.setColor(QPalette::Base, Qt::white);
    paper.setColor(QPalette::Text, Qt::black);
    const QSize size = sizeOfEach(charts);
    for (Chart chart : charts) {
        if (!chart.caption.isEmpty())
            chart.title += u'\n' + abridged(chart.caption, 130);
        QCustomPlot plot;
        drawChart(plot, chart, paper, size.width());
        plot.toPainter(&painter, size.width(), size.height());
        painter.translate(0, size.height());
    }
}

QByteArray chartsPdf(const QList<Chart> &charts)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(charts.first().title);
    writer.setCreator("Fyrd");
    writer.setResolution(screenDpi);
    writer.setPageLayout({QPageSize(QSizeF(sizeOfAll(charts)) / screenDpi, QPageSize::Inch, {}, QPageSize::ExactMatch),
                          QPageLayout::Portrait,
                          {}});
    QCPPainter painter(&writer);
    painter.setMode(QCPPainter::pmVectorized);
    paintCharts(painter, charts);
    painter.end();
    return buffer.data();
}

} // namespace

QImage chartsImage(const QList<Chart> &charts)
{
    constexpr int sharpness = 2;
    QImage image(sharpness * sizeOfAll(charts), QImage::Format_RGB32);
    image.fill(Qt::white);
    QCPPainter painter(&image);
    painter.setMode(QCPPainter::pmNonCosmetic);
    painter.scale(sharpness, sharpness);
    paintCharts(painter, charts);
    return image;
}

Result<> saveCharts(const QList<Chart> &charts, const QString &path, const QLocale &locale)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix == "pdf")
        return writeFile(path, chartsPdf(charts));
    if (suffix == "csv")
        return writeFile(path, charts.first().toCsv(locale));
    if (suffix != "png")
        return failure(Tr::tr("%1: the name must end in .png, .pdf or .csv").arg(path));
    QBuffer buffer;
    chartsImage(charts).save(&buffer, "PNG");
    return writeFile(path, buffer.data());
}

} // namespace fyrd
