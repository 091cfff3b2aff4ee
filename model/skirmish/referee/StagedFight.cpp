#include "StagedFight.h"

#include "OrderBook.h"
#include "SkirmishReferee.h"
#include "model/engine/referee/OpenGround.h"

namespace fyrd::skirmish {

namespace {

/// The two units face to face. The rest stand well behind their sides, since they count for morale, and a leader keeps
/// his distance from the unit that fights.
BattleState faceToFace(const RefereedSkirmish &battle, const Scenario &table, const Fight &fight)
{
    const BattleState counted = stateOf(battle, table);
    const int unit = battle.indexOf(fight.unit);
    const int target = battle.indexOf(fight.target);
    const QPointF middle = battle.field().ground.board.center();
    BattleState state = counted;
    for (int index = 0; index < state.count(); ++index) {
        Formation &each = state.units[index];
        const bool acts = each.side == counted.units[unit].side;
        const Box &fighter = counted.units[acts ? unit : target].box;
        double behind = fight.distance / 2 + fighter.halfDepth();
        QPointF aside;
        if (index != unit && index != target) {
            each.stance = Stance::Loose;
            behind += each.leads ? 0 : Board::maxSide / 4;
            aside.setX(each.leads ? fighter.halfWidth() + std::max(0.0, each.box.gapTo(fighter)) + each.box.halfWidth()
                                  : 2.0 * (index - state.count() / 2.0));
        }
        each.box = each.box.placed(middle + aside + QPointF(0, acts ? behind : -behind), {0, acts ? -1.0 : 1.0});
    }
    state.records[unit].activated = false;
    state.toAct = state.units[unit].side;
    return state;
}

} // namespace

Result<Moment> stageFight(const GameSystem &game, const Scenario &table, Battlefield field, const Fight &fight)
{
    return clearForFight(field, field.opening, table, fight).and_then([&] {
        // The players of a counted battle end their own turns.
        field.style.failureEndsTurn = false;
        const auto battle = std::make_shared<RefereedSkirmish>(game, table, std::move(field));
        battle->isOneFight = true;
        const Action action{.unit = battle->indexOf(fight.unit),
                            .order = fight.kind == Fight::Kind::Shot ? Order::Shoot : Order::Charge,
                            .target = battle->indexOf(fight.target)};
        return SkirmishReferee::from(battle, faceToFace(*battle, table, fight))->after(givenOrderOf(*battle, action));
    });
}

Moment onlookerAt(const GameSystem &game, const Scenario &counted, Battlefield field)
{
    const auto battle = std::make_shared<RefereedSkirmish>(game, counted, std::move(field));
    battle->isOneFight = true;
    return SkirmishReferee::from(battle, stateOf(*battle, counted));
}

} // namespace fyrd::skirmish
