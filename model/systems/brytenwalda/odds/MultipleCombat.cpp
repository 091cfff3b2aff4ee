#include "MultipleCombat.h"

namespace fyrd::brytenwalda {

namespace {

/// Either unit's Brutality counts against the enemy's morale, but only the charger throws assault missiles.
Fighter asFacedByEnemy(Fighter charger, const Fighter &ally)
{
    if (ally.has(Talent::Brutality))
        charger.profile.talents.set(std::size_t(Talent::Brutality));
    return charger;
}

Distribution lossesAsWinner(const Stance &stance)
{
    return casualties(stance.unit->models / 2, stance.defence, stance.unit->models, stance.unit->favor).losses;
}

struct Beaten {
    Distribution losses;
    Distribution lossesIfBroken; ///< Its total is the chance that the unit flees or is wiped out.

    Beaten(const Stance &stance, int times)
        : losses(
              casualties(times * stance.unit->models, stance.defence, stance.unit->models, stance.unit->favor).losses)
    {
        const int models = stance.unit->models;
        losses.forEach([&](int lost, double chance) {
            const double holds = stance.unit->bold && lost < models ? 1 : stance.holds(models, models - lost, false);
            lossesIfBroken.add(lost, chance * (1 - holds));
        });
    }

    /// Its losses if, once broken, it is run down with the chance \a caught.
    Distribution pursued(int models, double caught) const
    {
        Distribution result = losses;
        result.add(lossesIfBroken, -caught);
        result.add(models, lossesIfBroken.total() * caught);
        return result;
    }
};

} // namespace

MultipleCombat::MultipleCombat(const Fighter &charger, const Fighter &ally, const Fighter &enemy, MeleeStat stat)
    : facedByEnemy(asFacedByEnemy(charger, ally))
    , chargerStance(charger, enemy, Footing::Charging, stat)
    , allyStance(ally, enemy, Footing::Locked, stat)
    , enemyStance(enemy, facedByEnemy, Footing::Charged, stat)
{
    workOutScores();
    const Contest contest(pairScore, enemyScore);
    pairWins = contest.timesOver[0].total();
    enemyWins = contest.timesOver[1].total();
    tie = contest.tie;

    add(Result::Engaged, tie);
    for (Distribution *losses : {&chargerLosses, &allyLosses, &enemyLosses})
        losses->add(0, tie);
    contest.timesOver[0].forEach([this](int times, double chance) { pairWinsBy(times, chance); });
    contest.timesOver[1].forEach([this](int times, double chance) { enemyWinsBy(times, chance); });
}

void MultipleCombat::workOutScores()
{
    const Fighter &charger = *chargerStance.unit;
    const Fighter &ally = *allyStance.unit;
    const Fighter &enemy = *enemyStance.unit;
    const int enemyFront = enemyStance.frontRank(enemy.models);
    chargerFighting = chargerStance.fighting(charger.models, enemyFront);
    allyFighting = allyStance.fighting(ally.models, enemyFront);
    enemyFighting = enemyStance.fighting(enemy.models,
                                         chargerStance.frontRank(charger.models) + allyStance.frontRank(ally.models));
    extraDie = allyFighting >= 4;

    const int pair = charger.models + ally.models;
    const int allyHeroes = ally.heroes.chieftains + ally.heroes.warriors;
    pairScore = chargerStance.roll + (chargerFighting + allyFighting + allyHeroes + (pair > enemy.models ? 1 : 0));
    if (extraDie)
        pairScore = pairScore + meleeDice({.scholars = ally.heroes.scholars});
    if (ally.heroes.chieftains > 0)
        pairScore = pairScore + Distribution::die(2);
    enemyScore = enemyStance.roll + (enemyFighting + (enemy.models > pair ? 1 : 0));
}

void MultipleCombat::pairWinsBy(int times, double chance)
{
    const int models = enemyStance.unit->models;
    const Beaten enemy(enemyStance, times);
    const double caught = pursuitChance(*chargerStance.unit, *enemyStance.unit);
    const double flees = enemy.lossesIfBroken.atMost(models - 1);
    add(Result::Engaged, chance * (1 - enemy.lossesIfBroken.total()));
    add(Result::EnemyRouted, chance * flees * (1 - caught));
    add(Result::EnemyDestroyed, chance * (flees * caught + enemy.lossesIfBroken.exactly(models)));
    enemyLosses.add(enemy.pursued(models, caught), chance);
    chargerLosses.add(lossesAsWinner(chargerStance), chance);
    allyLosses.add(lossesAsWinner(allyStance), chance);
}

void MultipleCombat::enemyWinsBy(int times, double chance)
{
    const Beaten charger(chargerStance, times);
    const Beaten ally(allyStance, times);
    const double chargerBreaks = charger.lossesIfBroken.total();
    const double allyBreaks = ally.lossesIfBroken.total();
    add(Result::Engaged, chance * (1 - chargerBreaks) * (1 - allyBreaks));
    add(Result::OneBreaks, chance * (chargerBreaks * (1 - allyBreaks) + allyBreaks * (1 - chargerBreaks)));
    add(Result::BothBreak, chance * chargerBreaks * allyBreaks);
    // The enemy is free to pursue only when both have gone, and then goes after the charger.
    const double caught = allyBreaks * pursuitChance(*enemyStance.unit, *chargerStance.unit);
    chargerLosses.add(charger.pursued(chargerStance.unit->models, caught), chance);
    allyLosses.add(ally.losses, chance);
    enemyLosses.add(lossesAsWinner(enemyStance), chance);
}

} // namespace fyrd::brytenwalda
