#include "model/games/brytenwalda/battle/Goals.h"

#include <algorithm>

namespace fyrd::brytenwalda {

UnitFacts factsOf(const Battlefield &field, const BattleState &state, int unit)
{
    const Formation &self = state.units[unit];
    const UnitRecord &record = state.records[unit];
    const Recruit &recruit = field.recruits[unit];
    const double cost = record.isUnknown ? 0 : recruit.price();
    return {self.side,
            self.box,
            self.models,
            record.modelsAway,
            record.leftBy,
            cost,
            cost - recruit.priceWith(state.modelsLeft(unit)),
            record.turnsSettled,
            self.fleeing,
            self.engaged,
            record.isUnknown};
}

const BattleGoal *settlingGoalOf(const Battlefield &field)
{
    const auto goal = std::ranges::find_if(field.goals, [](const BattleGoal &each) { return each.turnsSettled > 0; });
    return goal == field.goals.end() ? nullptr : &*goal;
}

void countTurnsSettled(Play &play)
{
    const BattleGoal *goal = settlingGoalOf(play.field);
    for (int unit = 0; goal && unit < play.state.count(); ++unit) {
        UnitRecord &record = play.state.records[unit];
        const Formation &self = play.state.units[unit];
        const bool counts = record.beganAtPlace && !record.fought && record.isHalted() && self.side == goal->role
                            && self.models >= goal->leastModels && goal->site->holds(self.box);
        const bool isNew = counts && !std::exchange(record.turnCounted, true);
        record.turnsSettled = counts ? record.turnsSettled + (isNew ? 1 : 0) : 0;
        if (isNew)
            play.tell(event::Achieved{unit, event::Achieved::Deed::Plundered});
    }
}

} // namespace fyrd::brytenwalda
