#include "MultipleCombat.h"

namespace fyrd::brytenwalda {

namespace {

Distribution lossesAsWinner(const Stance &stance)
{
    return stance.lossesAsWinner(stance.part.models, stance.part.unit->favor).losses;
}

} // namespace

Distribution totalOf(const MeleeScore &score)
{
    return diceOf(score) + score.bonus();
}

Beaten::Beaten(const Stance &stance, int times)
    : losses(stance.lossesAsLoser(stance.part.models, stance.part.unit->favor, times).losses)
{
    const int models = stance.part.models;
    losses.forEach([&](int lost, double chance) {
        const double holds = stance.part.unit->bold && lost < models ? 1 : stance.holds(models, models - lost, false);
        lossesIfBroken.add(lost, chance * (1 - holds));
    });
}

Distribution Beaten::pursued(int models, double caught) const
{
    Distribution result = losses;
    result.add(lossesIfBroken, -caught);
    result.add(models, lossesIfBroken.total() * caught);
    return result;
}

MultipleCombat::MultipleCombat(const Fighter &charger, const Fighter &ally, const Fighter &enemy, MeleeStat stat)
    : pair{charger.inMelee(Footing::Charging), ally.inMelee(Footing::Locked)}
    , lone{Participant{&enemy, enemy.models, Footing::Charged, enemy.vantage, 1, enemy.charged}}
    , chargerStance(pair[0], lone, stat)
    , allyStance(pair[1], lone, stat)
    , enemyStance(lone[0], pair, stat)
    , pairScore(totalOf(scoreOf(pair, lone, stat)))
    , enemyScore(totalOf(scoreOf(lone, pair, stat)))
{
    const OpposedRoll opposed(pairScore, enemyScore);
    pairWins = opposed.margins[0].total();
    enemyWins = opposed.margins[1].total();
    tie = opposed.tie;

    add(Result::Engaged, tie);
    for (Distribution *losses : {&chargerLosses, &allyLosses, &enemyLosses})
        losses->add(0, tie);
    opposed.margins[0].forEach([this](int times, double chance) { pairWinsBy(times, chance); });
    opposed.margins[1].forEach([this](int times, double chance) { enemyWinsBy(times, chance); });
}

void MultipleCombat::pairWinsBy(int times, double chance)
{
    const int models = enemyStance.part.unit->models;
    const Beaten enemy(enemyStance, times);
    const double caught = pursuitChance(*chargerStance.part.unit, *enemyStance.part.unit);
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
    const double caught = allyBreaks * pursuitChance(*enemyStance.part.unit, *chargerStance.part.unit);
    chargerLosses.add(charger.pursued(chargerStance.part.unit->models, caught), chance);
    allyLosses.add(ally.losses, chance);
    enemyLosses.add(lossesAsWinner(enemyStance), chance);
}

} // namespace fyrd::brytenwalda
