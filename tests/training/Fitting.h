#pragma once

#include "SelfPlay.h"

#include <functional>

namespace fyrd::test {

using namespace brytenwalda;

/// Weights that play a plain, sensible game, from which to start.
Weights firstWeights();

/// Moves weights up a gradient, by Kingma and Ba's Adam.
class Climber {
public:
    /// How far a step goes. A pull is in the same units, and draws a weight towards 0.
    struct Pace {
        double rate = 0;
        double firstRowsRate = 0;
        double pull = 0; ///< The same for every weight but the first row's, so one that the results don't plainly call
                         ///< for stays at 0.
        double decay = 0; ///< In proportion to the weight.
    };

    explicit Climber(WeightList &weights);

    /// Takes a step for each batch of the \a count examples. addGradient(sum, example) adds one example's gradient.
    void climb(int count, const Pace &pace, const std::function<void(WeightList &, int)> &addGradient);

private:
    WeightList &m_weights;
    WeightList m_zero;
    std::vector<float> m_means;
    std::vector<float> m_squares;
    float m_warmth = 0; ///< How much of the running squares is real, and not the zeros that they began as.
};

/// Adds the gradient that makes the lesson's choice likelier if it turned out well. The \a curiosity rewards variety.
void addGradient(WeightList &sum, const Lesson &lesson, double curiosity);
/// Adds the gradient that brings \a network's judgement of the moment nearer to hindsight.
void addGradient(WeightList &sum, const Network &network, const Moment &moment);

} // namespace fyrd::test
