#include "Cutouts.h"

#include "model/base/Tr.h"
#include "model/output/drawing/MapPainter.h"
#include "model/output/drawing/TerrainArt.h"
#include "model/output/drawing/TokenArt.h"
#include "model/scenario/Geometry.h"
#include "model/table/Kinds.h"
#include "model/table/ReachRules.h"

namespace fyrd {

namespace {

Cutout pieceCutout(Table::Piece piece, const QString &tag, LengthUnit unit)
{
    if (!piece.isCourse()) {
        piece.centre = {};
        piece.rotation = 0;
    }
    const Footprint outline = footprint(piece);
    const QSizeF size = outline.bounds().size();
    const QString measure
        = piece.isCourse() ? formatByTape(piece.breadth, unit) : formatByTape(size.width(), size.height(), unit);
    return {tag + u' ' + piece.title() + ", " + measure, withMargin(outline.bounds(), piece.isCourse() ? 0.8 : 0.3),
            [piece, outline](const Canvas &canvas) {
                paintTerrain(canvas, piece, piece.type.look);
                canvas.draw(outline.path(), Qt::NoBrush, canvas.pen(Qt::black, 0.6, Qt::DashLine));
            },
            outline.grown(0.8)};
}

Cutout unitCutout(Table::Body body, const QString &tag)
{
    body.heroes.clear(); // their stars would overhang the footprint
    return {tag + u' ' + body.title(), body.ground.bounds().adjusted(-0.1, -0.9, 0.1, 0.1),
            [body](const Canvas &canvas) { paintUnit(canvas, body); }};
}

Cutout tokenCutout(const QString &word)
{
    const QRectF disc = centredRect({2.4, 2.4});
    return {{}, withMargin(disc, 0.03), [=](const Canvas &canvas) {
                QPainterPath rim;
                rim.addEllipse(disc);
                canvas.draw(rim, canvas.wash(QColor(0xf3e6c4)), canvas.pen(Qt::black, 0.8));
                constexpr qsizetype longestLine = 11;
                const qsizetype space = word.size() > longestLine ? word.lastIndexOf(u' ') : -1;
                canvas.write({}, space < 0 ? word : word.left(space) + u'\n' + word.mid(space + 1),
                             {.size = 11, .bold = true});
            }};
}

Cutout rulerCutout(double range, const QStringList &uses, LengthUnit unit)
{
    const QRectF strip(0, 0, range, 1.3);
    return {{}, withMargin(strip, 0.03), [=](const Canvas &canvas) {
                QPainterPath edge;
                edge.addRect(strip);
                canvas.draw(edge, canvas.wash(QColor(0xf3e6c4)), canvas.pen(Qt::black, 0.6));
                QList<QLineF> ticks;
                for (int i = 1; i * centimetresPer(unit) < range - tolerance; ++i) {
                    const double x = i * centimetresPer(unit);
                    ticks << QLineF(x, 0, x, i % 5 == 0 ? 0.3 : 0.2);
                    canvas.write({x, 0.47}, QString::number(i), {.size = 7});
                }
                canvas.stroke(ticks, canvas.pen(Qt::black, 0.6));
                canvas.write({2.5, 0.95}, formatLength(range, unit, 1) + ": " + uses.join(", ").toLower(),
                             {.size = 9, .bold = true});
            }};
}

} // namespace

QList<Cutout> cutoutsOf(const Table &table, LengthUnit unit)
{
    const GameSystem &game = *table.game;
    const QHash<ItemId, QString> tags = table.tags();
    QList<Cutout> cutouts;
    for (const Table::Piece &piece : table.pieces)
        cutouts << pieceCutout(piece, tags[piece.id], unit);

    QMap<double, QStringList> ranges;
    for (const Force &force : table.scenario.forces) {
        for (Unit each : force.units) {
            each.position = QPointF();
            each.facing = 0;
            const Troop troop = troopOf(game, table.scenario, each);
            const Table::Body body{each, force.role, troop, footprint(each, troop.base), {}, force.commandOf(each)};
            cutouts << unitCutout(body, tags[each.id]);
            for (const Reach &reach : game.reachRules() ? game.reachRules()->reaches(body) : QList<Reach>())
                (ranges[reach.range] << reach.label).removeDuplicates();
        }
    }
    for (const Marker &marker : table.scenario.markers) {
        const MarkerLook look = kindOf(game, marker).look;
        if (marker.isToken() || look == MarkerLook::Cross || look == MarkerLook::Figure || look == MarkerLook::Blind)
            cutouts << Cutout{{},
                              withMargin(centredRect(QSizeF(1, 1) * MarkerKind::sizeOf(look)), 0.1),
                              [look](const Canvas &canvas) { paintMarker(canvas, {}, look); }};
    }

    constexpr qsizetype tokensOfEach = 4;
    for (const QString &word : game.catalogue().tokens)
        cutouts += QList<Cutout>(tokensOfEach, tokenCutout(word));
    for (const auto &[range, uses] : ranges.asKeyValueRange())
        cutouts << rulerCutout(range, uses, unit);
    return cutouts;
}

} // namespace fyrd
