#include "Measuring.h"

#include "model/base/Tr.h"
#include "model/counting/Newcomers.h"

#include <limits>

namespace fyrd::solo {

QPointF stepOn(double bearing, double length)
{
    return QLineF::fromPolar(length, 90 - bearing).p2();
}

QPointF keptOn(const Board &board, QPointF point)
{
    return {std::clamp(point.x(), inch, board.width - inch), std::clamp(point.y(), inch, board.depth - inch)};
}

double gapBetween(const Body &one, const Body &other)
{
    return one.ground.gapTo(other.ground).length();
}

const Body *nearestTo(QPointF point, const QList<Body> &bodies)
{
    const auto nearest
        = std::ranges::min_element(bodies, {}, [point](const Body &body) { return body.ground.distanceTo(point); });
    return nearest == bodies.end() ? nullptr : &*nearest;
}

double distanceFrom(QPointF point, const QList<Body> &bodies)
{
    const Body *nearest = nearestTo(point, bodies);
    return nearest ? nearest->ground.distanceTo(point) : std::numeric_limits<double>::infinity();
}

const Table::Piece *pieceLike(const Umpire &umpire, TerrainLook look)
{
    const auto found
        = std::ranges::find(umpire.pieces(), look, [](const Table::Piece &piece) { return piece.type.look; });
    return found == umpire.pieces().end() ? nullptr : &*found;
}

void shift(Umpire &umpire, const ItemId &id, double bearing, double length)
{
    const QPointF spot = keptOn(umpire.table.board, *umpire.unit(id).position + stepOn(bearing, length));
    placeNear(umpire.game(), umpire.table, id, spot);
}

QString inInches(double length)
{
    return formatDistance(length, LengthUnit::Inch);
}

Routine endOfMove(const QString &article)
{
    return {"end-move", Tr::tr("End the Move"), article};
}

} // namespace fyrd::solo
