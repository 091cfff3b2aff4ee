#include "Odds.h"

#include "model/base/Tr.h"

#include <algorithm>

namespace fyrd {

namespace {

/// Sums the chances of the outcomes whose fortune stands in \a relation to the neutral one.
template<typename Relation>
double chanceWhere(const QList<Outcome> &outcomes, Relation relation)
{
    double sum = 0;
    for (const Outcome &outcome : outcomes)
        sum += relation(outcome.fortune, Fortune::Neutral) ? outcome.chance : 0;
    return std::min(sum, 1.0);
}

} // namespace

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
    return chanceWhere(outcomes, std::greater());
}

double Odds::setbackChance() const
{
    return chanceWhere(outcomes, std::less());
}

double Odds::balance() const
{
    double sum = 0;
    for (const Outcome &outcome : outcomes)
        sum += int(outcome.fortune) * outcome.chance;
    return sum;
}

QString describeReaction(const Odds &odds)
{
    return odds.bestReaction.isEmpty() ? QString() : Tr::tr("The target's best reaction: %1.").arg(odds.bestReaction);
}

QString wordsForNoOdds(bool isFault)
{
    return isFault ? Tr::tr("no answer") : Tr::tr("not allowed");
}

} // namespace fyrd
