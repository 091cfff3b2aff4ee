#include "model/engine/thinking/Network.h"

#include <algorithm>

namespace fyrd {

Network::Layer Network::layerFor(std::span<const float> shared) const
{
    Layer layer;
    std::ranges::copy(weights.row(0), layer.begin());
    weights.addRows(layer, firstSharedRow, shared);
    return layer;
}

Network::Layer Network::hiddenLayer(Layer layer, std::span<const float> features) const
{
    weights.addRows(layer, m_firstRow, features);
    for (float &unit : layer)
        unit = std::max(unit, 0.0F);
    return layer;
}

float Network::score(Layer layer, std::span<const float> features) const
{
    return weightedSum(hiddenLayer(layer, features), weights.row(outputRow));
}

void Network::addGradient(WeightList &sum, std::span<const float> shared, std::span<const float> features,
                          float slope) const
{
    const Layer hidden = hiddenLayer(layerFor(shared), features);
    Layer slopes;
    for (int unit = 0; unit < width; ++unit)
        slopes[unit] = hidden[unit] > 0 ? slope * weights.row(outputRow)[unit] : 0;
    sum.addToRows(0, std::array{1.0F}, slopes);
    sum.addToRows(outputRow, std::array{slope}, hidden);
    sum.addToRows(firstSharedRow, shared, slopes);
    sum.addToRows(m_firstRow, features, slopes);
}

} // namespace fyrd
