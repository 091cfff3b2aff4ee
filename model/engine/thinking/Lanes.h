#pragma once

#include <array>
#include <cstddef>

/// Gives a function further copies for the processors that have wider registers. Each does the same sums in the same
/// order, so all give the same result.
#if defined(__x86_64__) && defined(__GLIBC__)
#define FYRD_WIDE __attribute__((target_clones("avx512f", "avx2", "default")))
#else
#define FYRD_WIDE
#endif

namespace fyrd {

/// How many things a processor can work on side by side.
inline constexpr int laneCount = 8;

/// One number for each of them. A loop over the lanes is quick if its body has no branch. Its alignment is
/// no more than a SmallList on the heap can give it.
struct alignas(16) Lanes : std::array<float, laneCount> {
    float sum() const
    {
        const Lanes &lane = *this;
        return ((lane[0] + lane[4]) + (lane[2] + lane[6])) + ((lane[1] + lane[5]) + (lane[3] + lane[7]));
    }
};

// Unlike std::min() and std::max(), these take no references, which would keep a loop from working side by side.

[[gnu::always_inline]] inline float lesser(float one, float other)
{
    return one < other ? one : other;
}

[[gnu::always_inline]] inline float greater(float one, float other)
{
    return one > other ? one : other;
}

/// Brings \a value to between 0 and 1.
[[gnu::always_inline]] inline float ramp(float value)
{
    return lesser(1, greater(0, value));
}

} // namespace fyrd
