#include "model/engine/thinking/Workings.h"

#include <algorithm>

namespace fyrd {

namespace {

FYRD_WIDE void weighFeatures(Row &__restrict result, const Row &base, const Row *rows, std::span<const float> features)
{
    Row sum;
    copyRow(sum, base);
    // Most features are 0, and much the same ones from one call to the next.
    for (size_t input = 0; input < features.size(); ++input) {
        if (features[input] != 0)
            addTimes(sum, features[input], rows[input]);
    }
    copyRow(result, sum);
}

FYRD_WIDE void weighRow(Row &__restrict result, const Row &base, const Row *rows, const Row &input)
{
    Row active;
    rectify(active, input);
    Row sum;
    copyRow(sum, base);
    addRows(sum, rows, active);
    copyRow(result, sum);
}

FYRD_WIDE void joinRows(Row &__restrict result, const Row &one, const Row &other)
{
    copyRow(result, one);
    addTimes(result, 1, other);
}

FYRD_WIDE void gatherRows(Row &__restrict pool, const Row &one, std::span<const Notion> others, const Row *notions,
                          const Row *rows, std::span<const Lanes> features)
{
    for (size_t lane = 0; lane < others.size(); ++lane) {
        if (others[lane] == Notion::Blank)
            continue;
        Row sum;
        copyRow(sum, one);
        addTimes(sum, 1, notions[size_t(others[lane])]);
        const Row *row = rows;
        for (const Lanes &feature : features)
            addTimes(sum, feature[lane], *row++);
        rectify(sum, sum);
        addTimes(pool, 1, sum);
    }
}

FYRD_WIDE void poolRow(Row &__restrict pool, const Row &part, float share)
{
    Row active;
    rectify(active, part);
    addTimes(pool, share, active);
}

FYRD_WIDE float matchRows(const Row &option, const Row &taste)
{
    Row products;
    rectify(products, option);
    for (int unit = 0; unit < networkWidth; ++unit)
        products[unit] *= taste[unit];
    Lanes sums{};
    for (int first = 0; first < networkWidth; first += laneCount) {
        for (int lane = 0; lane < laneCount; ++lane)
            sums[lane] += products[first + lane];
    }
    return sums.sum();
}

} // namespace

Workings::Workings(const Network &network)
    : m_network(network)
    , m_rows(1)
{
}

void Workings::begin()
{
    m_extent = m_kept;
    m_steps.resize(m_kept.steps);
    m_features.resize(m_kept.features);
}

void Workings::keep()
{
    m_kept = {m_extent.notions, m_steps.size(), m_features.size()};
}

void Workings::release()
{
    m_kept = {};
}

Notion Workings::newNotion()
{
    if (m_extent.notions == std::ssize(m_rows))
        m_rows.emplace_back();
    return Notion(m_extent.notions++);
}

int Workings::note(Step step, std::span<const float> features)
{
    step.features = m_features.size();
    m_features.insert(m_features.end(), features.begin(), features.end());
    m_steps.push_back(step);
    return int(m_steps.size()) - 1;
}

Notion Workings::weigh(Notion base, WeightLayer layer, std::span<const float> features)
{
    Q_ASSERT(std::ssize(features) == layer.inputs);
    const Notion result = newNotion();
    weighFeatures(rowOf(result), rowOf(base), &m_network.rows()[layer.first], features);
    if (notesSteps)
        note({Step::Kind::WeighFeatures, int(result), int(base), 0, layer}, features);
    return result;
}

Notion Workings::weigh(Notion base, WeightLayer layer, Notion input)
{
    Q_ASSERT(layer.inputs == networkWidth);
    const Notion result = newNotion();
    weighRow(rowOf(result), rowOf(base), &m_network.rows()[layer.first], rowOf(input));
    if (notesSteps)
        note({Step::Kind::WeighNotion, int(result), int(base), int(input), layer});
    return result;
}

Notion Workings::join(Notion one, Notion other)
{
    const Notion result = newNotion();
    joinRows(rowOf(result), rowOf(one), rowOf(other));
    if (notesSteps)
        note({Step::Kind::Join, int(result), int(one), int(other)});
    return result;
}

void Workings::gather(Notion pool, Notion one, std::span<const Notion> others, WeightLayer layer,
                      std::span<const Lanes> features)
{
    Q_ASSERT(std::ssize(features) == layer.inputs && others.size() <= laneCount);
    gatherRows(rowOf(pool), rowOf(one), others, m_rows.data(), &m_network.rows()[layer.first], features);
    for (size_t lane = 0; notesSteps && lane < others.size(); ++lane) {
        if (others[lane] == Notion::Blank)
            continue;
        note({Step::Kind::Gather, int(pool), int(one), int(others[lane]), layer});
        m_features.resize(m_features.size() + features.size());
        std::ranges::transform(features, m_features.end() - layer.inputs,
                               [lane](const Lanes &feature) { return feature[lane]; });
    }
}

void Workings::pool(Notion pool, Notion part, float share)
{
    poolRow(rowOf(pool), rowOf(part), share);
    if (notesSteps)
        note({.kind = Step::Kind::Pool, .result = int(pool), .first = int(part), .shares = {share}});
}

Liking Workings::match(Notion option, Notion taste)
{
    return {.learnt = matchRows(rowOf(option), rowOf(taste)),
            .step = notesSteps ? note({.kind = Step::Kind::Match, .first = int(option), .second = int(taste)}) : -1};
}

Liking Workings::blend(Liking one, float share, Liking other, float othersShare)
{
    return {
        share * one.instinct + othersShare * other.instinct, share * one.learnt + othersShare * other.learnt,
        notesSteps
            ? note({.kind = Step::Kind::Blend, .first = one.step, .second = other.step, .shares = {share, othersShare}})
            : -1};
}

} // namespace fyrd
