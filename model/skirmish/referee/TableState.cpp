#include "TableState.h"

#include "model/base/Tr.h"
#include "model/engine/referee/CommonTableState.h"

namespace fyrd::skirmish {

namespace {

/// The id under which a unit's notes say that it has moved in this turn. It is stored in files.
constexpr auto movedNote = "moved";

} // namespace

QList<Condition> conditionsOf(const Rules &rules, const Profile &profile)
{
    QList<Condition> conditions{{conditionIds(ConditionKind::Shaken), Tr::tr("Shaken"), rules.articleOnMorale()}};
    if (profile.mayCloseUp)
        conditions << Condition{conditionIds(ConditionKind::CloseOrder), Tr::tr("Close order"),
                                rules.articleOn(Order::CloseOrder)};
    if (profile.mayFormWall)
        conditions << Condition{conditionIds(ConditionKind::Wall), Tr::tr("Wall", "a shieldwall"),
                                rules.articleOn(Order::FormUp)};
    return conditions;
}

UnitState unitStateOf(const RefereedSkirmish &, const BattleState &state, int index)
{
    const Formation &self = state.units[index];
    Unit unit{.models = self.profile->models};
    setWoundsLeft(self.profile->troop, unit, state.modelsLeft(index) > 0 ? self.wounds : 0);
    if (self.shaken)
        unit.state.conditions[conditionIds(ConditionKind::Shaken)] = UnitState::untilCleared;
    if (self.stance != Stance::Loose)
        unit.state
            .conditions[conditionIds(self.stance == Stance::Wall ? ConditionKind::Wall : ConditionKind::CloseOrder)]
            = UnitState::untilCleared;
    if (self.moved)
        unit.state.notes.numbers[movedNote] = 1;
    return unit.state;
}

void readUnit(const RefereedSkirmish &battle, const Unit &unit, int index, BattleState &state)
{
    const auto is = [&](ConditionKind condition) { return unit.state.conditions.contains(conditionIds(condition)); };
    Formation &self = state.units[index] = battle.field().opening.units[index];
    self.front = unit.front;
    self.box = self.box.placed(unit.position.value_or(QPointF()), directionOf(unit.facing));
    self.setWounds(woundsLeftOf(self.profile->troop, unit));
    self.shaken = is(ConditionKind::Shaken);
    self.stance = self.shaken                                                 ? Stance::Loose
                  : is(ConditionKind::Wall) && self.profile->mayFormWall      ? Stance::Wall
                  : is(ConditionKind::CloseOrder) && self.profile->mayCloseUp ? Stance::CloseOrder
                                                                              : Stance::Loose;
    self.moved = unit.state.notes.numbers.value(movedNote) != 0;
}

Scenario tableOf(const RefereedSkirmish &battle, const BattleState &state, int beingPlaced)
{
    Scenario table = commonTableOf(battle, state, beingPlaced);
    table.battle->notes->lastMelee = state.lastFight;
    return table;
}

BattleState stateOf(const RefereedSkirmish &battle, const Scenario &table)
{
    BattleState state = commonStateOf(battle, table);
    state.lastFight = table.battle.value_or(Battle()).notes.value_or(Battle::Notes()).lastMelee;
    return state;
}

} // namespace fyrd::skirmish
