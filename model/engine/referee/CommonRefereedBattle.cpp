#include "CommonRefereedBattle.h"

#include "model/base/Tr.h"
#include "model/scenario/Shapes.h"

namespace fyrd {

CommonRefereedBattle::CommonRefereedBattle(const GameSystem &game, const Scenario &scenario)
    : game(game)
    , scenario(scenario)
{
    const Table table(game, scenario);
    for (const Table::Piece &piece : table.pieces) {
        pieces << Obstacle{piece.title().simplified(), piece.type.article};
        if (!piece.isCourse())
            landmarks << Landmark{pieces.last().title, piece.centre};
        for (const Crossing &crossing : piece.crossings)
            landmarks << Landmark{crossing.kind == CrossingKind::Ford ? Tr::tr("the ford") : Tr::tr("the bridge"),
                                  footprint(piece, crossing).bounds().center()};
    }
}

} // namespace fyrd
