#include "Templates.h"

#include "Cutouts.h"
#include "Flow.h"
#include "Galley.h"
#include "Packing.h"
#include "RosterTable.h"
#include "SetupSheet.h"
#include "TrueScale.h"
#include "model/base/Tr.h"
#include "model/scenario/Geometry.h"

namespace fyrd {

namespace {

constexpr double captionHeight = 4 * mm;
constexpr double narrowestCaption = 30 * mm;

/// A cut-out, or one tile of it, with its caption.
struct Part {
    QSizeF size;
    Picture paint;
};

/// The tiling of fewest parts, whichever way round they lie on the sheet.
Tiling tilingFor(const Cutout &cutout, QSizeF sheet)
{
    const QSizeF whole = cutout.bounds.size() * pageUnitsPerCentimetre;
    const Tiling upright(whole, sheet - QSizeF(0, captionHeight));
    const Tiling turned(whole, sheet.transposed() - QSizeF(0, captionHeight));
    return turned.count() < upright.count() ? turned : upright;
}

Part partOf(const Cutout &cutout, const Tiling &tiling, QPoint place, const QRectF &window, Ink ink)
{
    const bool tiled = tiling.count() > 1;
    const QString caption
        = (tiled ? Tr::tr("Part %1").arg(Tiling::nameAt(place)) + "  " : QString()) + cutout.caption.simplified();
    const QSizeF size = caption.isEmpty()
                            ? window.size()
                            : QSizeF(std::max(window.width(), narrowestCaption), window.height() + captionHeight);
    return {size, [=](QPainter &painter) {
                const QFont font = printFont(Face::Sans, 7.5);
                paintGalley(painter,
                            typesetLines(QFontMetricsF(font).elidedText(caption, Qt::ElideRight, size.width() - mm),
                                         font, size.width()),
                            {0, window.height() + 0.6 * mm});
                painter.translate(-window.topLeft());
                if (tiled) {
                    painter.setPen(QPen(Qt::gray, 0.1 * mm));
                    painter.drawRect(window);
                }
                painter.setClipRect(window, Qt::IntersectClip);
                {
                    const PainterSaver saver(painter);
                    painter.scale(pageUnitsPerCentimetre, pageUnitsPerCentimetre);
                    painter.translate(-cutout.bounds.topLeft());
                    cutout.paint(Canvas(painter, trueScaleDot, ink, font));
                }
                tiling.paintAlignmentMarks(painter, place);
            }};
}

QList<Part> partsOf(const Cutout &cutout, const Tiling &tiling, Ink ink)
{
    const QTransform toPage = QTransform::fromScale(pageUnitsPerCentimetre, pageUnitsPerCentimetre)
                                  .translate(-cutout.bounds.left(), -cutout.bounds.top());
    QList<Part> parts;
    for (const QPoint place : tiling.places()) {
        const QRectF window = tiling.tileAt(place);
        if (cutout.outline.isEmpty()
            || cutout.outline.overlaps(Footprint(cornersOf(toPage.inverted().mapRect(window)))))
            parts << partOf(cutout, tiling, place, window, ink);
    }
    return parts;
}

Result<QList<Part>> allParts(const Table &table, const PrintOptions &options)
{
    const QSizeF sheet = trueScaleArea(options.paper).size();
    QList<Part> parts;
    double sheetsCovered = 0;
    for (const Cutout &cutout : cutoutsOf(table, options.edition.unit)) {
        const QSizeF size = cutout.bounds.size() * pageUnitsPerCentimetre;
        sheetsCovered += size.width() * size.height() / (sheet.width() * sheet.height());
        if (const Result<> allowed = checkPageCount(qsizetype(sheetsCovered)); !allowed)
            return failure(allowed.error());
        parts += partsOf(cutout, tilingFor(cutout, sheet), options.ink);
    }
    return parts;
}

void paintBerthed(QPainter &painter, const Part &part, const Placement &placement)
{
    const PainterSaver saver(painter);
    painter.translate(placement.at);
    if (placement.turned) {
        painter.translate(0, part.size.width());
        painter.rotate(-90);
    }
    part.paint(painter);
}

/// A unit with no profile has nothing to put on a card.
Result<Printout> cardPagesOf(const Table &table, const PrintOptions &options)
{
    Flow flow(options.paper, options.ink, runningTitleOf(table, options.edition.reader));
    Galley cards;
    for (const Force &force : table.scenario.forces) {
        if (const Roster roster(table, force); !roster.lines.isEmpty() && !roster.statLabels.isEmpty())
            cards += flow.wide().heading(roster.heading) + typesetCards(flow.wide(), roster);
    }
    flow.add(cards);
    return cards.isEmpty() ? Printout() : flow.finish();
}

} // namespace

Result<Printout> planTemplates(const Table &table, const PrintOptions &options)
{
    const Result<QList<Part>> parts = allParts(table, options);
    if (!parts)
        return failure(parts.error());
    QList<QSizeF> sizes;
    for (const Part &part : *parts)
        sizes << part.size;
    const QRectF area = trueScaleArea(options.paper);
    const QList<Placement> placements = pack(sizes, area.size(), 2 * mm);
    const qsizetype sheets = placements.isEmpty() ? 1 : std::ranges::max(placements, {}, &Placement::sheet).sheet + 1;

    Printout printout{
        .title = runningTitleOf(table, options.edition.reader), .paper = options.paper, .singleSided = true};
    for (qsizetype sheet = 0; sheet < sheets; ++sheet) {
        printout.pages << [=, parts = *parts, title = printout.title](QPainter &painter) {
            paintTrueScaleFooter(painter, options.paper, Tr::tr("Templates, sheet %1 of %2").arg(sheet + 1).arg(sheets),
                                 title);
            painter.translate(area.topLeft());
            for (qsizetype i = 0; i < parts.size(); ++i) {
                if (placements[i].sheet == sheet)
                    paintBerthed(painter, parts[i], placements[i]);
            }
        };
    }
    return checkPageCount(sheets)
        .and_then([&] { return cardPagesOf(table, options); })
        .and_then([&](const Printout &cards) {
            printout.pages += cards.pages;
            return checkPageCount(printout.pages.size()).map([&] { return printout; });
        });
}

} // namespace fyrd
