#pragma once

#include "Gradient.h"
#include "model/games/brytenwalda/commanders/Weights.h"

namespace fyrd::test {

/// Small random weights with no tastes, so that the commander begins by playing on instinct alone.
brytenwalda::Weights firstWeights();

/// Moves a network's weights up a gradient, by Kingma and Ba's Adam. Each layer's step is made orthogonal, as in
/// Muon, so that a few strong directions don't crowd out the rest.
class Climber {
public:
    explicit Climber(Network &network);

    /// The \a rate is about how far each weight moves.
    void climb(const Gradient &gradient, float rate);

private:
    Network &m_network;
    Gradient m_means;
    Gradient m_squares;
    float m_warmth = 0; ///< How much of the running squares is real, and not the zeros that they began as.
};

} // namespace fyrd::test
