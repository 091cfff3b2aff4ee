#include "CommonStanding.h"

#include "model/base/Tr.h"
#include "model/engine/Verdict.h"

namespace fyrd {

BattleStanding commonStandingOf(const CommonField &field, const TermsState &state, const Armies &armies,
                                const std::optional<Conclusion> &conclusion, const QStringList &ownScore)
{
    QStringList score;
    if (field.hasPoints()) {
        const ByRole<int> points = pointsOf(field, state);
        score << Tr::tr("Points: attacker %1, defender %2.").arg(points.attacker).arg(points.defender);
    }
    score += ownScore;
    QStringList met;
    for (int goal = 0; goal < state.goals.size(); ++goal) {
        if (const QString &title = field.goals[goal].title; state.isMet(goal) && !title.isEmpty())
            met << (state.goals[goal].times > 1
                        ? QStringLiteral("%1 ×%2").arg(title, QString::number(state.goals[goal].times))
                        : title);
    }
    if (!met.isEmpty())
        score << Tr::tr("Met: %1.").arg(met.join("; "));
    if (!conclusion && state.turn > 0) {
        const std::optional<Role> ahead = verdictAsItStands(field, state, armies).conclusion.winner;
        score << (ahead ? Tr::tr("If it ended now, %1 would win.").arg(field.sideNames[*ahead])
                        : Tr::tr("If it ended now, it would be a draw."));
    }

    BattleStanding standing{.turn = state.turn,
                            .lastTurn = field.isOpenEnded() ? 0 : std::max(state.turn, field.lastTurn),
                            .score = score,
                            .conclusion = conclusion};
    for (int unit = 0; unit < armies.size(); ++unit) {
        const int token = state.tokenOf(unit);
        if (armies[unit].leftBy)
            standing.remarks[field.roster[unit].id] = Tr::tr("Has left");
        else if (token != nobody && armies[unit].isOnTable()
                 && !state.tokens[token].hiddenFrom[opposite(armies[unit].side)])
            standing.remarks[field.roster[unit].id] = Tr::tr("Carrying");
    }
    return standing;
}

} // namespace fyrd
