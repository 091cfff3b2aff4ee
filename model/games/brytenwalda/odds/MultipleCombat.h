#pragma once

#include "Melee.h"

namespace fyrd::brytenwalda {

/// A side's dice and all that it adds to them.
Distribution totalOf(const MeleeScore &score);

/// What becomes of a unit whose side has been outscored so many times over.
struct Beaten {
    Beaten(const Stance &stance, int times);

    /// The unit's losses if, once broken, it is run down with the chance \a caught.
    Distribution pursued(int models, double caught) const;

    Distribution losses;
    Distribution lossesIfBroken; ///< Sums to the chance that the unit flees or is wiped out.
};

/// The round in which \a charger joins \a ally against \a enemy, under the rulings in the article on multiple combats.
struct MultipleCombat {
    enum class Result { Engaged, EnemyRouted, EnemyDestroyed, OneBreaks, BothBreak };

    /// The fighters must outlive this object.
    MultipleCombat(const Fighter &charger, const Fighter &ally, const Fighter &enemy, MeleeStat stat);

    std::array<Participant, 2> pair; ///< The charger, who leads, and the ally.
    std::array<Participant, 1> lone;
    Stance chargerStance;
    Stance allyStance;
    Stance enemyStance;
    Distribution pairScore;
    Distribution enemyScore;
    double pairWins = 0;
    double tie = 0;
    double enemyWins = 0;

    std::array<double, 5> results{};
    Distribution chargerLosses;
    Distribution allyLosses;
    Distribution enemyLosses;

private:
    void pairWinsBy(int times, double chance);
    void enemyWinsBy(int times, double chance);
    void add(Result result, double chance) { results[std::size_t(result)] += chance; }
};

} // namespace fyrd::brytenwalda
