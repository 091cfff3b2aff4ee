#include "Mat.h"

#include "Flow.h"
#include "MapPlate.h"
#include "TrueScale.h"
#include "model/base/Abridged.h"
#include "model/base/Tr.h"

namespace fyrd {

namespace {

Slice indexMap(const Table &table, const Tiling &tiling, double width, const PrintOptions &options)
{
    const MapPlate map(table, {width, 190 * mm}, options.ink,
                       {.labels = MapOptions::Labels::None, .unit = options.edition.unit, .unitOutlines = true});
    return {map.size.height(),
            [=](QPainter &painter) {
                painter.translate((width - map.size.width()) / 2, 0);
                map.picture(painter);
                painter.translate(map.board.topLeft());
                const Canvas canvas(painter, std::min(0.3 * mm, tiling.tile.width() / map.reduction / 30), options.ink,
                                    printFont(Face::Sans, 8));
                const QTransform reduce = QTransform::fromScale(1 / map.reduction, 1 / map.reduction);
                for (const QPoint place : tiling.places()) {
                    const QRectF rect = reduce.mapRect(tiling.tileAt(place));
                    painter.setPen(QPen(Qt::black, 0.15 * mm));
                    painter.setBrush(Qt::NoBrush);
                    painter.drawRect(rect);
                    canvas.write(rect.center(), Tiling::nameAt(place), {.plate = Qt::white, .size = 12, .bold = true});
                }
            },
            3 * mm};
}

Result<Printout> planIndex(const Table &table, const Tiling &tiling, const PrintOptions &options)
{
    Flow flow(options.paper, options.ink, runningTitleOf(table, options.edition.reader));
    const Typesetter setter = flow.wide();
    const QString sheets
        = Tr::tr("The table at full size: %n sheet(s), %1 across and %2 down", nullptr, int(tiling.count()))
              .arg(tiling.columns)
              .arg(tiling.rows);
    flow.add(
        setter.title(abridged(table.scenario.title, 160), sheets, 19)
            + setter.listItem("1.", Tr::tr("Print at 100%, and measure the bar on one sheet."))
            + setter.listItem("2.", Tr::tr("Trim each sheet along the top and the left of its picture."))
            + setter.listItem(
                "3.",
                Tr::tr(
                    "Starting from A1, lay each over its neighbours by 5 mm, so that the crosses meet, and glue it."))
            + setter.note(Tr::tr("Outlines show where the units start. Secrets are left off."))
        << indexMap(table, tiling, setter.width, options));
    return flow.finish();
}

void paintTile(QPainter &painter, const Table &table, const Tiling &tiling, QPoint place, const PrintOptions &options)
{
    const QRectF tile = tiling.tileAt(place);
    const PainterSaver saver(painter);
    painter.translate(trueScaleArea(options.paper).topLeft() - tile.topLeft());
    {
        const PainterSaver beforeMap(painter);
        painter.setClipRect(tile, Qt::IntersectClip);
        painter.scale(pageUnitsPerCentimetre, pageUnitsPerCentimetre);
        const Canvas canvas(painter, 1.5 * trueScaleDot, options.ink, printFont(Face::Sans, 8));
        constexpr double labelReach = 7; // centimetres by which a label may stand off its item
        const QRectF visible = withMargin(painter.clipBoundingRect(), labelReach);
        MapPainter(canvas, table, {.unitOutlines = true, .visible = visible, .grid = options.edition.grid}).paintAll();
    }
    painter.setPen(QPen(Qt::gray, 0.1 * mm));
    painter.drawRect(tile);
    tiling.paintAlignmentMarks(painter, place);
}

} // namespace

Result<Printout> planMat(Table table, const PrintOptions &options)
{
    table = table.seenBy(std::nullopt); // Both players will look at the mat.
    const Tiling tiling(table.scenario.board.rect().size() * pageUnitsPerCentimetre,
                        trueScaleArea(options.paper).size());
    return checkPageCount(tiling.count() + 1)
        .and_then([&] { return planIndex(table, tiling, options); })
        .map([&](Printout printout) {
            printout.singleSided = true;
            for (const QPoint place : tiling.places()) {
                const QString label = Tr::tr("Sheet %1").arg(Tiling::nameAt(place));
                const QString detail = Tr::tr("North is up · %1").arg(printout.title);
                printout.pages << [=](QPainter &painter) {
                    paintTile(painter, table, tiling, place, options);
                    paintTrueScaleFooter(painter, options.paper, label, detail);
                };
            }
            return printout;
        });
}

} // namespace fyrd
