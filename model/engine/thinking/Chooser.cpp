#include "model/engine/thinking/Chooser.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace fyrd {

namespace {

constexpr int kindsOfLuck = 1024;

/// Evenly likely values of Gumbel's distribution. Adding one to each score, and taking the greatest, gives the chances
/// that Chooser promises. They are rounded, so that they don't depend on the last digit of a logarithm.
std::array<float, kindsOfLuck> tableOfLuck()
{
    std::array<float, kindsOfLuck> table{};
    for (int i = 0; i < kindsOfLuck; ++i)
        table[i] = float(std::round(-256 * std::log(-std::log((i + 0.5) / kindsOfLuck))) / 256);
    return table;
}

} // namespace

int Chooser::offer(double score)
{
    static const std::array<float, kindsOfLuck> luck = tableOfLuck();
    m_options.push_back({float(score), float(temperature) * luck[anyOf(kindsOfLuck)]});
    return count() - 1;
}

int Chooser::leader() const
{
    const auto best = std::ranges::max_element(m_options, {}, [](const Option &option) {
        return option.isOffered ? option.score + option.luck : -std::numeric_limits<float>::max();
    });
    return int(best - m_options.begin());
}

int Chooser::best() const
{
    const auto best = std::ranges::max_element(
        m_options, {}, [](const Option &option) { return std::pair(option.isOffered, option.score); });
    return int(best - m_options.begin());
}

} // namespace fyrd
