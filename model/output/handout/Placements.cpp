#include "Placements.h"

#include "model/base/Abridged.h"
#include "model/base/Numbers.h"
#include "model/base/Tr.h"
#include "model/game/GameSystem.h"
#include "model/scenario/Geometry.h"
#include "model/table/Kinds.h"
#include "model/table/Names.h"
#include "model/table/TermText.h"

namespace fyrd {

namespace {

constexpr qsizetype mostCorners = 8;

GridCell cell(const QString &text, Qt::Alignment alignment = Qt::AlignLeft)
{
    return {plainSpans(text), alignment};
}

/// A user's label, on one line and short enough for a cell.
QString cellText(const QString &text)
{
    return abridged(text.simplified(), 240);
}

/// "12.5 W, 20 N": how far from the two nearest edges.
QString fromNearestEdges(const Board &board, QPointF point, LengthUnit unit)
{
    const auto from = [unit](double centimetres, Edge edge) {
        return formatNumber(byTape(centimetres, unit) / centimetresPer(unit)) + QChar::Nbsp
               + nameOf(edge).left(1).toUpper();
    };
    const bool west = point.x() <= board.width / 2;
    const bool north = point.y() <= board.depth / 2;
    return (west ? from(point.x(), Edge::West) : from(board.width - point.x(), Edge::East)) + ", "
           + (north ? from(point.y(), Edge::North) : from(board.depth - point.y(), Edge::South));
}

QString degreesText(double degrees)
{
    return QString::number(qRound(normalisedDegrees(degrees)) % 360) + u'°';
}

QString facingText(double degrees)
{
    const int whole = qRound(normalisedDegrees(degrees)) % 360;
    return whole % 90 == 0 ? nameOf(Edge(whole / 90)) : degreesText(degrees);
}

QString cornersText(const Board &board, const QPolygonF &corners, LengthUnit unit)
{
    QStringList places;
    for (const QPointF &corner : corners)
        places << fromNearestEdges(board, corner, unit).replace(u' ', QChar::Nbsp);
    return Tr::tr("through %1").arg(places.join("; "));
}

GridRow zoneRow(const Table &table, const Table::Region &region, LengthUnit unit)
{
    const QRectF bounds = region.outline.boundingRect();
    const bool isPlain
        = region.ground.area() > 0.99 * bounds.width() * bounds.height() || region.outline.size() > mostCorners;
    const QString use = !region.deploys                    ? Tr::tr("zone")
                        : region.deploys == Role::Attacker ? Tr::tr("the attacker deploys here")
                                                           : Tr::tr("the defender deploys here");
    return {{},
            {.sample = Zone(region)},
            {boldSpans(cellText(region.title)) + faintSpans("  " + use)},
            cell(formatByTape(bounds.width(), bounds.height(), unit)),
            cell(isPlain ? fromNearestEdges(table.scenario.board, bounds.center(), unit)
                         : cornersText(table.scenario.board, region.outline, unit)),
            {}};
}

QString courseText(const Board &board, const Terrain &course, LengthUnit unit)
{
    const Polyline line(placement(course).map(localOutline(course)));
    const auto at = [&](double share) { return fromNearestEdges(board, line.pointAt(share * line.length()), unit); };
    const bool hasFewCorners = !course.curved && course.nodes.size() <= mostCorners;
    QStringList lines{hasFewCorners ? cornersText(board, course.nodes, unit)
                                    : Tr::tr("from %1 by %2 to %3").arg(at(0), at(0.5), at(1))};
    for (const Crossing &crossing : course.crossings)
        lines << Tr::tr("%1, %2 wide, at %3")
                     .arg(nameOf(crossing.kind), formatByTape(crossing.width, unit), at(crossing.at));
    return lines.join(u'\n');
}

GridRow pieceRow(const Table &table, const Table::Piece &piece, const QString &tag, LengthUnit unit)
{
    QStringList traits{piece.label.isEmpty() ? QString() : piece.type.name.toLower(),
                       piece.deep && piece.type.going == Going::Water ? Tr::tr("deep: impassable, but at a crossing")
                                                                      : nameOf(piece.type.going),
                       piece.type.blocksSight ? Tr::tr("blocks sight") : QString()};
    traits.removeAll(QString());
    const Spans name = boldSpans(cellText(piece.title()))
                       + plainSpans(table.isObjective(piece) ? Tr::tr(", the objective") : QString())
                       + faintSpans("  " + traits.join(", "));
    const Board &board = table.scenario.board;
    const QRectF bounds = localBounds(piece);
    const GridRow head{{boldSpans(tag)}, {.sample = piece.type}, {name}};
    if (piece.isCourse())
        return head
               + GridRow{cell(Tr::tr("%1 wide").arg(formatByTape(piece.breadth, unit))),
                         cell(courseText(board, piece, unit)),
                         {}};
    return head
           + GridRow{cell(formatByTape(bounds.width(), bounds.height(), unit)),
                     cell(fromNearestEdges(board, placement(piece).map(bounds.center()), unit)),
                     cell(degreesText(piece.rotation), Qt::AlignRight)};
}

Grid unlessBare(const QString &heading, const QList<GridRow> &rows)
{
    return {heading, rows.size() > 1 ? rows : QList<GridRow>()};
}

} // namespace

Grid terrainPlacements(const Table &table, LengthUnit unit)
{
    const QHash<ItemId, QString> tags = table.tags();
    QList<GridRow> rows{{{},
                         {},
                         cell(Tr::tr("Piece")),
                         cell(Tr::tr("Size")),
                         cell(Tr::tr("Centre")),
                         cell(Tr::tr("Turned"), Qt::AlignRight)}};
    for (const Table::Piece &piece : table.pieces)
        rows << pieceRow(table, piece, tags[piece.id], unit);
    for (const Marker &marker : table.scenario.markers) {
        if (!tags.contains(marker.id))
            continue;
        const MarkerKind kind = kindOf(*table.game, marker);
        const Spans name = boldSpans(marker.secret ? Tr::tr("%1 (secret)").arg(kind.name) : kind.name)
                           + plainSpans("  " + cellText(marker.label));
        rows << GridRow{{boldSpans(tags[marker.id])},
                        {.sample = kind},
                        {name},
                        {},
                        cell(tags.contains(marker.carriedBy)
                                 ? Tr::tr("with %1").arg(tags[marker.carriedBy])
                                 : fromNearestEdges(table.scenario.board, marker.position, unit)),
                        {}};
    }
    for (const Table::Region &region : table.regions)
        rows << zoneRow(table, region, unit);
    return unlessBare({}, rows);
}

Grid unitPlacements(const Table &table, const Force &force, int command, LengthUnit unit)
{
    const QHash<ItemId, QString> tags = table.tags();
    QList<GridRow> rows{
        {{}, cell(Tr::tr("Unit")), cell(Tr::tr("Front")), cell(Tr::tr("Centre")), cell(Tr::tr("Faces"))}};
    for (const Unit &each : force.unitsOf(command)) {
        const Table::Body *body = findById(table.bodies, each.id);
        const QString name
            = each.name.isEmpty() ? troopOf(*table.game, table.scenario, each).name : cellText(each.name);
        rows << GridRow{{boldSpans(tags[each.id])},
                        cell(QStringLiteral("%1 × %2").arg(QString::number(each.models), name)),
                        cell(QString::number(each.files())),
                        cell(body           ? fromNearestEdges(table.scenario.board, body->centre(), unit)
                             : each.arrives ? Tr::tr("in reserve: %1").arg(describeBriefly(*each.arrives))
                                            : Tr::tr("not deployed")),
                        cell(body ? facingText(body->facing) : QString())};
    }
    return unlessBare(
        nameOf(force.role) + ": "
            + abridged(force.commands.isEmpty() ? titleOf(*table.game, force) : force.commands[command].title(), 80),
        rows);
}

} // namespace fyrd
