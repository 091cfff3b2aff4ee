#include "Odds.h"

#include <algorithm>

namespace fyrd {

double Odds::chanceOf(const QString &outcomeKey) const
{
    const auto found = std::ranges::find(outcomes, outcomeKey, &Outcome::key);
    return found == outcomes.end() ? 0 : found->chance;
}

const Tally *Odds::tally(const QString &key) const
{
    const auto found = std::ranges::find(tallies, key, &Tally::key);
    return found == tallies.end() ? nullptr : &*found;
}

double Odds::successChance() const
{
    double sum = 0;
    for (const Outcome &outcome : outcomes)
        sum += outcome.fortune > Fortune::Neutral ? outcome.chance : 0;
    return sum;
}

double Odds::setbackChance() const
{
    double sum = 0;
    for (const Outcome &outcome : outcomes)
        sum += outcome.fortune < Fortune::Neutral ? outcome.chance : 0;
    return sum;
}

double Odds::balance() const
{
    double sum = 0;
    for (const Outcome &outcome : outcomes)
        sum += int(outcome.fortune) * outcome.chance;
    return sum;
}

} // namespace fyrd
