#include "Standing.h"

#include "model/base/Tr.h"
#include "model/engine/referee/CommonStanding.h"
#include "model/games/brytenwalda/battle/Goals.h"
#include "model/games/brytenwalda/battle/Victory.h"

namespace fyrd::brytenwalda {

namespace {

QString remarkOn(const Battlefield &field, const BattleState &state, int unit)
{
    const Formation &self = state.units[unit];
    if (!self.isOnTable())
        return {};
    if (self.engaged)
        return Tr::tr("In melee");
    if (state.records[unit].turnsSettled > 0)
        return Tr::tr("Plundering");
    return objectionToCommand(leaderOf(field.positionOf(state), self), self, state.turn <= 1) && !self.fleeing
               ? Tr::tr("Out of command")
               : QString();
}

} // namespace

BattleStanding standingOf(const RefereedBattle &battle, const ScriptResult &now)
{
    const BattleState &state = now.state;
    const Battlefield &field = battle.field();
    QStringList plundered;
    if (const BattleGoal *plunder = settlingGoalOf(field))
        plundered << Tr::tr("Turns of plunder: %1 of %2.")
                         .arg(std::ranges::max(state.records, {}, &UnitRecord::turnsSettled).turnsSettled)
                         .arg(plunder->turnsSettled);
    BattleStanding standing = commonStandingOf(field, state, armiesOf(field, state), state.conclusion, plundered);
    for (const MeleePair &pair : state.pairs)
        standing.melees << QLineF(state.units[pair.charger].centre(), state.units[pair.target].centre());
    for (int unit = 0; unit < state.count(); ++unit) {
        if (const QString remark = remarkOn(field, state, unit);
            !remark.isEmpty() && (state.units[unit].engaged || !standing.remarks.contains(battle.idOf(unit))))
            standing.remarks[battle.idOf(unit)] = remark;
    }
    return standing;
}

} // namespace fyrd::brytenwalda
