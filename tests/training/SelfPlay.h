#pragma once

#include "Pupil.h"
#include "Tables.h"

#include <cmath>

namespace fyrd::test {

/// How a battle is learnt from.
struct Method {
    double temperature = 1; ///< The pupil's. The higher it is, the more he sees of positions that he would avoid.
    int studiesOneIn = 1; ///< He tries other options at one activation in so many.
};

/// What some battles taught.
struct Lessons {
    Gradient gradient;
    double error = 0; ///< The sum of the squares of the differences between the chances and the results.
    int chances = 0;
};

/// One table, on which the steady commander plays against itself and learns from that.
class TrainingGround {
public:
    /// The \a weights may change between battles.
    TrainingGround(const Scenario &scenario, const Weights &weights);

    /// Plays a battle, and adds what it teaches to \a lessons.
    void play(quint64 seed, const Method &method, const Mirror &mirror, Lessons &lessons);
    /// From 0 if one side has lately won every battle, to 1 if each has won half.
    double evenness() const { return std::pow(4 * m_share * (1 - m_share), 2); }

private:
    BattleState opening(SeededCup &dice);

    std::shared_ptr<const PreparedBattlefield> m_prepared;
    Pupil m_pupil;
    double m_share = 0.5; ///< A running mean of the attacker's results.
};

} // namespace fyrd::test
