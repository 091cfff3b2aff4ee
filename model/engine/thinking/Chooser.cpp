#include "model/engine/thinking/Chooser.h"

#include <algorithm>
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

void Chooser::open(const Policy &policy, std::span<const float> situation, std::span<const float> more)
{
    open();
    m_policy = &policy;
    m_situation.assign(situation.begin(), situation.end());
    m_situation.insert(m_situation.end(), more.begin(), more.end());
    m_tastes = policy.tastesIn(m_situation);
}

void Chooser::open()
{
    m_policy = nullptr;
    m_features.clear();
    m_options.clear();
}

int Chooser::offer(std::span<const float> features)
{
    if (onChoice)
        m_features.insert(m_features.end(), features.begin(), features.end());
    return offer(weightedSum(features, m_tastes));
}

int Chooser::offer(double score)
{
    static const std::array<float, kindsOfLuck> luck = tableOfLuck();
    m_options.push_back({float(score), float(temperature) * luck[anyOf(kindsOfLuck)]});
    return count() - 1;
}

void Chooser::revise(int option, std::span<const float> features)
{
    if (onChoice)
        std::ranges::copy(features, m_features.begin() + option * std::ssize(features));
    revise(option, weightedSum(features, m_tastes));
}

void Chooser::withdraw(int option)
{
    m_options[option].isOffered = false;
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

int Chooser::close()
{
    const int chosen = leader();
    if (!onChoice || !m_policy)
        return chosen;

    std::vector<float> offered;
    int place = 0;
    const int size = m_policy->weights.width();
    for (int option = 0; option < count(); ++option) {
        const std::span<const float> features = std::span(m_features).subspan(size_t(option) * size, size);
        if (isOffered(option))
            offered.insert(offered.end(), features.begin(), features.end());
        place += isOffered(option) && option < chosen;
    }
    onChoice({*m_policy, m_situation, offered, place});
    return chosen;
}

} // namespace fyrd
