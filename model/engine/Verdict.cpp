#include "model/engine/Verdict.h"

#include <cmath>

namespace fyrd {

ByRole<int> pointsOf(const BattleTerms &terms, const TermsState &state)
{
    ByRole<int> points;
    for (int index = 0; index < state.goals.size(); ++index) {
        if (const Goal &goal = terms.goals[index]; !goal.wins)
            points[goal.role] += goal.points * state.goals[index].times;
    }
    return points;
}

std::optional<Verdict> verdictOfGoals(const BattleTerms &terms, const TermsState &state)
{
    ByRole<std::optional<int>> winning;
    std::optional<int> drawing;
    for (int index = 0; index < state.goals.size(); ++index) {
        const BattleGoal &goal = terms.goals[index];
        if (std::optional<int> &met = goal.draws ? drawing : winning[goal.role];
            state.isMet(index) && (goal.wins || goal.draws) && !met)
            met = index;
    }
    if (winning.attacker && winning.defender)
        return Verdict{{std::nullopt, EndReason::Objective}};
    for (const Role side : {Role::Attacker, Role::Defender}) {
        if (winning[side])
            return Verdict{{side, terms.goals[*winning[side]].reason}, winning[side]};
    }
    return drawing ? std::optional(Verdict{{std::nullopt, terms.goals[*drawing].reason}, drawing}) : std::nullopt;
}

Verdict finalVerdict(const BattleTerms &terms, const TermsState &state, const Armies &armies)
{
    if (const std::optional<Verdict> verdict = verdictOfGoals(terms, state))
        return *verdict;

    const ByRole<int> points = pointsOf(terms, state);
    if (std::abs(points.attacker - points.defender) >= terms.margin)
        return {.conclusion
                = {points.attacker > points.defender ? Role::Attacker : Role::Defender, EndReason::Objective},
                .points = points};

    Verdict verdict{.conclusion = {terms.fallback.winner, terms.fallback.reason}, .isFallback = true};
    if (points != ByRole<int>())
        verdict.points = points;
    if (terms.fallback.goesByLosses) {
        ByRole<double> lost;
        for (const UnitFacts &unit : armies)
            lost[unit.side] += unit.costLost;
        verdict.conclusion
            = *defeatOf({lost.attacker + equalCosts >= lost.defender, lost.defender + equalCosts >= lost.attacker},
                        terms.fallback.reason);
    }
    return verdict;
}

Verdict verdictAsItStands(const BattleTerms &terms, TermsState state, const Armies &armies)
{
    scoreGoals(terms, state, armies, ScoringTime::CalledOff);
    return finalVerdict(terms, state, armies);
}

} // namespace fyrd
