#include "model/output/print/Printout.h"

#include "model/base/Tr.h"
#include "model/output/drawing/Canvas.h"

#include <QBuffer>
#include <QLocale>
#include <QPageLayout>
#include <QPdfWriter>

namespace fyrd {

Paper paperOfLocale()
{
    constexpr std::array letterLands{QLocale::UnitedStates, QLocale::Canada,   QLocale::Mexico,    QLocale::Philippines,
                                     QLocale::Chile,        QLocale::Colombia, QLocale::Venezuela, QLocale::PuertoRico};
    return std::ranges::count(letterLands, QLocale().territory()) > 0 ? Paper::Letter : Paper::A4;
}

QPageSize pageSizeOf(Paper paper)
{
    return {paper == Paper::A4 ? QPageSize::A4 : QPageSize::Letter};
}

QRectF pageRect(Paper paper)
{
    return {{}, pageSizeOf(paper).size(QPageSize::Millimeter) * mm};
}

Result<> checkPageCount(qsizetype pages)
{
    if (pages <= Printout::maxPages)
        return {};
    return failure(Tr::tr("this would take more than the limit of %1 pages").arg(Printout::maxPages));
}

Result<> paintPages(const Printout &printout, QPagedPaintDevice &device, const Progress &progress)
{
    QPainter painter;
    if (!painter.begin(&device))
        return failure(Tr::tr("The printer doesn't answer."));
    const double scale = double(device.logicalDpiX()) / pageUnitsPerInch;
    for (qsizetype i = 0; i < printout.pages.size(); ++i) {
        progress.report(double(i) / double(printout.pages.size()));
        if (progress.isStopped())
            return failure(Tr::tr("Cancelled."));
        if (i > 0)
            device.newPage();
        const PainterSaver saver(painter);
        painter.scale(scale, scale);
        printout.pages[i](painter);
    }
    return {};
}

Result<QByteArray> toPdf(const Printout &printout, const Progress &progress)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(printout.title);
    writer.setCreator("Fyrd");
    writer.setResolution(pageUnitsPerInch);
    writer.setPageLayout({pageSizeOf(printout.paper), QPageLayout::Portrait, {}});
    return paintPages(printout, writer, progress).map([&] { return buffer.data(); });
}

} // namespace fyrd
