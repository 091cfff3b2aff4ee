#pragma once

#include "Steady.h"

namespace fyrd::brytenwalda {

/// Takes the steady commander's best few ideas, plays each a little way on many times, and keeps the one that leaves
/// the best chance of winning. The amount of play is fixed, so the answer doesn't depend on the machine.
class CunningCommander final : public SteadyCommander {
public:
    CunningCommander(const Battlefield &field, const Routes &routes, const Weights &weights);

    void begin(quint64 seed) override;
    Action act(const BattleState &state) override;

private:
    /// The chance of the side that is to act, some activations after \a action, with the dice of \a seed.
    double playOut(const BattleState &state, const Action &action, quint64 seed);

    SteadyCommander m_understudy; ///< Plays both sides in the imagined futures.
    quint64 m_seed = 0;
};

} // namespace fyrd::brytenwalda
