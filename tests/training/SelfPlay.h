#pragma once

#include "Tables.h"
#include "model/games/brytenwalda/commanders/Steady.h"
#include "model/games/brytenwalda/commanders/WinningChance.h"

#include <cmath>

namespace fyrd::test {

using namespace brytenwalda;

/// A choice that was made in a battle, and how much better things then went than was expected.
struct Lesson {
    const Policy *policy;
    std::vector<float> situation;
    std::vector<float> options;
    int chosen;
    Role side;
    size_t moment; ///< The last of the battle's moments before the choice.
    double advantage = 0;
};

/// A position before an activation.
struct Moment {
    Prospects prospects;
    double chance; ///< The attacker's chance as it was judged then.
    double hindsight = 0; ///< The same as it looks from the moments that followed, without their luck.
};

struct Experience {
    std::vector<Lesson> lessons;
    std::vector<Moment> moments;
};

/// One table, on which the steady commander plays against itself and notes what it could learn.
class TrainingGround {
public:
    /// The \a weights may change between battles.
    TrainingGround(const Scenario &scenario, const Weights &weights);

    /// With \a spars, a few battles are against a fixed commander, since people do things that the pupil never would.
    Experience play(quint64 seed, double temperature, bool spars);
    /// From 0 if one side has lately won every battle, to 1 if each has won half.
    double evenness() const { return std::pow(4 * m_share * (1 - m_share), 2); }

private:
    class Pupil;
    class Understudy;
    struct Step;

    /// Plays \a action, and returns what it was worth to the attacker before its dice were rolled.
    Step take(const Action &action, BattleState &state, ByRole<Commander *> commanders, quint64 seed);

    std::shared_ptr<const PreparedBattlefield> m_prepared;
    Pupil *m_pupil;
    std::unique_ptr<Commander> m_commander; ///< Owns the pupil.
    std::unique_ptr<Commander> m_understudy;
    double m_share = 0.5; ///< A running mean of the attacker's results.
};

} // namespace fyrd::test
