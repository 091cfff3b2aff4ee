#pragma once

#include "WeightList.h"

#include <array>

namespace fyrd {

/// Scores a position by its features, with one hidden layer of rectified units.
class Network {
public:
    static constexpr int width = 48;
    using Layer = std::array<float, width>;

    /// Every weight starts at 0.
    Network(int sharedFeatures, int features)
        : weights(firstSharedRow + sharedFeatures + features, width)
        , m_firstRow(firstSharedRow + sharedFeatures)
    {
    }

    /// Works out what the features that several positions share add to the hidden layer.
    Layer layerFor(std::span<const float> shared) const;
    float score(Layer layer, std::span<const float> features) const;

    /// Adds to \a sum the gradient of the score in these weights, times \a slope.
    void addGradient(WeightList &sum, std::span<const float> shared, std::span<const float> features,
                     float slope) const;

    /// The rows are the biases, the outputs, and then one for each feature, the shared ones first.
    WeightList weights;
    static constexpr int outputRow = 1;

private:
    static constexpr int firstSharedRow = 2;

    Layer hiddenLayer(Layer layer, std::span<const float> features) const;

    int m_firstRow;
};

} // namespace fyrd
