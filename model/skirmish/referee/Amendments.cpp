#include "Amendments.h"

#include "TableState.h"
#include "model/engine/referee/CommonAmendments.h"

namespace fyrd::skirmish {

namespace {

bool isIn(const Formation &unit, ConditionKind condition)
{
    return condition == ConditionKind::Shaken
               ? unit.shaken
               : unit.stance == (condition == ConditionKind::Wall ? Stance::Wall : Stance::CloseOrder);
}

void flip(Formation &unit, ConditionKind condition)
{
    const bool isOn = !isIn(unit, condition);
    unit.shaken = isOn && condition == ConditionKind::Shaken;
    unit.stance = !isOn || unit.shaken               ? Stance::Loose
                  : condition == ConditionKind::Wall ? Stance::Wall
                                                     : Stance::CloseOrder;
}

} // namespace

QList<UnitSwitch> switchesOf(const RefereedSkirmish &battle, const BattleState &state, int unit)
{
    const Formation &self = state.units[unit];
    if (!self.isOnTable())
        return {};
    QList<UnitSwitch> switches = commonSwitchesOf(battle.field(), state, unit);
    for (const Condition &condition : conditionsOf(battle.rules(), *self.profile))
        switches << UnitSwitch{condition.id, condition.name, condition.article,
                               isIn(self, *conditionIds.parse(condition.id))};
    return switches;
}

void amend(Play &play, const Amendment &amendment)
{
    amendWith(play, amendment, [&](int unit) {
        Formation &self = play.state.units[unit];
        int &away = play.state.records[unit].modelsAway;
        const int present = play.state.modelsLeft(unit) > 0 ? self.wounds : 0;
        self.front = amendment.front.value_or(self.front);
        self.box = self.box.placed(amendment.centre.value_or(self.centre()),
                                   amendment.facing ? directionOf(*amendment.facing) : self.box.ahead());
        self.setWounds(amendment.wounds.value_or(
            amendment.models ? modelsWith(*amendment.models, self.profile->models, self.profile->wounds) : present));
        if (away > 0)
            away = std::exchange(self.models, 0);
        if (const std::optional<ConditionKind> condition = conditionIds.parse(amendment.flipped))
            flip(self, *condition);
        if (self.wounds == 0)
            play.dropToken(unit);
    });
}

} // namespace fyrd::skirmish
