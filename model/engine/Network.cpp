#include "model/engine/Network.h"

#include "model/base/JsonReader.h"
#include "model/base/Tr.h"

#include <QJsonArray>
#include <QStringList>

#include <algorithm>
#include <cmath>

namespace fyrd {

namespace {

constexpr float partsOfOne = 4096;

} // namespace

Network::Network(int situationFeatures, int optionFeatures)
    : m_situationFeatures(situationFeatures)
    , m_optionFeatures(optionFeatures)
    , m_weights(size_t(optionRow() + optionFeatures) * width + optionFeatures)
{
}

void Network::read(JsonReader json)
{
    const QStringList numbers = json.texts("rows").join(u' ').split(u' ');
    if (numbers.size() != std::ssize(m_weights))
        json.fail("rows", Tr::tr("must hold %1 numbers").arg(m_weights.size()));
    else
        std::ranges::transform(numbers, m_weights.begin(),
                               [](const QString &number) { return float(number.toInt()) / partsOfOne; });
}

QJsonObject Network::toJson() const
{
    QJsonArray rows;
    QStringList numbers;
    for (const float &weight : m_weights) {
        numbers << QString::number(qRound(weight * partsOfOne));
        if (numbers.size() == width || &weight == &m_weights.back())
            rows << std::exchange(numbers, {}).join(u' ');
    }
    return {{"rows", rows}};
}

void Network::addRows(Layer &layer, int firstRow, std::span<const float> features) const
{
    // A local copy can stay in registers, and most features are 0.
    Layer sums = layer;
    const float *weights = row(firstRow);
    for (const float feature : features) {
        if (feature != 0) {
#pragma GCC unroll 32
            for (int unit = 0; unit < width; ++unit)
                sums[unit] += feature * weights[unit];
        }
        weights += width;
    }
    layer = sums;
}

Network::Layer Network::layerFor(std::span<const float> situation) const
{
    Layer layer;
    std::copy_n(row(0), width, layer.begin());
    addRows(layer, situationRow, situation);
    return layer;
}

float Network::score(const Layer &situation, std::span<const float> option) const
{
    Layer layer = situation;
    addRows(layer, optionRow(), option);

    // Four running sums can be added side by side.
    constexpr size_t lanes = 4;
    std::array<float, lanes> sums{};
    const float *outputs = row(outputRow);
    for (size_t unit = 0; unit < width; unit += lanes) {
        for (size_t lane = 0; lane < lanes; ++lane)
            sums[lane] += (layer[unit + lane] + std::abs(layer[unit + lane])) * outputs[unit + lane];
    }
    const float *direct = row(optionRow() + m_optionFeatures);
    size_t feature = 0;
    for (; feature + lanes <= option.size(); feature += lanes) {
        for (size_t lane = 0; lane < lanes; ++lane)
            sums[lane] += option[feature + lane] * direct[feature + lane];
    }
    for (; feature < option.size(); ++feature)
        sums[0] += option[feature] * direct[feature];
    return (sums[0] + sums[1]) + (sums[2] + sums[3]);
}

void Network::addToRows(int firstRow, std::span<const float> features, const Layer &slopes)
{
    const Layer steps = slopes;
    float *weights = &m_weights[size_t(firstRow) * width];
    for (const float feature : features) {
        if (feature != 0) {
            for (int unit = 0; unit < width; ++unit)
                weights[unit] += feature * steps[unit];
        }
        weights += width;
    }
}

void Network::addGradient(const Network &network, std::span<const float> situation, std::span<const float> options,
                          std::span<const float> slopes)
{
    const std::array<float, 1> one{1};
    const Layer shared = network.layerFor(situation);
    Layer sharedSlopes{};
    for (size_t index = 0; index < slopes.size(); ++index) {
        if (slopes[index] == 0)
            continue;
        const std::span<const float> option = options.subspan(index * m_optionFeatures, m_optionFeatures);
        Layer layer = shared;
        network.addRows(layer, optionRow(), option);

        Layer hiddenSlopes;
        for (int unit = 0; unit < width; ++unit) {
            hiddenSlopes[unit] = layer[unit] > 0 ? 2 * slopes[index] * network.row(outputRow)[unit] : 0;
            sharedSlopes[unit] += hiddenSlopes[unit];
            layer[unit] += std::abs(layer[unit]);
        }
        addToRows(outputRow, slopes.subspan(index, 1), layer);
        addToRows(optionRow(), option, hiddenSlopes);
        for (int feature = 0; feature < m_optionFeatures; ++feature)
            directWeights()[feature] += slopes[index] * option[feature];
    }
    addToRows(0, one, sharedSlopes);
    addToRows(situationRow, situation, sharedSlopes);
}

} // namespace fyrd
