#pragma once

#include "Foresight.h"

namespace fyrd::brytenwalda {

/// Takes the steady commander's best few ideas, and keeps the one that Foresight likes best. The amount of play is
/// fixed, so the answer doesn't depend on the machine.
class CunningCommander final : public SteadyCommander {
public:
    CunningCommander(const Battlefield &field, const Routes &routes, const Weights &weights);

    void begin(quint64 seed) override;
    Action act(const BattleState &state) override;

    /// The \a wanted best actions, the best first. An \a effort of 1 is that of a decision in play.
    QList<RatedAction> bestActions(const BattleState &state, qsizetype wanted, double effort = 1);
    /// How much less chance \a action leaves its side than \a better does. The dice are new, since those that picked
    /// the better one flatter it.
    double costOf(const BattleState &state, const Action &action, const Action &better, double effort);

private:
    /// The ideas that are worth trying, the likeliest first; at least \a wanted of them, if there are so many.
    QList<Idea> shortlistFor(const BattleState &state, qsizetype wanted);
    /// Returns the futures that may be imagined.
    double beginToImagine(const BattleState &state, double effort);

    Foresight m_foresight;
    quint64 m_seed = 0;
};

} // namespace fyrd::brytenwalda
