#include "TrueScale.h"

#include "Galley.h"
#include "model/base/Tr.h"
#include "model/output/drawing/Canvas.h"

#include <cmath>

namespace fyrd {

namespace {

int tilesAlong(double whole, double tile)
{
    constexpr double negligible = 0.05 * mm; // not worth a sheet
    return std::max(1, int(std::ceil((whole - tileOverlap - negligible) / (tile - tileOverlap))));
}

void paintCross(QPainter &painter, QPointF centre)
{
    constexpr double arm = tileOverlap / 2;
    painter.setPen(QPen(Qt::black, 0.15 * mm));
    painter.setBrush(Qt::white);
    painter.drawEllipse(centre, 0.6 * arm, 0.6 * arm);
    painter.drawLine(QLineF(-arm, 0, arm, 0).translated(centre));
    painter.drawLine(QLineF(0, -arm, 0, arm).translated(centre));
}

} // namespace

QRectF trueScaleArea(Paper paper)
{
    return pageRect(paper).marginsRemoved({8 * mm, 8 * mm, 8 * mm, 19 * mm});
}

Tiling::Tiling(QSizeF whole, QSizeF tile)
    : whole(whole)
    , tile(tile)
    , columns(tilesAlong(whole.width(), tile.width()))
    , rows(tilesAlong(whole.height(), tile.height()))
{
}

QList<QPoint> Tiling::places() const
{
    QList<QPoint> all;
    for (int i = 0; i < count(); ++i)
        all.emplaceBack(i % columns, i / columns);
    return all;
}

QRectF Tiling::tileAt(QPoint place) const
{
    return QRectF({place.x() * (tile.width() - tileOverlap), place.y() * (tile.height() - tileOverlap)}, tile)
           & QRectF({}, whole);
}

QString Tiling::nameAt(QPoint place)
{
    QString letters;
    for (int rest = place.x() + 1; rest > 0; rest = (rest - 1) / 26)
        letters.prepend(QChar(u'A' + (rest - 1) % 26));
    return letters + QString::number(place.y() + 1);
}

void Tiling::paintAlignmentMarks(QPainter &painter, QPoint place) const
{
    const PainterSaver saver(painter);
    const QRectF rect = tileAt(place);
    const auto [column, row] = place;
    for (const double share : {0.2, 0.8}) {
        const QPointF along = rect.topLeft() + share * QPointF(rect.width(), rect.height());
        if (column > 0)
            paintCross(painter, {rect.left() + tileOverlap / 2, along.y()});
        if (column + 1 < columns)
            paintCross(painter, {rect.right() - tileOverlap / 2, along.y()});
        if (row > 0)
            paintCross(painter, {along.x(), rect.top() + tileOverlap / 2});
        if (row + 1 < rows)
            paintCross(painter, {along.x(), rect.bottom() - tileOverlap / 2});
    }
}

void paintTrueScaleFooter(QPainter &painter, Paper paper, const QString &label, const QString &detail)
{
    const QRectF area = trueScaleArea(paper);
    // Filled and not stroked, so that a line's width adds nothing to its length.
    const QRectF bar(area.left(), area.bottom() + 3.5 * mm, 100 * mm, 1.2 * mm);
    painter.fillRect(bar, Qt::black);
    for (int step = 0; step <= 10; ++step)
        painter.fillRect(QRectF(bar.left() + step * (10 * mm - 0.2), bar.top() - mm, 2, mm), Qt::black);

    const QFont font = printFont(Face::Sans, 8);
    paintGalley(painter,
                typesetLines(Tr::tr("This bar is 100 mm long. If it isn't, print at 100%, not “fit to page”."), font,
                             bar.width()),
                bar.bottomLeft() + QPointF(0, 0.8 * mm));
    const double room = area.width() - bar.width() - 4 * mm;
    paintGalley(
        painter,
        typesetLines(label, printFont(Face::Sans, 11, true), room, Qt::AlignRight)
            + typesetLines(Text::faint(QFontMetricsF(font).elidedText(detail.simplified(), Qt::ElideRight, room - mm)),
                           font, room, Qt::AlignRight),
        {area.right() - room, area.bottom() + mm});
}

} // namespace fyrd
