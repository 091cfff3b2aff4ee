#include "Ground.h"

namespace fyrd {

Footprint groundWithItsGoing(const Table::Piece &piece)
{
    return piece.type.going == Going::Water && piece.isCourse() ? openWater(piece) : piece.ground;
}

Ground Ground::of(const Table &table, const QRectF &region)
{
    Ground ground{table.scenario.board.rect()};
    for (int i = 0; i < table.pieces.size(); ++i) {
        const Table::Piece &piece = table.pieces[i];
        if (piece.ground.bounds().intersects(region))
            ground.patches.push_back({Area(groundWithItsGoing(piece)), middleOf(piece), piece.type.going,
                                      piece.type.blocksSight, isHill(piece.type), i,
                                      piece.deep && piece.type.going == Going::Water});
    }
    return ground;
}

} // namespace fyrd
