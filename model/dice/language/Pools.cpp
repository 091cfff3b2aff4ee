#include "Pools.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

namespace fyrd::dicecode {

namespace {

qint64 spanOf(const Die &die)
{
    return qint64(die.back().value) - die.front().value + 1;
}

/// The result's values are counted from the die's least.
Distribution distributionOf(const Die &die)
{
    Distribution distribution;
    for (const Face &face : die)
        distribution.add(face.value - die.front().value, face.chance);
    return distribution;
}

Die dieOf(Budget &budget, const Distribution &distribution, qint64 shift)
{
    Die die;
    distribution.forEach([&](int value, double chance) { die.push_back({budget.whole(value + shift), chance}); });
    return die;
}

/// The chance of each number of successes.
class Binomials {
public:
    explicit Binomials(int mostTrials)
        : m_logFactorials(mostTrials + 1)
    {
        for (int n = 2; n <= mostTrials; ++n)
            m_logFactorials[n] = m_logFactorials[n - 1] + std::log(n);
    }

    /// \a hit and \a miss are the weights of the two results of a trial.
    double of(int successes, int trials, double hit, double miss) const
    {
        if (miss <= 0)
            return successes == trials ? 1 : 0;
        return std::exp(m_logFactorials[trials] - m_logFactorials[successes] - m_logFactorials[trials - successes]
                        + successes * std::log(hit / (hit + miss))
                        + (trials - successes) * std::log(miss / (hit + miss)));
    }

private:
    std::vector<double> m_logFactorials;
};

constexpr qint64 stepsOfBinomial = 8;

/// Gives each face the chance of all the faces after it.
std::vector<double> chancesAfter(const Die &faces)
{
    std::vector<double> after(faces.size());
    for (size_t i = faces.size() - 1; i > 0; --i)
        after[i - 1] = after[i] + faces[i].chance;
    return after;
}

/// Goes through \a faces in their order, and settles how many of the dice show each. Its state is how many have been
/// settled, and their sum. \a weights says how often the first n dice count in all, up to the last die that counts.
Die weighedTotal(Budget &budget, int count, const Die &faces, const std::vector<qint64> &weights)
{
    const int needed = int(weights.size()) - 1;
    const auto [least, most] = std::minmax(faces.front().value, faces.back().value);
    budget.spendAbout(double(stepsOfBinomial) * double(faces.size()) * needed * count);
    const Binomials binomials(count);
    const std::vector<double> after = chancesAfter(faces);

    Mixture finished(budget, weights.back() * least, weights.back() * most);
    std::vector<Die> states(needed);
    states[0] = {{0, 1}};
    qint64 bytes = 0;
    for (size_t i = 0; i < faces.size(); ++i) {
        const auto chanceOf
            = [&](int from, int to) { return binomials.of(to - from, count - from, faces[i].chance, after[i]); };
        const auto shiftOf = [&](int from, int to) { return (weights[to] - weights[from]) * faces[i].value; };
        for (int from = 0; from < needed; ++from) {
            double enough = 0;
            for (int to = needed; to <= count; ++to)
                enough += chanceOf(from, to);
            finished.add(states[from], enough, shiftOf(from, needed));
        }
        // From the top down, so that each state is made of ones that are not yet replaced.
        for (int to = needed - 1; to >= 0 && i + 1 < faces.size(); --to) {
            Mixture next(budget, weights[to] * least, weights[to] * most);
            for (int from = 0; from <= to; ++from)
                next.add(states[from], chanceOf(from, to), shiftOf(from, to));
            const Die old = std::exchange(states[to], next.faces());
            const qint64 growth = qint64(sizeof(Face)) * (std::ssize(states[to]) - std::ssize(old));
            budget.borrow(growth);
            bytes += growth;
        }
    }
    budget.giveBack(bytes);
    return finished.die();
}

} // namespace

bool isPlain(const Die &die)
{
    return spanOf(die) == std::ssize(die)
           && std::ranges::all_of(die, [&](const Face &face) { return face.chance == die.front().chance; });
}

Die sumOf(Budget &budget, const Die &first, const Die &second)
{
    const qint64 least = qint64(first.front().value) + second.front().value;
    const qint64 span = spanOf(first) + spanOf(second) - 1;
    if (spanOf(first) <= 4 * std::ssize(first) && spanOf(second) <= 4 * std::ssize(second) && span <= Budget::maxSize) {
        budget.spend(30 + 2 * span + std::ssize(first) * spanOf(second) / 6);
        return dieOf(budget, distributionOf(first) + distributionOf(second), least);
    }
    Mixture sums(budget, least, least + span - 1);
    for (const Face &face : first)
        sums.add(second, face.chance, face.value);
    return sums.faces();
}

Die totalOf(Budget &budget, const Pool &pool)
{
    if (pool.count == 1 || pool.die.empty())
        return pool.die;
    if (isPlain(pool.die)) {
        const qint64 span = pool.count * (spanOf(pool.die) - 1) + 1;
        budget.checkSize(span);
        budget.spendAbout(double(pool.count) * (20 + double(span) / 2));
        return dieOf(budget, Distribution::dice(pool.count, int(pool.die.size())),
                     pool.count * (qint64(pool.die.front().value) - 1));
    }
    // By doubling, so that a thousand dice take a dozen or so sums.
    Die total{{0, 1}};
    Die doubled = pool.die;
    for (int left = pool.count; left > 0; left /= 2) {
        if (left % 2 == 1)
            total = sumOf(budget, total, doubled);
        if (left > 1)
            doubled = sumOf(budget, doubled, doubled);
    }
    return total;
}

Die totalAt(Budget &budget, const Pool &pool, const Sequence &places)
{
    budget.spend(20 + 2 * pool.count + std::ssize(places));
    std::vector<qint64> uses(pool.die.empty() ? 0 : pool.count);
    for (const int place : places) {
        if (place >= 1 && place <= std::ssize(uses))
            ++uses[place - 1];
    }
    const auto isUsed = [](qint64 times) { return times > 0; };
    const auto unusedAtTheTop = std::ranges::find_if(uses, isUsed) - uses.begin();
    const auto unusedAtTheBottom = std::ranges::find_if(uses.rbegin(), uses.rend(), isUsed) - uses.rbegin();
    if (unusedAtTheTop == std::ssize(uses))
        return {{0, 1}};
    if (std::ranges::count(uses, 1) == std::ssize(uses))
        return totalOf(budget, pool);

    // Start from whichever end lets the work stop sooner.
    Die faces = pool.die;
    if (unusedAtTheBottom >= unusedAtTheTop)
        std::ranges::reverse(faces);
    else
        std::ranges::reverse(uses);
    uses.resize(uses.size() - std::max(unusedAtTheTop, unusedAtTheBottom));
    std::vector<qint64> weights(uses.size() + 1);
    std::partial_sum(uses.begin(), uses.end(), weights.begin() + 1);
    return weighedTotal(budget, pool.count, faces, weights);
}

Die highestOf(Budget &budget, std::span<const Pool> pools, int kept)
{
    struct Turn {
        Face face;
        double after; ///< The chance of the die's lower faces.
        size_t pool;
    };
    std::vector<Turn> turns;
    int dice = 0;
    for (size_t i = 0; i < pools.size(); ++i) {
        budget.spend(20 * std::ssize(pools[i].die) + stepsOfBinomial * pools[i].count);
        double below = 0;
        for (const Face &face : pools[i].die)
            turns.push_back({face, std::exchange(below, below + face.chance), i});
        dice += pools[i].die.empty() ? 0 : pools[i].count;
    }
    kept = std::min(kept, dice);
    if (kept <= 0)
        return {{0, 1}};
    std::ranges::stable_sort(turns, std::greater(), [](const Turn &turn) { return turn.face.value; });

    // From the highest face down, each turn settles how many of one pool's dice show it. A state is how many of each
    // pool are settled, and holds their sum.
    constexpr qint64 bytesOfAState = 300;
    constexpr qint64 bytesOfASum = 100;
    const Binomials binomials(dice);
    std::map<std::vector<int>, Die> states{{std::vector<int>(pools.size()), Die{{0, 1}}}};
    Mixture finished(budget);
    for (const auto &[face, after, pool] : turns) {
        std::map<std::vector<int>, Mixture> next;
        qint64 bytes = 0;
        for (const auto &[settled, sums] : states) {
            const int wanted = kept - std::reduce(settled.begin(), settled.end());
            const int left = pools[pool].count - settled[pool];
            budget.spend(stepsOfBinomial * (left + 1));
            double enough = 0;
            for (int showing = 0; showing <= left; ++showing) {
                const double chance = binomials.of(showing, left, face.chance, after);
                if (showing >= wanted) {
                    enough += chance;
                } else if (chance > 0) {
                    budget.spend(40);
                    std::vector<int> now = settled;
                    now[pool] += showing;
                    const auto [state, isNew] = next.try_emplace(std::move(now), budget);
                    const qint64 before = state->second.size();
                    state->second.add(sums, chance, qint64(showing) * face.value);
                    const qint64 growth = (isNew ? bytesOfAState : 0) + bytesOfASum * (state->second.size() - before);
                    budget.borrow(growth);
                    bytes += growth;
                }
            }
            if (enough > 0)
                finished.add(sums, enough, qint64(wanted) * face.value);
        }
        states.clear();
        for (const auto &[settled, sums] : next)
            states.emplace(settled, sums.faces());
        budget.giveBack(bytes);
    }
    return finished.die();
}

void forEachRoll(Budget &budget, const Pool &pool, const std::function<void(const Sequence &, double)> &visit)
{
    const auto faces = std::ssize(pool.die);
    if (faces == 0)
        return;
    // There are C(count + faces - 1, count) rolls. Too many are refused before any is made.
    double rolls = 1;
    for (qint64 i = 1; i <= std::min<qint64>(pool.count, faces - 1) && rolls < double(Budget::maxSteps); ++i)
        rolls *= double(pool.count + faces - i) / double(i);
    budget.spendAbout(rolls * (30 + 3.0 * pool.count) + 4.0 * double(faces));

    std::vector<double> logChances;
    for (const Face &face : pool.die)
        logChances.push_back(std::log(face.chance));
    std::vector<double> logs(pool.count + 1);
    double logOrders = 0;
    for (int n = 1; n <= pool.count; ++n)
        logOrders += logs[n] = std::log(n);

    // The faces of the dice never rise from one to the next, and are counted up like the digits of a number.
    std::vector<qint64> picks(pool.count);
    Sequence roll(pool.count);
    for (;;) {
        double logChance = logOrders;
        for (int i = 0, run = 0; i < pool.count; ++i) {
            run = i > 0 && picks[i] == picks[i - 1] ? run + 1 : 1;
            logChance += logChances[picks[i]] - logs[run];
            roll[i] = pool.die[picks[i]].value;
        }
        visit(roll, std::exp(logChance));
        int last = pool.count - 1;
        while (last >= 0 && picks[last] == (last == 0 ? faces - 1 : picks[last - 1]))
            picks[last--] = 0;
        if (last < 0)
            return;
        ++picks[last];
    }
}

} // namespace fyrd::dicecode
