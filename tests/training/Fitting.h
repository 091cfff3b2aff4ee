#pragma once

#include "SelfPlay.h"

namespace fyrd::test {

using namespace brytenwalda;

/// Weights that play a plain, sensible game, from which to start.
Weights firstWeights();

/// Moves a network's weights up a gradient, by Kingma and Ba's Adam.
class Climber {
public:
    explicit Climber(Network &network);

    /// Takes a step for each batch of the \a count examples. addGradient(sum, example) adds one example's gradient.
    void climb(int count, double rate, const std::function<void(Network &, int)> &addGradient);

private:
    Network &m_network;
    Network m_zero;
    std::vector<float> m_means;
    std::vector<float> m_squares;
};

/// Adds the gradient that makes the lesson's choice likelier if it turned out well. The \a curiosity rewards variety.
void addGradient(Network &sum, const Lesson &lesson, double curiosity);
/// Adds the gradient that brings \a network's judgement of the moment nearer to hindsight.
void addGradient(Network &sum, const Network &network, const Moment &moment);

} // namespace fyrd::test
