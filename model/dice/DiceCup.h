#pragma once

#include "Distribution.h"

#include <QtGlobal>

#include <array>
#include <utility>

namespace fyrd {

/// Where a battle's dice come from: chance, a recording, or the players' own hands.
class DiceCup {
public:
    virtual ~DiceCup() = default;
    virtual int roll(int sides) = 0;
    /// One of the values of \a results, by their chances. It takes one die, of very many sides.
    virtual int draw(const Distribution &results)
    {
        constexpr int sides = 1 << 24;
        double left = (roll(sides) - 0.5) / sides;
        int drawn = results.min();
        results.forEach([&](int value, double chance) {
            drawn = left > 0 ? value : drawn;
            left -= chance;
        });
        return drawn;
    }
};

/// The SplitMix64 generator. Qt's own takes as long to seed as a small battle takes to play.
class SeededCup final : public DiceCup {
public:
    explicit SeededCup(quint64 seed)
        : m_state(seed)
    {
    }

    /// One of many unrelated seeds that all follow from \a seed.
    static quint64 branch(quint64 seed, quint64 number) { return mixed(mixed(seed) + (number + 1) * stride); }

    int roll(int sides) override { return int(((mixed(m_state += stride) >> 32) * quint64(sides)) >> 32) + 1; }

private:
    static constexpr quint64 stride = 0x9e3779b97f4a7c15;

    static constexpr quint64 mixed(quint64 bits)
    {
        bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
        return bits ^ (bits >> 31);
    }

    quint64 m_state;
};

/// The dice for one of six tries at the same thing. Each try is fair, but between them the six see every face of each
/// die once, so their mean has little luck in it.
class EvenCup final : public DiceCup {
public:
    static constexpr int tries = 6;

    /// The tries that belong together have the same \a seed, and each its own \a number, from 0.
    EvenCup(quint64 seed, int number)
        : m_dice(seed)
        , m_number(number)
    {
    }

    int roll(int sides) override
    {
        std::array<int, tries> sixths{0, 1, 2, 3, 4, 5};
        for (int next = 1; next < tries; ++next)
            std::swap(sixths[next], sixths[m_dice.roll(next + 1) - 1]);
        return (sixths[m_number] * sides + m_dice.roll(sides) - 1) / tries + 1;
    }

private:
    SeededCup m_dice;
    int m_number;
};

} // namespace fyrd
