#include "Shooting.h"

namespace fyrd::brytenwalda {

Distribution Shot::losses() const
{
    Distribution all = lossesIfWon;
    all.add(0, misses);
    return all;
}

Casualties casualtiesOf(const Shot &shot, const Fighter &target)
{
    return {shot.losses(), target.favor ? shot.misses + shot.favorKeptIfWon : 0};
}

Distribution linkedSupport(const Fighter &shooter, const QList<int> &unitSizes)
{
    const double joins = oddsOf(linkCheck(shooter), 0).passes;
    Distribution support = Distribution::certain(0);
    for (const int models : unitSizes) {
        Distribution unit;
        unit.add(0, 1 - joins);
        unit.add(models, joins);
        support = support + unit;
    }
    return support;
}

Shot shoot(const Fighter &shooter, const Fighter &target, const Distribution &bonus, ShotChecks ruling)
{
    const Distribution targetScores = Distribution::die(6) + targetScore(target);
    Shot shot;
    Distribution margins;
    (Distribution::die(6) + bonus + shootingScore(shooter)).forEach([&](int own, double ownChance) {
        targetScores.forEach([&](int other, double otherChance) {
            if (own > other)
                margins.add(timesOver(own, other), ownChance * otherChance);
            else
                shot.misses += ownChance * otherChance;
        });
    });
    Casualties ifWon;
    margins.forEach([&](int times, double chance) {
        ifWon.add(casualties(checksAfterShot(target, times, ruling), defenceAgainstShots(target), target.models,
                             target.favor),
                  chance);
    });
    shot.lossesIfWon = ifWon.losses;
    shot.favorKeptIfWon = ifWon.favorKept;
    return shot;
}

} // namespace fyrd::brytenwalda
