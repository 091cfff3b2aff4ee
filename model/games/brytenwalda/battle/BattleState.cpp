#include "BattleState.h"

namespace fyrd::brytenwalda {

const MeleePair *BattleState::pairOf(int unit) const
{
    const auto first = std::ranges::find_if(pairs, [unit](const MeleePair &pair) { return pair.involves(unit); });
    return first == pairs.end() ? nullptr : &*first;
}

int BattleState::opponentOf(int unit) const
{
    const MeleePair *pair = pairOf(unit);
    return pair ? pair->opponentOf(unit) : nobody;
}

Vantage BattleState::vantageOf(int unit) const
{
    return pairOf(unit)->vantageOf(unit);
}

ByRole<Few<int>> BattleState::meleeOf(int unit) const
{
    Few<int> linked{unit};
    for (qsizetype next = 0; next < linked.size(); ++next) {
        for (const MeleePair &pair : pairs) {
            if (pair.involves(linked[next]) && !linked.contains(pair.opponentOf(linked[next])))
                linked << pair.opponentOf(linked[next]);
        }
    }
    std::ranges::sort(linked, std::greater(), [this](int each) { return records[each].arrival; });

    ByRole<Few<int>> sides;
    for (const int each : linked)
        sides[units[each].side] << each;
    return sides;
}

void BattleState::engage(const Ground &ground, int charger, int target)
{
    for (const int unit : {target, charger}) {
        if (!std::exchange(units[unit].engaged, true))
            records[unit].arrival = ++arrivals;
    }
    pairs << MeleePair{charger, target, SettledGround::between(ground, units[charger], units[target])};
}

void BattleState::disengage(int unit)
{
    for (int opponent = opponentOf(unit); opponent != nobody; opponent = opponentOf(unit)) {
        pairs.removeIf([&](const MeleePair &pair) { return pair.involves(unit) && pair.involves(opponent); });
        units[opponent].engaged = opponentOf(opponent) != nobody;
    }
    units[unit].engaged = false;
}

} // namespace fyrd::brytenwalda
