#pragma once

#include "Lanes.h"

#include <span>

namespace fyrd {

/// The units in every layer of a network.
inline constexpr int networkWidth = 48;

struct alignas(64) Row : std::array<float, networkWidth> {};

// Sums on whole rows, to be inlined into a function that is FYRD_WIDE. They go unit by unit, since a row that is
// assigned whole is not kept in registers.

[[gnu::always_inline]] inline void copyRow(Row &__restrict copy, const Row &__restrict row)
{
    for (int unit = 0; unit < networkWidth; ++unit)
        copy[unit] = row[unit] + 0; // The compiler would turn a bare copy into a whole assignment.
}

[[gnu::always_inline]] inline void addTimes(Row &__restrict sum, float times, const Row &__restrict row)
{
    for (int unit = 0; unit < networkWidth; ++unit)
        sum[unit] += times * row[unit];
}

/// Adds each of the \a inputs times its own row.
[[gnu::always_inline]] inline void addRows(Row &__restrict sum, const Row *__restrict rows,
                                           std::span<const float> inputs)
{
#pragma GCC unroll 1
    for (const float input : inputs)
        addTimes(sum, input, *rows++);
}

/// Copies \a row, with 0 for each negative sum.
[[gnu::always_inline]] inline void rectify(Row &copy, const Row &row)
{
    for (int unit = 0; unit < networkWidth; ++unit)
        copy[unit] = row[unit] > 0 ? row[unit] : 0;
}

} // namespace fyrd
