#include "MapPlate.h"

#include "model/base/Numbers.h"
#include "model/base/Tr.h"

namespace fyrd {

namespace {

constexpr double plateDot = 0.24 * mm;

double roundReduction(double atLeast)
{
    for (double decade = 1;; decade *= 10) {
        for (const double step : {1.0, 1.25, 1.5, 2.0, 2.5, 3.0, 3.5, 4.0, 4.5, 5.0, 6.0, 7.0, 7.5, 8.0, 9.0}) {
            if (step * decade >= atLeast)
                return step * decade;
        }
    }
}

} // namespace

MapPlate::MapPlate(const Table &table, QSizeF room, Ink ink, const MapOptions &options)
{
    const QMarginsF surround = MapPainter::surround * plateDot;
    const QSizeF fullSize = table.scenario.board.rect().size() * 10 * mm;
    room = room.shrunkBy(surround);
    reduction = roundReduction(std::max(fullSize.width() / room.width(), fullSize.height() / room.height()));
    board = {{surround.left(), surround.top()}, fullSize / reduction};
    size = board.size().grownBy(surround);

    picture = [table, ink, options, board = board, perCentimetre = 10 * mm / reduction](QPainter &painter) {
        const PainterSaver saver(painter);
        // What overhangs the board must not run into the text.
        painter.setClipRect(board.marginsAdded(MapPainter::surround * plateDot), Qt::IntersectClip);
        painter.translate(board.topLeft());
        painter.scale(perCentimetre, perCentimetre);
        const Canvas canvas(painter, plateDot / perCentimetre, ink, printFont(Face::Sans, 8));
        const MapPainter map(canvas, table, options);
        map.paintAll();
        map.paintSurround(Qt::black);
    };
}

QString MapPlate::scaleText() const
{
    return Tr::tr("Scale 1:%1").arg(formatNumber(reduction));
}

} // namespace fyrd
