#include "Distribution.h"

#include <algorithm>
#include <cmath>

namespace fyrd {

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
    Distribution sum = certain(0);
    for (int i = 0; i < count; ++i)
        sum = sum + die(sides);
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
