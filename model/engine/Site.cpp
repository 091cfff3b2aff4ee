#include "model/engine/Site.h"

#include "model/game/GameSystem.h"
#include "model/scenario/Shapes.h"

namespace fyrd {

std::optional<Site> Site::of(const Table &table, const ItemId &id)
{
    const double touch = table.game->catalogue().termLengths().touch;
    if (const Table::Region *region = findById(table.regions, id))
        return Site{Area(region->ground), false, region->ground.bounds().center(), touch};
    const Table::Piece *piece = findById(table.pieces, id);
    return piece ? std::optional(Site{Area(piece->ground), true, middleOf(*piece), touch}) : std::nullopt;
}

double distanceFromEdge(const QRectF &board, QPointF point, Edge edge)
{
    switch (edge) {
    case Edge::North: return point.y() - board.top();
    case Edge::East: return board.right() - point.x();
    case Edge::South: return board.bottom() - point.y();
    case Edge::West: break;
    }
    return point.x() - board.left();
}

bool touchesEdge(const QRectF &board, const Box &unit, Edge edge, double touch)
{
    const double extent = unit.extent(runsEastWest(edge) ? QPointF(0, 1) : QPointF(1, 0));
    return distanceFromEdge(board, unit.centre(), edge) - extent <= touch + tolerance;
}

} // namespace fyrd
