#pragma once

#include "model/engine/thinking/Workings.h"

namespace fyrd::test {

/// A number for each of a network's weights.
using Gradient = std::vector<Row>;

/// A network, with its square layers also turned over, so that slopes can be passed back through them quickly.
class Mirror {
public:
    explicit Mirror(const Network &network);

    /// Adds to \a gradient that of a weighted sum of the scores in \a workings. \a slopes has the weight of each step's
    /// score, and is used up.
    void addGradient(Gradient &gradient, const Workings &workings, std::span<float> slopes) const;

private:
    const Network &m_network;
    std::vector<Row> m_turned;
};

} // namespace fyrd::test
