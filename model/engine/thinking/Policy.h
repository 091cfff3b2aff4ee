#pragma once

#include "Features.h"
#include "WeightList.h"

#include <algorithm>

namespace fyrd {

/// Scores the options in a situation, each as a weighted sum of its features. Every feature of the situation shifts
/// those weights, so that a shot counts for less when a goal is pressing.
struct Policy {
    /// The weight of each of an option's features, in one situation.
    using Tastes = std::array<float, mostFeatures>;

    /// Every weight starts at 0.
    Policy(int situationFeatures, int optionFeatures)
        : weights(1 + situationFeatures, optionFeatures)
    {
    }

    Tastes tastesIn(std::span<const float> situation) const
    {
        Tastes tastes;
        std::ranges::copy(weights.row(0), tastes.begin());
        weights.addRows(tastes, 1, situation);
        return tastes;
    }

    WeightList weights; ///< The first row is the usual weights, and each other is what a feature of the situation adds.
};

} // namespace fyrd
