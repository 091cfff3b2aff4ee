#include "Distribution.h"

#include <algorithm>
#include <cmath>
#include <span>
#include <vector>

namespace fyrd {

namespace {

/// Below this a double begins to lose its digits, and arithmetic on it is a hundred times slower.
constexpr double negligible = 1e-300;

} // namespace

Distribution Distribution::certain(int value)
{
    Distribution result;
    result.add(value, 1);
    return result;
}

Distribution Distribution::die(int sides)
{
    Distribution result;
    for (int face = 1; face <= sides; ++face)
        result.add(face, 1.0 / sides);
    return result;
}

Distribution Distribution::dice(int count, int sides)
{
    // One more die makes each chance the mean of a run of the old ones. A run is the end of one block of them and the
    // start of the next, so nothing is ever subtracted, and the least likely totals keep their digits.
    std::vector<double> chances{1};
    std::vector<double> toBlocksEnd;
    for (int die = 0; die < count; ++die) {
        const int size = int(chances.size()) + sides - 1;
        chances.resize(size_t(size + sides - 1) / sides * sides);
        toBlocksEnd.resize(chances.size());
        for (int block = 0; block < size; block += sides) {
            double sum = 0;
            for (int i = block + sides - 1; i >= block; --i)
                toBlocksEnd[i] = sum += chances[i];
            sum = 0;
            for (int i = block; i < block + sides; ++i) {
                sum += chances[i];
                const double run = block > 0 && i < block + sides - 1 ? sum + toBlocksEnd[i - sides + 1] : sum;
                chances[i] = run < negligible ? 0 : run / sides;
            }
        }
        chances.resize(size);
    }
    Distribution sum;
    sum.m_min = count;
    sum.m_chances.append(chances.data(), qsizetype(chances.size()));
    return sum;
}

Distribution operator+(const Distribution &first, const Distribution &second)
{
    Distribution sum;
    if (first.m_chances.isEmpty() || second.m_chances.isEmpty())
        return sum;
    sum.cover(first.min() + second.min(), first.max() + second.max());
    const std::span<const double> others(second.m_chances.data(), second.m_chances.size());
    first.forEach([&](int value, double chance) {
        // The two ends of a long sum are so unlikely that multiplying them would be slow, and give nothing.
        const auto matters = [least = negligible / chance](double other) { return other > least; };
        const auto last = std::ranges::find_if(others.rbegin(), others.rend(), matters).base();
        double *const into = sum.m_chances.data() + (value - first.min());
        for (auto other = std::find_if(others.begin(), last, matters); other < last; ++other)
            into[other - others.begin()] += chance * *other;
    });
    return sum;
}

Distribution Distribution::successes(int trials, double chance, int cap)
{
    if (chance >= 1)
        return certain(std::min(trials, cap));
    Distribution result;
    result.cover(0, std::min(trials, cap));
    const double odds = chance / (1 - chance);
    double term = std::pow(1 - chance, trials);
    for (int count = 0; count <= trials; ++count) {
        result.m_chances[std::min(count, cap)] += term;
        term *= odds * (trials - count) / (count + 1);
    }
    return result;
}

double Distribution::atLeast(int value) const
{
    double sum = 0;
    forEach([&](int each, double chance) { sum += each >= value ? chance : 0; });
    return sum;
}

double Distribution::atMost(int value) const
{
    double sum = 0;
    forEach([&](int each, double chance) { sum += each <= value ? chance : 0; });
    return sum;
}

double Distribution::mean() const
{
    double sum = 0;
    forEach([&](int value, double chance) { sum += value * chance; });
    return sum;
}

void Distribution::add(int value, double chance)
{
    if (value < min() || value > max())
        cover(value, value);
    m_chances[value - m_min] += chance;
}

void Distribution::add(const Distribution &other, double weight)
{
    if (other.m_chances.isEmpty())
        return;
    cover(other.min(), other.max());
    other.forEach([&](int value, double chance) { m_chances[value - m_min] += chance * weight; });
}

void Distribution::clampChances()
{
    for (double &chance : m_chances)
        chance = std::clamp(chance, 0.0, 1.0);
}

void Distribution::cover(int low, int high)
{
    if (m_chances.isEmpty())
        m_min = low;
    if (low < m_min) {
        m_chances.insert(m_chances.cbegin(), m_min - low, 0.0);
        m_min = low;
    }
    while (max() < high)
        m_chances.append(0.0);
}

} // namespace fyrd
