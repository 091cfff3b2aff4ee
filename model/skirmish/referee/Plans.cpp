#include "Plans.h"

#include "Chances.h"
#include "OrderBook.h"
#include "model/engine/play/Deeds.h"
#include "model/engine/referee/CommonPlans.h"

namespace fyrd::skirmish {

namespace {

/// Returns "run 10 in towards the ford".
QString showMove(Plan &plan, const RefereedSkirmish &battle, const BattleState &state, const Action &action)
{
    const Position position = battle.field().positionOf(state);
    const Box place = placeAfter(position, action);
    showPlace(plan, battle, place);
    plan.path = QLineF(state.units[action.unit].centre(), place.centre());
    const QString deed = position.isInWall(state.units[action.unit]) ? Tr::tr("move the whole wall %1 %2")
                         : action.order == Order::Run && battle.field().style.run > 1 ? Tr::tr("run %1 %2")
                                                                                      : Tr::tr("move %1 %2");
    return deed.arg(battle.length(plan.path->length()),
                    wayOf(battle, armiesOf(battle.field(), state), action.unit, action.heading));
}

/// Puts on \a plan what \a action does on the map, and returns it in words.
QString show(Plan &plan, const RefereedSkirmish &battle, const BattleState &state, const Action &action)
{
    const Battlefield &field = battle.field();
    const Formation &self = state.units[action.unit];
    const Box place = placeAfter(field.positionOf(state), action);
    if (shoots(action.order))
        plan.shot = QLineF(place.centre(), state.units[action.target].centre());
    switch (action.order) {
    case Order::Run: return showMove(plan, battle, state, action);
    case Order::Shoot: return Tr::tr("shoot at %1").arg(battle.titleOf(action.target));
    case Order::MoveAndShoot:
        return Tr::tr("%1, and then %2")
            .arg(showMove(plan, battle, state, action), Tr::tr("shoot at %1").arg(battle.titleOf(action.target)));
    case Order::Charge:
    case Order::Envelop:
        showPlace(plan, battle, place);
        plan.path = QLineF(self.centre(), place.centre());
        plan.isCharge = true;
        return (action.order == Order::Envelop ? Tr::tr("envelop %1, %2 away") : Tr::tr("charge %1, %2 away"))
            .arg(battle.titleOf(action.target), battle.length(plan.path->length()));
    case Order::CloseOrder: return Tr::tr("take close order");
    case Order::FormUp: return Tr::tr("form a shieldwall");
    case Order::BreakRanks: return Tr::tr("leave the shieldwall, and then act");
    case Order::PutDown: return Tr::tr("put down %1, and then act").arg(field.tokens[state.tokenOf(action.unit)].title);
    case Order::Stand: break;
    }
    return self.shaken ? Tr::tr("rally") : withTask(plan, field, taskOf(field, state, action.unit), Tr::tr("stand"));
}

Action actionFor(const RefereedSkirmish &battle, const BattleState &state, const Intent &intent, Order order)
{
    const Position position = battle.field().positionOf(state);
    Action action{battle.indexOf(intent.unit), order};
    const Formation &self = state.units[action.unit];
    if (moves(order)) {
        const Ray way = intent.spot ? Ray::between(self.centre(), *intent.spot) : Ray{self.centre(), self.box.ahead()};
        std::tie(action.heading, action.length) = std::pair(way.direction, way.length);
    }
    if (shoots(order) || charges(order))
        action.target = battle.indexOf(intent.target);
    if (order == Order::MoveAndShoot && action.target == nobody) {
        const Box place = placeAfter(position, action);
        const Formation *open = position.nearestEnemy(
            self, never, [&](const Formation &enemy) { return !objectionToShot(position, self, place, enemy); });
        action.target = state.indexOf(open ? open : position.nearestEnemy(self));
    }
    return action;
}

/// The attacks that \a unit's troops know, the likeliest first.
QList<Order> attacksOf(const Battlefield &field, const Formation &unit)
{
    QList<Order> orders{Order::Shoot, Order::Charge};
    orders.removeIf([&](Order order) { return !knows(field.style, *unit.profile, order); });
    return orders;
}

/// Adds the odds that an \a attack would have, and what it would take to make it.
void addWhatIf(Plan &plan, const RefereedSkirmish &battle, const BattleState &state, const Action &attack)
{
    const Battlefield &field = battle.field();
    const Formation &self = state.units[attack.unit];
    const Formation &foe = state.units[attack.target];
    plan.isCharge = charges(attack.order);
    (plan.isCharge ? plan.path : plan.shot) = QLineF(self.centre(), foe.centre());
    addOdds(plan, field, state, attack);
    const double shortBy
        = self.box.gapTo(foe.box) - (plan.isCharge ? reachOf(field.style, self, Order::Charge) : self.range());
    if (shortBy <= tolerance)
        return;
    const int moves = qCeil(shortBy / std::max(1.0, reachOf(field.style, self, Order::Run)));
    const int turn = state.turn + (state.records[attack.unit].activated ? 1 : 0) + moves;
    plan.wayThere = Tr::tr("It must come %1 nearer: %n move(s), so turn %2 at the soonest, if the enemy stays put.",
                           nullptr, moves)
                        .arg(battle.length(shortBy), QString::number(turn));
}

/// A player is also told what would come of a move, and of an attack that can't be made yet.
Plan planForPointing(const RefereedSkirmish &battle, const ScriptResult &now, const Action &action)
{
    // In centimetres. A shorter move is a slip of the hand, or is blocked.
    constexpr double leastMove = 0.1;
    const Formation &self = now.state.units[action.unit];
    Plan plan = planOf(battle, now, action);
    if (plan.refusal) {
        if (action.target != nobody && !moves(action.order) && self.isOnTable()
            && now.state.units[action.target].isEnemyOf(self))
            addWhatIf(plan, battle, now.state, action);
    } else if (action.order == Order::Run && plan.path->length() < leastMove) {
        return {.refusal = Refusal{Tr::tr("It can't get anywhere that way."), battle.rules().articleOn(action.order)},
                .unit = plan.unit,
                .name = plan.name};
    } else if (moves(action.order)) {
        BattleState after = now.state;
        after.units[action.unit].box = self.box.movedTo(plan.path->p2());
        after.units[action.unit].moved = true;
        plan.threats = threatsTo(battle, after, action.unit);
    }
    return plan;
}

} // namespace

Plan planOf(const RefereedSkirmish &battle, const ScriptResult &now, const Action &action)
{
    Plan plan{.reply = givenOrderOf(battle, action),
              .refusal = refusalOf(battle, now, action),
              .unit = battle.idOf(action.unit),
              .name = nameOf(battle, now.state.units[action.unit], action.order)};
    if (plan.refusal)
        return plan;
    plan.text = Tr::tr("%1: %2.").arg(battle.titleOf(action.unit), show(plan, battle, now.state, action));
    addOdds(plan, battle.field(), now.state, action);
    return plan;
}

QList<Plan> plansFor(const RefereedSkirmish &battle, const ScriptResult &now, const Intent &intent)
{
    QList<Order> orders = intent.spot ? QList{Order::Run} : QList<Order>();
    if (const std::optional<Order> picked = orderIds.parse(intent.order)) {
        orders = {*picked};
    } else if (!intent.target.isEmpty()) {
        orders = attacksOf(battle.field(), now.state.units[battle.indexOf(intent.unit)]);
        // A unit that is dragged onto an enemy means to get there.
        if (intent.spot)
            std::ranges::reverse(orders);
    }
    QList<Plan> plans;
    for (const Order order : std::as_const(orders))
        plans << planForPointing(battle, now, actionFor(battle, now.state, intent, order));
    std::ranges::stable_partition(plans, [](const Plan &plan) { return !plan.refusal; });
    return plans;
}

QList<Plan> plansIf(const RefereedSkirmish &battle, const BattleState &state, int unit, int target)
{
    if (unit == nobody || target == nobody || !state.units[unit].isOnTable()
        || !state.units[target].isEnemyOf(state.units[unit]))
        return {};
    QList<Plan> plans;
    for (const Order order : attacksOf(battle.field(), state.units[unit])) {
        const Action attack{.unit = unit, .order = order, .target = target};
        Plan &plan = plans.emplaceBack(Plan{.refusal = refusalOfAttack(battle, state, attack),
                                            .unit = battle.idOf(unit),
                                            .name = battle.rules().nameOf(order)});
        plan.request = battle.rules()
                           .engagementOf(attackOf(battle.field(), state, attack))
                           .request(battle.game, battle.scenario.rulings);
        plan.request->setNames(battle.titleOf(unit), battle.titleOf(target));
        addWhatIf(plan, battle, state, attack);
    }
    return plans;
}

QList<QPolygonF> groundInReach(const RefereedSkirmish &battle, const ScriptResult &now, int unit, const QString &id)
{
    const Order order = orderIds.parse(id).value_or(Order::Run);
    if (!moves(order) || refusalOfTurn(battle, now, unit) || !mayBeGiven(battle.field(), now.state, unit, order))
        return {};
    const Formation &self = now.state.units[unit];
    return {fanOf(self.centre(), [&](QPointF heading) {
        return lengthOfMove(battle.field().positionOf(now.state), self, order, heading);
    })};
}

} // namespace fyrd::skirmish
