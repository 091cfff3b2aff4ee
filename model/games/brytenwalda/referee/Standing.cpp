#include "Standing.h"

#include "model/base/Tr.h"
#include "model/games/brytenwalda/battle/Goals.h"
#include "model/games/brytenwalda/battle/Victory.h"

namespace fyrd::brytenwalda {

namespace {

QString remarkOn(const Battlefield &field, const BattleState &state, int unit)
{
    const Formation &self = state.units[unit];
    if (state.records[unit].leftBy)
        return Tr::tr("Has left");
    if (!self.isOnTable())
        return {};
    if (self.engaged)
        return Tr::tr("In melee");
    if (std::ranges::any_of(state.tokens, [&](const Token &token) {
            return token.carrier == unit && !token.hiddenFrom[opposite(self.side)];
        }))
        return Tr::tr("Carrying");
    if (state.records[unit].turnsSettled > 0)
        return Tr::tr("Plundering");
    return objectionToCommand(leaderOf(field.positionOf(state), self), self, state.turn <= 1) && !self.fleeing
               ? Tr::tr("Out of command")
               : QString();
}

QStringList scoreOf(const Battlefield &field, const BattleState &state)
{
    QStringList score;
    if (std::ranges::any_of(field.goals, [](const BattleGoal &goal) { return !goal.wins && !goal.onlyServes(); })) {
        const ByRole<int> points = pointsOf(field, state);
        score << Tr::tr("Points: attacker %1, defender %2.").arg(points.attacker).arg(points.defender);
    }
    if (const BattleGoal *plunder = settlingGoalOf(field))
        score << Tr::tr("Turns of plunder: %1 of %2.")
                     .arg(std::ranges::max(state.records, {}, &UnitRecord::turnsSettled).turnsSettled)
                     .arg(plunder->turnsSettled);
    QStringList met;
    for (int goal = 0; goal < state.goals.size(); ++goal) {
        if (const QString &title = field.goals[goal].title; state.isMet(goal) && !title.isEmpty())
            met << (state.goals[goal].times > 1
                        ? QStringLiteral("%1 ×%2").arg(title, QString::number(state.goals[goal].times))
                        : title);
    }
    if (!met.isEmpty())
        score << Tr::tr("Met: %1.").arg(met.join("; "));
    if (!state.conclusion && state.turn > 0) {
        const std::optional<Role> ahead = sideAhead(field, state);
        score << (ahead ? Tr::tr("If it ended now, %1 would win.").arg(field.sideNames[*ahead])
                        : Tr::tr("If it ended now, it would be a draw."));
    }
    return score;
}

} // namespace

BattleStanding standingOf(const RefereedBattle &battle, const ScriptResult &now)
{
    const BattleState &state = now.state;
    BattleStanding standing{.turn = state.turn,
                            .lastTurn
                            = battle.field().isOpenEnded() ? 0 : std::max(state.turn, battle.field().lastTurn),
                            .score = scoreOf(battle.field(), state),
                            .conclusion = state.conclusion};
    for (const MeleePair &pair : state.pairs)
        standing.melees << QLineF(state.units[pair.charger].centre(), state.units[pair.target].centre());
    for (int unit = 0; unit < state.count(); ++unit) {
        if (const QString remark = remarkOn(battle.field(), state, unit); !remark.isEmpty())
            standing.remarks[battle.idOf(unit)] = remark;
    }
    return standing;
}

} // namespace fyrd::brytenwalda
