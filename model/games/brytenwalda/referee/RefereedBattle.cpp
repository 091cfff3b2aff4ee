#include "RefereedBattle.h"

#include "model/base/Language.h"
#include "model/games/brytenwalda/rules/Sight.h"

namespace fyrd::brytenwalda {

RefereedBattle::RefereedBattle(const GameSystem &game, const Scenario &scenario, Battlefield field)
    : CommonRefereedBattle(game, scenario)
    , prepared(std::move(field))
{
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
        const SightBlockers blockers
            = blockersOf(field().positionOf(state), &viewer, viewer.box, state.units[target].box);
        QStringList titles;
        for (const Patch *patch : blockers.terrainInTheWay())
            titles << pieces.value(patch->piece).title;
        for (const int screen : blockers.unitsInTheWay())
            titles << titleOf(screen);
        obstacle.title = listInWords(titles);
    }
    return refusalFor(objection, field().lengthUnit, obstacle);
}

} // namespace fyrd::brytenwalda
