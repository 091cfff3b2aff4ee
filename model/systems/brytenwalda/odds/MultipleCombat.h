#pragma once

#include "Melee.h"

namespace fyrd::brytenwalda {

/// The round in which \a charger joins \a ally against \a enemy, under the rulings in the article on multiple combats.
struct MultipleCombat {
    enum class Result { Engaged, EnemyRouted, EnemyDestroyed, OneBreaks, BothBreak };

    MultipleCombat(const Fighter &charger, const Fighter &ally, const Fighter &enemy, MeleeStat stat);

    Fighter facedByEnemy; ///< The charger, with those of the ally's talents that tell on the enemy.
    Stance chargerStance;
    Stance allyStance;
    Stance enemyStance;
    int chargerFighting = 0;
    int allyFighting = 0;
    int enemyFighting = 0;
    bool extraDie = false;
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
    void workOutScores();
    void pairWinsBy(int times, double chance);
    void enemyWinsBy(int times, double chance);
    void add(Result result, double chance) { results[std::size_t(result)] += chance; }
};

} // namespace fyrd::brytenwalda
