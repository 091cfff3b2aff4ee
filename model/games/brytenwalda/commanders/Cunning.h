#pragma once

#include "Options.h"
#include "Steady.h"

namespace fyrd::brytenwalda {

/// Takes the steady commander's best few ideas, plays each a little way into the future many times, and keeps the one
/// that fares best. The amount of play is fixed, so the same position always gets the same answer.
class CunningCommander final : public SteadyCommander {
public:
    CunningCommander(const Battlefield &field, const Routes &routes);

    void begin(quint64 seed) override { m_seed = seed; }
    Action act(const BattleState &state) override;

private:
    /// The steady commander's own choice comes first. An idea's value is how far it falls short of that, in his eyes.
    QList<Option> ideasFor(const BattleState &state);
    /// How the side that is to act stands a few turns after \a action, with the dice of \a seed.
    double playOut(const BattleState &state, const Action &action, quint64 seed);

    SteadyCommander m_understudy; ///< Plays both sides in the imagined futures.
    quint64 m_seed = 0;
};

} // namespace fyrd::brytenwalda
