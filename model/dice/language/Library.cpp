#include "Library.h"

#include <algorithm>
#include <numeric>

namespace fyrd::dicecode {

namespace {

using Arguments = std::span<const Value>;

/// How often each entry of \a among is in \a wanted, all told. A pool is never listed: each of its dice is counted.
Value countIn(Budget &budget, Sequence wanted, const Value &among)
{
    budget.spend(8 * std::ssize(wanted));
    std::ranges::sort(wanted);
    const auto timesWanted = [&](int value) {
        budget.spend(wanted.size() < 100 ? 2 : 20);
        return int(std::ranges::equal_range(wanted, value).size());
    };
    if (among.type() != Type::Dice) {
        qint64 count = 0;
        for (const int entry : entriesOf(budget, among))
            count += timesWanted(entry);
        return Value(budget.whole(count));
    }
    Mixture counts(budget);
    for (const Face &face : among.pool().die)
        counts.add(timesWanted(face.value), face.chance);
    return {budget, totalOf(budget, {among.pool().count, counts.die()})};
}

Value contains(Budget &budget, const Settings &settings, Arguments arguments)
{
    return operate(budget, settings, Operator::Greater, countIn(budget, {arguments[1].number()}, arguments[0]),
                   Value(0));
}

Value explode(Budget &budget, const Settings &settings, Arguments arguments)
{
    const Die &die = arguments[0].total();
    if (die.empty())
        return arguments[0];
    const Face top = die.back();
    const Die rest(die.begin(), die.end() - 1);
    Mixture totals(budget);
    double chance = 1;
    for (qint64 depth = 0; depth <= settings.explodeDepth && chance > 0; ++depth) {
        budget.spend(2);
        totals.add(depth == settings.explodeDepth ? die : rest, chance, depth * top.value);
        chance *= top.chance;
    }
    return {budget, totals.die()};
}

/// Sums some of a pool's dice. \a HalvesAbove is 0 to keep the highest, 1 the middle and 2 the lowest.
template<int HalvesAbove>
Value keep(Budget &budget, const Settings &, Arguments arguments)
{
    const Pool &pool = arguments[1].pool();
    Sequence places(std::clamp(arguments[0].number(), 0, pool.count));
    std::iota(places.begin(), places.end(), 1 + (pool.count - int(places.size())) * HalvesAbove / 2);
    return {budget, totalAt(budget, pool, places)};
}

/// Sums the highest or the lowest dice of several pools together.
template<bool Highest>
Value keepOfSeveral(Budget &budget, const Settings &, Arguments arguments)
{
    const auto upright = [](const Die &die) { return Highest ? die : negated(die); };
    std::vector<Pool> pools;
    for (const Value &dice : arguments.subspan(1))
        pools.push_back({dice.pool().count, upright(dice.pool().die)});
    return {budget, upright(highestOf(budget, pools, arguments[0].number()))};
}

Value maximum(Budget &budget, const Settings &, Arguments arguments)
{
    const auto &[count, die] = arguments[0].pool();
    return Value(die.empty() ? 0 : budget.whole(qint64(count) * die.back().value));
}

Value reverse(Budget &budget, const Settings &, Arguments arguments)
{
    return {budget, Sequence(arguments[0].sequence().rbegin(), arguments[0].sequence().rend())};
}

Value sort(Budget &budget, const Settings &settings, Arguments arguments)
{
    Sequence entries = arguments[0].sequence();
    budget.spend(std::ssize(entries) * (entries.size() < 100 ? 2 : 14));
    std::ranges::sort(entries);
    if (settings.highestFirst)
        std::ranges::reverse(entries);
    return {budget, std::move(entries)};
}

} // namespace

const std::vector<Builtin> &builtins()
{
    constexpr Type n = Type::Number;
    constexpr Type s = Type::Sequence;
    constexpr Type d = Type::Dice;
    static const std::vector<Builtin> all{
        {"absolute ?",
         {n},
         [](Budget &, const Settings &, Arguments given) { return Value(std::abs(given[0].number())); }},
        {"? contains ?", {Type::Any, n}, contains},
        {"count ? in ?",
         {s, Type::Any},
         [](Budget &budget, const Settings &, Arguments given) {
             return countIn(budget, given[0].sequence(), given[1]);
         }},
        {"explode ?", {d}, explode},
        {"highest ? of ?", {n, d}, keep<0>},
        {"middle ? of ?", {n, d}, keep<1>},
        {"lowest ? of ?", {n, d}, keep<2>},
        {"highest ? of ? and ?", {n, d, d}, keepOfSeveral<true>},
        {"highest ? of ? and ? and ?", {n, d, d, d}, keepOfSeveral<true>},
        {"lowest ? of ? and ?", {n, d, d}, keepOfSeveral<false>},
        {"lowest ? of ? and ? and ?", {n, d, d, d}, keepOfSeveral<false>},
        {"highest of ? and ?",
         {n, n},
         [](Budget &, const Settings &, Arguments given) {
             return Value(std::max(given[0].number(), given[1].number()));
         }},
        {"lowest of ? and ?",
         {n, n},
         [](Budget &, const Settings &, Arguments given) {
             return Value(std::min(given[0].number(), given[1].number()));
         }},
        {"maximum of ?", {d}, maximum},
        {"reverse ?", {s}, reverse},
        {"sort ?", {s}, sort},
    };
    return all;
}

} // namespace fyrd::dicecode
