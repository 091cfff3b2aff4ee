#pragma once

#include "model/base/SmallList.h"

namespace fyrd {

/// The chance of each whole number. A default-constructed one is empty, ready for add().
class Distribution {
public:
    static Distribution certain(int value);
    static Distribution die(int sides);
    /// The sum of \a count dice.
    static Distribution dice(int count, int sides);
    /// How many of \a trials succeed, counting no further than \a cap.
    static Distribution successes(int trials, double chance, int cap);

    int min() const { return m_min; }
    int max() const { return m_min + int(m_chances.size()) - 1; }
    double exactly(int value) const { return value < min() || value > max() ? 0 : m_chances[value - m_min]; }
    double atLeast(int value) const;
    double atMost(int value) const;
    double total() const { return atLeast(min()); }
    double mean() const;

    void add(int value, double chance);
    void add(const Distribution &other, double weight);
    /// Takes off the rounding error by which a sum of many chances can pass 0 or 1.
    void clampChances();

    /// Calls visit(value, chance) for every possible value, in rising order.
    template<typename Visit>
    void forEach(Visit visit) const
    {
        for (int i = 0; i < m_chances.size(); ++i) {
            if (m_chances[i] > 0)
                visit(m_min + i, m_chances[i]);
        }
    }

    /// Follows this roll with another that depends on it: next(value) gives a Distribution.
    template<typename Next>
    Distribution then(Next next) const
    {
        Distribution result;
        forEach([&](int value, double chance) { result.add(next(value), chance); });
        return result;
    }

    friend Distribution operator+(Distribution distribution, int bonus)
    {
        distribution.m_min += bonus;
        return distribution;
    }

    /// The sum of two independent rolls.
    friend Distribution operator+(const Distribution &first, const Distribution &second);

private:
    void cover(int low, int high);

    int m_min = 0;
    SmallList<double, 16> m_chances;
};

} // namespace fyrd
