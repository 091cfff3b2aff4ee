#include "model/games/brytenwalda/referee/WhatIf.h"

#include "Chances.h"
#include "OrderBook.h"
#include "TableState.h"
#include "model/base/Tr.h"
#include "model/game/GameSystem.h"
#include "model/games/brytenwalda/rules/Shots.h"
#include "model/table/ReachRules.h"

#include <QtMath>

namespace fyrd::brytenwalda {

namespace {

/// The battle with nothing but the ground and the distance to keep \a unit from attacking.
BattleState withFreeHand(BattleState state, int unit)
{
    state.disengage(unit);
    Formation &self = state.units[unit];
    self.fleeing = self.pinned = self.shieldwall = false;
    return state;
}

std::optional<Objection> objectionTo(const Battlefield &field, const BattleState &state, const Action &attack)
{
    const Position position = field.positionOf(state);
    const Formation &self = state.units[attack.unit];
    const Formation &foe = state.units[attack.target];
    return attack.order == OrderKind::Charge ? objectionToCharge(position, self, foe)
                                             : objectionToShot(position, self, foe);
}

/// The \a state must give the unit a free hand.
QString wayThere(const RefereedBattle &battle, const BattleState &state, const Action &attack)
{
    using enum Objection::Reason;
    const Formation &self = state.units[attack.unit];
    const Formation &foe = state.units[attack.target];
    const std::optional<Objection> objection = objectionTo(battle.field(), state, attack);
    const int firstGo = state.turn + (state.records[attack.unit].activated ? 1 : 0);
    if (!objection)
        return firstGo > state.turn ? Tr::tr("It is near enough, and could try in turn %1.").arg(firstGo)
                                    : Tr::tr("It is near enough.");
    if (objection->reason == TargetInMelee || objection->reason == Forbidden || objection->reason == Burdened)
        return {};

    const bool charges = attack.order == OrderKind::Charge;
    const double straight = lengthOf(foe.centre() - self.centre());
    const Way way = battle.prepared.routes().toEnemy(self, foe.centre());
    if (charges && way.isBarredFrom(self.centre()))
        return Tr::tr("The ground leaves it no way there.");
    const double reach = std::min(charges ? self.profile.doubleMove() : self.profile.range(), self.effects.sight);
    const double shortBy = (charges ? straightCharge(self, foe).length : self.box.gapTo(foe.box)) - reach;
    if (shortBy <= 0)
        return Tr::tr("It must first move to where it has a clear line.");
    // A way's length counts rough ground at what it costs in time.
    const double detour = charges ? std::max(0.0, way.lengthFrom(self.centre()) - straight) : 0;
    const int moves = qCeil((shortBy + detour) / std::max(1.0, reachOf(self, Gait::March)));
    const int turn = firstGo + moves - (!charges && self.rides() ? 1 : 0);
    return Tr::tr("It must come %1 nearer: %n move(s), so turn %2 at the soonest, if the enemy stays put.", nullptr,
                  moves)
        .arg(battle.length(shortBy), QString::number(turn));
}

/// The game's forms for the two units, as the pointer on the Board fills them in: a melee's, or else a charge's and a
/// shot's.
QList<Request> requestsFor(const RefereedBattle &battle, const BattleState &state, int unit, int target)
{
    const Table table(battle.game, tableOf(battle, state));
    QList<Request> requests;
    const Table::Body *from = findById(table.bodies, battle.idOf(unit));
    const Table::Body *to = findById(table.bodies, battle.idOf(target));
    for (const Engagement &engagement :
         from &&to ? battle.game.reachRules()->engagements(table, *from, *to, battle.field().lengthUnit)
                   : QList<Engagement>()) {
        requests << engagement.request(battle.game, table.scenario.rulings);
        requests.last().setNames(battle.titleOf(unit), battle.titleOf(target));
    }
    return requests;
}

} // namespace

void addWhatIf(Plan &plan, const RefereedBattle &battle, const BattleState &state, const Action &attack)
{
    const BattleState free = withFreeHand(state, attack.unit);
    const Formation &self = free.units[attack.unit];
    const Formation &foe = free.units[attack.target];
    plan.isCharge = attack.order == OrderKind::Charge;
    if (plan.isCharge ? objectionToCharge(self, foe).has_value() : !self.shoots())
        return;
    if (plan.isCharge)
        plan.path = QLineF(self.centre(), chargeMove(battle.field().positionOf(free), self, foe).to.centre());
    else
        plan.shot = QLineF(self.centre(), foe.centre());
    addOdds(plan, battle.field(), free, attack);
    if (plan.refusal)
        plan.wayThere = wayThere(battle, free, attack);
}

QList<Plan> plansIf(const RefereedBattle &battle, const BattleState &state, int unit, int target)
{
    if (unit == nobody || target == nobody || !state.units[unit].isOnTable()
        || !state.units[target].isEnemyOf(state.units[unit]))
        return {};
    const Formation &self = state.units[unit];
    const QList<Request> requests = requestsFor(battle, state, unit, target);
    const auto planFor = [&](OrderChoice choice) {
        Plan plan{.unit = battle.idOf(unit), .name = nameOf(battle, choice, self)};
        if (!requests.isEmpty())
            plan.request = choice == OrderChoice::Fire ? requests.last() : requests.first();
        return plan;
    };
    if (self.engaged && state.meleeOf(unit)[opposite(self.side)].contains(target)) {
        Plan plan = planFor(OrderChoice::Stand);
        addOdds(plan, battle.field(), state, {.unit = unit, .target = target});
        return {plan};
    }
    QList<Plan> plans;
    for (const OrderChoice choice :
         self.shoots() ? QList{OrderChoice::Fire, OrderChoice::Charge} : QList{OrderChoice::Charge}) {
        const Action attack{.unit = unit, .order = orderOf(choice), .target = target};
        Plan plan = planFor(choice);
        std::optional<Objection> objection = objectionTo(battle.field(), state, attack);
        const bool needsNoOrder
            = choice == OrderChoice::Fire && shotAtWill(battle.field(), state, unit).target == target;
        if (!objection && !needsNoOrder)
            objection = objectionToCommand(leaderOf(battle.field().positionOf(state), self), self, state.turn <= 1);
        if (objection)
            plan.refusal = battle.refusalOf(*objection, state, unit, target);
        addWhatIf(plan, battle, state, attack);
        plans << plan;
    }
    return plans;
}

} // namespace fyrd::brytenwalda
