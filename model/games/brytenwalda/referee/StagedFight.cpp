#include "StagedFight.h"

#include "OrderBook.h"
#include "Umpire.h"
#include "model/support/Tr.h"

namespace fyrd::brytenwalda {

namespace {

/// It is far from any real board, so that no effect that is tied to a place reaches it.
constexpr QRectF openGround(5 * Board::maxSide, 5 * Board::maxSide, Board::maxSide, Board::maxSide);

/// The units as the tracker has them, whether or not it has them on its map.
void takeStates(Battlefield &field, const GameSystem &game, Scenario tracked)
{
    for (Force &force : tracked.forces) {
        for (Unit &unit : force.units) {
            unit.arrives.reset();
            unit.position = openGround.center();
        }
    }
    const Table table(game, tracked);
    BattleState &state = field.opening;
    for (int unit = 0; unit < state.count(); ++unit) {
        const Table::Body *body = findById(table.bodies, field.roll[unit].id);
        state.units[unit].models = 0;
        state.records[unit] = {};
        if (body)
            state.units[unit] = Formation::of(*body, field.roll[unit].fresh.profile);
    }
}

Patch patchAround(QPointF centre, QSizeF size)
{
    return {Area(Footprint(cornersOf(centredRect(size, centre)))), centre};
}

} // namespace

Result<Moment> stageFight(const GameSystem &game, const Scenario &tracked, Battlefield field, const Fight &fight)
{
    takeStates(field, game, tracked);
    BattleState &state = field.opening;
    const int unit = int(findById(field.roll, fight.unit) - field.roll.data());
    const int target = int(findById(field.roll, fight.target) - field.roll.data());
    Formation &self = state.units[unit];
    Formation &foe = state.units[target];
    if (!self.isOnTable() || !foe.isEnemyOf(self))
        return failure(Tr::tr("A fight needs a unit of each side that still has models."));

    // Of the rest only the unit's leader stays, close behind it, since an order check depends on there being one.
    const Formation *leader = leaderOf(field.positionOf(state), self.side);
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
    state.records[target].flight = {0, -1};

    field.ground = {openGround};
    if (fight.uphill) {
        const QPointF top = (fight.uphill == self.side ? self : foe).centre();
        // A charger meets its target at the foot of the hill, so the top is on the far side of whoever holds it.
        field.ground.patches.push_back(
            patchAround(top + QPointF(0, fight.uphill == self.side ? 1 : -1), openGround.size()));
        field.ground.patches.back().isHill = true;
    }
    if (fight.targetHoldsWall) {
        foe.movedLately = false;
        self.movedLately = true;
        field.ground.patches.push_back(
            patchAround(foe.centre() + QPointF(0, foe.box.halfDepth()), {2 * foe.box.halfWidth(), touchingGap}));
        field.ground.patches.back().going = Going::Defensible;
    }
    field.aim = Aim::None;
    field.hasGoals = false;
    field.quests.clear();
    state.tokens.clear();
    state.turn = tracked.battle ? tracked.battle->turn : 1;
    state.toAct = self.side;
    for (const int each : {unit, target})
        state.units[each].swayBy(field.swayOn(state, each, state.units[each].box));
    state.records[target].activated = tracked.unit(fight.target)->state.activated;

    Action action{unit};
    if (fight.kind == Fight::Kind::Melee) {
        self.fleeing = foe.fleeing = false;
        state.engage(unit, target);
    } else {
        action = {.unit = unit,
                  .order = fight.kind == Fight::Kind::Charge ? OrderKind::Charge : OrderKind::Fire,
                  .target = target};
    }
    const auto venue = std::make_shared<Venue>(game, tracked, std::move(field));
    venue->isOneFight = true;
    return Umpire::from(venue, venue->field().opening)->after(givenOrderOf(*venue, venue->field().opening, action));
}

} // namespace fyrd::brytenwalda
