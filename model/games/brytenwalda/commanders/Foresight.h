#pragma once

#include "Steady.h"

namespace fyrd::brytenwalda {

struct Idea {
    Action action;
    double lag = 0; ///< How much less the steady commander likes it than his own choice.
};

struct RatedAction {
    Action action;
    double chance = 0; ///< The chance of winning that it leaves the side that takes it, a draw counting half.
};

/// Puts the search to work on Brytenwalda, with understudies who keep to the plans of the turn.
class Foresight {
public:
    Foresight(const Battlefield &field, const Routes &routes, const Weights &weights)
        : m_understudy(field, routes, weights)
    {
    }

    /// Begins on a new set of dice, and has the understudy keep to \a plans.
    void begin(quint64 seed, const ByRole<TurnPlan> &plans);
    /// The mean over so many \a futures, from number \a first on. Both are best multiples of EvenCup::tries.
    double chanceAfter(const BattleState &state, const Action &action, int first, int futures);
    /// The \a wanted best of the \a ideas, the best first, from about so many \a futures in all.
    QList<RatedAction> bestOf(const BattleState &state, const QList<Idea> &ideas, qsizetype wanted, double futures);

private:
    double playOut(const BattleState &state, const Action &action, int future);

    SteadyCommander m_understudy; ///< Plays both sides.
    ByRole<TurnPlan> m_plans;
    quint64 m_seed = 0;
};

} // namespace fyrd::brytenwalda
