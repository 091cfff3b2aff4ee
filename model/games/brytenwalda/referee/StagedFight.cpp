#include "StagedFight.h"

#include "EngineReferee.h"
#include "OrderBook.h"
#include "TableState.h"
#include "model/engine/referee/OpenGround.h"

namespace fyrd::brytenwalda {

namespace {

/// The battle's own state, with only the fight's two units face to face, and the leader of the one that acts.
BattleState faceToFace(const RefereedBattle &battle, Scenario table, const Fight &fight)
{
    for (Force &force : table.forces) {
        for (Unit &unit : force.units) {
            unit.arrives.reset();
            unit.position = openGround.center();
        }
    }
    BattleState state = stateOf(battle, table);
    const int unit = battle.indexOf(fight.unit);
    const int target = battle.indexOf(fight.target);
    Formation &self = state.units[unit];
    Formation &foe = state.units[target];
    // An order check depends on there being a leader, so he stays, close behind.
    const Formation *leader = leaderOf(battle.field().positionOf(state), self);
    for (Formation &other : state.units) {
        if (&other == leader && leader != &self)
            other.box = other.box.movedTo(openGround.center() + QPointF(0, commandRadius(self)));
        else if (&other != &self && &other != &foe)
            other.models = 0;
    }
    const double gap = fight.kind == Fight::Kind::Melee  ? 0
                       : fight.kind == Fight::Kind::Shot ? standOff
                                                         : fight.distance;
    self.box = self.box.placed(openGround.center(), {0, -1});
    foe.box = foe.box.placed(self.centre() - QPointF(0, self.box.halfDepth() + gap + foe.box.halfDepth()), {0, 1});
    state.records[unit] = {};
    state.records[target] = {{.activated = state.records[target].activated}, std::nullopt, {0, -1}};
    state.toAct = self.side;
    if (fight.kind == Fight::Kind::Melee) {
        self.fleeing = foe.fleeing = false;
        state.engage(battle.field().ground, unit, target);
    }
    return state;
}

} // namespace

Result<Moment> stageFight(const GameSystem &game, const Scenario &table, Battlefield field, const Fight &fight)
{
    if (const Result<> cleared = clearForFight(field, field.opening, table, fight); !cleared)
        return failure(cleared.error());
    const auto battle = std::make_shared<RefereedBattle>(game, table, std::move(field));
    battle->isOneFight = true;
    const BattleState state = faceToFace(*battle, table, fight);
    Action action{battle->indexOf(fight.unit)};
    if (fight.kind != Fight::Kind::Melee) {
        action.order = fight.kind == Fight::Kind::Charge ? OrderKind::Charge : OrderKind::Fire;
        action.target = battle->indexOf(fight.target);
    }
    return EngineReferee::from(battle, state)->after(givenOrderOf(*battle, state, action));
}

Moment onlookerAt(const GameSystem &game, const Scenario &counted, Battlefield field)
{
    const auto battle = std::make_shared<RefereedBattle>(game, counted, std::move(field));
    battle->isOneFight = true;
    BattleState state = stateOf(*battle, counted);
    for (int unit = 0; unit < state.count(); ++unit) {
        for (int other = 0; other < unit; ++other) {
            const Formation &one = state.units[unit];
            const Formation &two = state.units[other];
            if (one.isOnTable() && two.isEnemyOf(one) && !one.fleeing && !two.fleeing && one.box.isWithin(two.box, 0))
                state.engage(battle->field().ground, unit, other);
        }
    }
    return EngineReferee::from(battle, state);
}

} // namespace fyrd::brytenwalda
