#include "Victory.h"

#include "Goals.h"
#include "model/table/Costs.h"

namespace fyrd::brytenwalda {

namespace {

ByRole<Score> scoresOf(const Battlefield &field, const BattleState &state)
{
    ByRole<Score> scores{{.routed = true}, {.routed = true}};
    for (int index = 0; index < state.count(); ++index) {
        const Formation &unit = state.units[index];
        const UnitRecord &record = state.records[index];
        if ((unit.isOnTable() && !unit.fleeing) || record.isAwayInGoodOrder(field.roster[index], state))
            scores[unit.side].routed = false;
    }
    // This is asked after every activation, and most battles agree on no share.
    if (field.breakingShare == 0)
        return scores;
    const ByRole<int> cost = field.worth(state);
    const ByRole<int> lost = lossesOf(field, state);
    for (const Role side : {Role::Attacker, Role::Defender})
        scores[side] = {cost[side], lost[side], scores[side].routed};
    return scores;
}

} // namespace

ByRole<int> lossesOf(const Battlefield &field, const BattleState &state)
{
    ByRole<int> lost;
    for (int i = 0; i < state.count(); ++i) {
        const Recruit &unit = field.recruits[i];
        if (!state.records[i].isUnknown)
            lost[unit.fresh.side] += unit.price() - unit.priceWith(state.modelsLeft(i));
    }
    return lost;
}

bool isHollowRout(const Battlefield &field, const BattleState &state)
{
    if (field.leastToRout == 0)
        return false;
    const ByRole<Score> scores = scoresOf(field, state);
    return scores.defender.routed && !scores.attacker.routed
           && std::ranges::none_of(state.units, [&](const Formation &unit) {
                  return unit.side == Role::Attacker && !unit.fleeing
                         && state.modelsLeft(state.indexOf(&unit)) >= field.leastToRout;
              });
}

std::optional<Verdict> verdictNow(const Battlefield &field, const BattleState &state)
{
    if (const std::optional<Verdict> verdict = verdictOfGoals(field, state))
        return verdict;
    const std::optional<Conclusion> defeat = defeatOf(scoresOf(field, state), field.breakingShare);
    if (!defeat)
        return std::nullopt;
    return Verdict{isHollowRout(field, state) ? Conclusion{std::nullopt, EndReason::Rout} : *defeat};
}

std::optional<Role> sideAhead(const Battlefield &field, const BattleState &state)
{
    return verdictAsItStands(field, state, armiesOf(field, state)).conclusion.winner;
}

} // namespace fyrd::brytenwalda
