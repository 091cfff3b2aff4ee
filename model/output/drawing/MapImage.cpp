#include "MapImage.h"

#include "TerrainArt.h"
#include "TokenArt.h"
#include "model/base/Tr.h"
#include "model/table/NewPiece.h"

#include <QBuffer>
#include <QFontMetricsF>
#include <QRegularExpression>
#include <QSvgGenerator>

namespace fyrd {

namespace {

constexpr double dotsAlongMap = 800;
constexpr double captionHeight = 24;

/// The map with its surround, in dots.
QSizeF framedSize(const Board &board, const QString &caption)
{
    return (board.rect().size() * dotsAlongMap / std::max(board.width, board.depth)).grownBy(MapPainter::surround)
           + QSizeF(0, caption.isEmpty() ? 0 : captionHeight);
}

void paintFramed(QPainter &painter, const Table &table, Ink ink, double grid, MapOptions::Labels labels,
                 const QString &caption)
{
    const Board &board = table.scenario.board;
    const double dot = std::max(board.width, board.depth) / dotsAlongMap;
    const QRectF frame({}, framedSize(board, caption));
    painter.fillRect(frame, Qt::white);
    if (!caption.isEmpty()) {
        QFont font;
        font.setPixelSize(13);
        const QRectF line(8, frame.bottom() - captionHeight, frame.width() - 16, captionHeight - 4);
        painter.setFont(font);
        // A long title gives way to the end, which says whose copy this is.
        painter.drawText(line, Qt::AlignCenter, QFontMetricsF(font).elidedText(caption, Qt::ElideLeft, line.width()));
    }
    painter.translate(MapPainter::surround.left(), MapPainter::surround.top());
    painter.scale(1 / dot, 1 / dot);
    const Canvas canvas(painter, dot, ink, QFont());
    const MapPainter map(canvas, table, {.labels = labels, .unit = board.unit, .grid = grid});
    map.paintAll();
    map.paintSurround(Qt::black);
}

/// Runs \a paint on a canvas on which \a subject, in centimetres, fills \a box.
template<typename Paint>
void paintFitted(QPainter &painter, const QRectF &box, const QRectF &subject, double dot, Ink ink, Paint paint)
{
    const PainterSaver saver(painter);
    const double scale = std::min(box.width() / subject.width(), box.height() / subject.height());
    painter.translate(box.center());
    painter.scale(scale, scale);
    painter.translate(-subject.center());
    paint(Canvas(painter, dot / scale, ink, painter.font()));
}

} // namespace

QImage mapImage(const Table &table, int side, Ink ink, double grid, MapOptions::Labels labels, const QString &caption)
{
    const QSizeF size = framedSize(table.scenario.board, caption);
    const double scale = side / std::max(size.width(), size.height());
    QImage image((size * scale).toSize(), QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.scale(scale, scale);
    paintFramed(painter, table, ink, grid, labels, caption);
    return image;
}

QByteArray mapSvg(const Table &table, Ink ink, double grid, const QString &caption)
{
    QBuffer buffer;
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setSize(framedSize(table.scenario.board, caption).toSize());
    svg.setViewBox(QRectF({}, framedSize(table.scenario.board, caption)));
    // Before Qt 6.5, the generator writes these two as they are.
    const auto escaped
        = [](const QString &text) { return QT_VERSION < QT_VERSION_CHECK(6, 5, 0) ? text.toHtmlEscaped() : text; };
    svg.setTitle(escaped(table.scenario.title.simplified()));
    svg.setDescription(escaped(table.scenario.author.simplified()));
    QPainter painter(&svg);
    paintFramed(painter, table, ink, grid, MapOptions::Labels::Names, caption);
    painter.end();

    // XML has no way to write these, whether they are in the title or in a label.
    static const QRegularExpression forbidden(R"([\x00-\x08\x0B\x0C\x0E-\x1F\x{FFFE}\x{FFFF}])");
    return QString::fromUtf8(buffer.data()).remove(forbidden).toUtf8();
}

Result<QImage> bareMapImage(const Table &table, double pixelsPerCentimetre, Ink ink, double grid)
{
    constexpr double mostPixels = 150e6;
    constexpr double longestSide = 32'000;
    const QRectF board = table.scenario.board.rect();
    const QSizeF size = board.size() * pixelsPerCentimetre;
    if (size.width() * size.height() > mostPixels || std::max(size.width(), size.height()) > longestSide)
        return failure(
            Tr::tr("the picture would be %L1 × %L2 pixels, and may have at most %L3 million, and %L4 along a side")
                .arg(qRound(size.width()))
                .arg(qRound(size.height()))
                .arg(int(mostPixels / 1e6))
                .arg(int(longestSide)));

    QImage image(size.toSize(), QImage::Format_RGB32);
    image.setDotsPerMeterX(qRound(100 * pixelsPerCentimetre));
    image.setDotsPerMeterY(qRound(100 * pixelsPerCentimetre));
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.scale(image.width() / board.width(), image.height() / board.height());
    const Canvas canvas(painter, std::max(0.06, 1 / pixelsPerCentimetre), ink, QFont());
    const MapPainter map(canvas, table, {.grid = grid});
    map.paintGround();
    for (Table::Piece piece : table.pieces) {
        piece.objective = false;
        map.paintPiece(piece);
    }
    map.paintGrid();
    return image;
}

QImage mapThumbnail(const Table &table, QSize size)
{
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    paintFitted(
        painter, image.rect().adjusted(1, 1, -1, -1), table.scenario.board.rect(), 0.8, Ink::Screen,
        [&](const Canvas &canvas) { MapPainter(canvas, table, {.labels = MapOptions::Labels::None}).paintAll(); });
    return image;
}

void paintSwatch(QPainter &painter, const QRectF &box, double dot, Ink ink, const TerrainKind &kind,
                 const std::optional<Terrain> &piece)
{
    // Smaller than any real piece, so that its details can be made out.
    const QSizeF size = kind.size.width() > 5 * kind.size.height() ? QSizeF(7, 1.3) : QSizeF(8, 5.4);
    Roller dice(3);
    Terrain sample = piece ? *piece : newArea(kind, size, dice);
    if (kind.shape == Shape::Course && !piece) {
        sample = newCourse(kind, QList<QPointF>{{-4, 1}, {-1.4, -0.7}, {1.4, 0.7}, {4, -1}});
        sample.breadth = kind.going == Going::Defensible ? 1.2 : 2;
        sample.crossings.clear();
    }
    paintFitted(painter, box, withMargin(footprint(sample).bounds(), 0.4), dot, ink,
                [&](const Canvas &canvas) { paintTerrain(canvas, sample, kind.look); });
}

void paintSwatch(QPainter &painter, const QRectF &box, double dot, Ink ink, const MarkerKind &kind)
{
    paintFitted(painter, box,
                centredRect(QSizeF(1, 1) * std::max(1.3 * Table::markerSize, 1.05 * MarkerKind::sizeOf(kind.look))),
                dot, ink, [&](const Canvas &canvas) {
                    const QPolygonF arrow({{-1.3, 0.9}, {-0.4, -0.2}, {1.4, -0.8}});
                    paintMarker(canvas, {.line = kind.look == MarkerLook::Arrow ? arrow : QPolygonF()}, kind.look);
                    if (kind.look == MarkerLook::Text)
                        canvas.write({}, kind.name.left(2),
                                     {.plate = Qt::white, .size = qRound(box.height() / dot / 2), .italic = true});
                });
}

void paintSwatch(QPainter &painter, const QRectF &box, double dot, Ink ink, const Zone &zone)
{
    const QRectF sample = centredRect({8, 5});
    paintFitted(painter, box, withMargin(sample, 0.4), dot, ink, [&](const Canvas &canvas) {
        paintZoneGround(canvas, Footprint(cornersOf(sample)).path(), zone.deploys);
    });
}

void paintSwatch(QPainter &painter, const QRectF &box, double dot, Ink ink, const Troop &troop, Role role)
{
    const Unit unit{.models = troop.mounted ? 3 : 6, .front = 3, .position = QPointF()};
    const Table::Body body{unit, role, troop, footprint(unit, troop.base)};
    paintFitted(painter, box, body.ground.bounds().adjusted(-0.2, -1, 0.2, 0.2), dot, ink,
                [&](const Canvas &canvas) { paintUnit(canvas, body); });
}

} // namespace fyrd
