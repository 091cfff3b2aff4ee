#include "Venue.h"

#include "model/games/brytenwalda/rules/Sight.h"
#include "model/support/Language.h"
#include "model/support/Tr.h"

namespace fyrd::brytenwalda {

Venue::Venue(const GameSystem &game, const Scenario &scenario, Battlefield field)
    : game(game)
    , scenario(scenario)
    , theatre(std::move(field))
{
    const Table table(game, scenario);
    for (const Table::Piece &piece : table.pieces) {
        pieces << Culprit{piece.title().simplified(), piece.type.article};
        if (!piece.isCourse())
            landmarks << Landmark{pieces.last().title, piece.centre};
        for (const Crossing &crossing : piece.crossings)
            landmarks << Landmark{crossing.kind == CrossingKind::Ford ? Tr::tr("the ford") : Tr::tr("the bridge"),
                                  footprint(piece, crossing).bounds().center()};
    }
}

int Venue::indexOf(const ItemId &unit) const
{
    const Enlisted *found = findById(field().roll, unit);
    return found ? int(found - field().roll.data()) : nobody;
}

Refusal Venue::refusalOf(const Objection &objection, const BattleState &state, int unit, int target) const
{
    Culprit culprit;
    if (objection.reason == Objection::Reason::EnemyInTheWay) {
        culprit.title = titleOf(objection.culprit);
    } else if (objection.reason == Objection::Reason::GroundInTheWay) {
        culprit = pieces.value(objection.culprit);
    } else if (objection.reason == Objection::Reason::Unseen) {
        const Formation &viewer = state.units[unit];
        const Screens screens(field().positionOf(state), &viewer, viewer.box, state.units[target].box);
        QStringList titles;
        for (const Patch *patch : screens.terrainInTheWay())
            titles << pieces.value(patch->piece).title;
        for (const Formation *screen : screens.friendsInTheWay())
            titles << titleOf(state.indexOf(screen));
        culprit.title = listInWords(titles);
    }
    return refusalFor(objection, field().lengthUnit, culprit);
}

} // namespace fyrd::brytenwalda
