#include "model/engine/thinking/WeightList.h"

#include "Features.h"
#include "model/base/JsonReader.h"
#include "model/base/Tr.h"

#include <QJsonArray>

#include <algorithm>

namespace fyrd {

// Where the processor has wider registers, a second copy of a function uses them. It does the same sums in the same
// order.
#if defined(__x86_64__) && defined(__GLIBC__)
#define FYRD_WIDE __attribute__((target_clones("avx2", "default")))
#else
#define FYRD_WIDE
#endif

namespace {

constexpr float partsOfOne = 4096;

FYRD_WIDE void addEachRow(float *__restrict sums, const float *__restrict rows, size_t width,
                          std::span<const float> features)
{
    // Most features are 0. Listing the others first spares a branch that can't be predicted.
    std::array<quint8, mostFeatures> present;
    size_t count = 0;
    for (size_t feature = 0; feature < features.size(); ++feature) {
        present[count] = quint8(feature);
        count += features[feature] != 0 ? 1 : 0;
    }
    for (const size_t feature : std::span(present).first(count)) {
        const float value = features[feature];
        for (size_t column = 0; column < width; ++column)
            sums[column] += value * rows[feature * width + column];
    }
}

FYRD_WIDE void addToEachRow(float *__restrict rows, const float *__restrict slopes, size_t width,
                            std::span<const float> features)
{
    for (const float feature : features) {
        for (size_t column = 0; feature != 0 && column < width; ++column)
            rows[column] += feature * slopes[column];
        rows += width;
    }
}

FYRD_WIDE float sumOfProducts(std::span<const float> values, const float *weights)
{
    // Several running sums can be added side by side.
    constexpr size_t lanes = 8;
    std::array<float, lanes> sums{};
    size_t next = 0;
    for (; next + lanes <= values.size(); next += lanes) {
#pragma GCC unroll 8
        for (size_t lane = 0; lane < lanes; ++lane)
            sums[lane] += values[next + lane] * weights[next + lane];
    }
    float rest = 0;
    for (; next < values.size(); ++next)
        rest += values[next] * weights[next];
    return ((sums[0] + sums[4]) + (sums[2] + sums[6])) + ((sums[1] + sums[5]) + (sums[3] + sums[7])) + rest;
}

} // namespace

void WeightList::read(JsonReader json)
{
    const QStringList numbers = json.texts("rows").join(u' ').split(u' ');
    if (numbers.size() != std::ssize(m_weights))
        json.fail("rows", Tr::tr("must hold %1 numbers").arg(m_weights.size()));
    else
        std::ranges::transform(numbers, m_weights.begin(),
                               [](const QString &number) { return float(number.toInt()) / partsOfOne; });
}

QJsonObject WeightList::toJson() const
{
    QJsonArray rows;
    QStringList numbers;
    for (const float weight : m_weights) {
        numbers << QString::number(qRound(weight * partsOfOne));
        if (numbers.size() == m_width)
            rows << std::exchange(numbers, {}).join(u' ');
    }
    return {{"rows", rows}};
}

void WeightList::addRows(std::span<float> sums, int firstRow, std::span<const float> features) const
{
    addEachRow(sums.data(), row(firstRow).data(), m_width, features);
}

void WeightList::addToRows(int firstRow, std::span<const float> features, std::span<const float> slopes)
{
    addToEachRow(row(firstRow).data(), slopes.data(), m_width, features);
}

float weightedSum(std::span<const float> values, std::span<const float> weights)
{
    return sumOfProducts(values, weights.data());
}

} // namespace fyrd
