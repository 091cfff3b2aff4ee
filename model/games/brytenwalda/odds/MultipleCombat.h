#pragma once

#include "Melee.h"

namespace fyrd::brytenwalda {

/// The round in which \a charger joins \a ally against \a enemy, under the rulings in the article on multiple combats.
struct MultipleCombat {
    enum class Result { Engaged, EnemyRouted, EnemyDestroyed, OneBreaks, BothBreak };

    /// The fighters must outlive it.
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
