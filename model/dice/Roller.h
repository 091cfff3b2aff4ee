#pragma once

#include <QRandomGenerator>

namespace fyrd {

/// Seeded chance. A seed gives the same results on every platform, which the standard distributions don't promise.
class Roller {
public:
    explicit Roller(quint32 seed)
        : m_generator(seed)
    {
    }

    int roll(int sides) { return m_generator.bounded(sides) + 1; }
    double between(double low, double high) { return low + m_generator.bounded(high - low); }
    bool chance(double probability) { return m_generator.generateDouble() < probability; }

    template<typename List>
    auto pick(const List &list)
    {
        return list[roll(int(list.size())) - 1];
    }

    template<typename List>
    List shuffled(List list)
    {
        for (int size = int(list.size()); size > 1; --size)
            std::swap(list[size - 1], list[roll(size) - 1]);
        return list;
    }

private:
    QRandomGenerator m_generator;
};

} // namespace fyrd
