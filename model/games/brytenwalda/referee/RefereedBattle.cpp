#include "RefereedBattle.h"

#include "model/base/Language.h"
#include "model/base/Tr.h"
#include "model/games/brytenwalda/rules/Sight.h"

namespace fyrd::brytenwalda {

RefereedBattle::RefereedBattle(const GameSystem &game, const Scenario &scenario, Battlefield field)
    : game(game)
    , scenario(scenario)
    , prepared(std::move(field))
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

int RefereedBattle::indexOf(const ItemId &unit) const
{
    const RosterUnit *found = findById(field().roster, unit);
    return found ? int(found - field().roster.data()) : nobody;
}

Refusal RefereedBattle::refusalOf(const Objection &objection, const BattleState &state, int unit, int target) const
{
    Obstacle obstacle;
    if (objection.reason == Objection::Reason::EnemyInTheWay) {
        obstacle.title = titleOf(objection.obstacle);
    } else if (objection.reason == Objection::Reason::GroundInTheWay) {
        obstacle = pieces.value(objection.obstacle);
    } else if (objection.reason == Objection::Reason::Unseen) {
        const Formation &viewer = state.units[unit];
        const SightBlockers blockers(field().positionOf(state), &viewer, viewer.box, state.units[target].box);
        QStringList titles;
        for (const Patch *patch : blockers.terrainInTheWay())
            titles << pieces.value(patch->piece).title;
        for (const Formation *screen : blockers.friendsInTheWay())
            titles << titleOf(state.indexOf(screen));
        obstacle.title = listInWords(titles);
    }
    return refusalFor(objection, field().lengthUnit, obstacle);
}

} // namespace fyrd::brytenwalda
