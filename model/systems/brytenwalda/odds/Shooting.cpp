#include "Shooting.h"

namespace fyrd::brytenwalda {

Distribution Shot::losses() const
{
    Distribution all = lossesIfWon;
    all.add(0, misses);
    return all;
}

int shootingScore(const Fighter &shooter)
{
    return shooter.models + shooter.profile.quality;
}

int targetScore(const Fighter &target)
{
    return target.models + target.heroes.total() + target.profile.quality;
}

int defenceAgainstShots(const Fighter &target)
{
    return target.profile.defence + (target.shieldwall ? 1 : 0);
}

Distribution linkedSupport(const Fighter &shooter, const QList<int> &unitSizes)
{
    const double joins = passChance(shooter.profile.quality);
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
    Distribution timesOver;
    (Distribution::die(6) + bonus + shootingScore(shooter)).forEach([&](int own, double ownChance) {
        targetScores.forEach([&](int other, double otherChance) {
            if (own > other)
                timesOver.add(own / other, ownChance * otherChance);
            else
                shot.misses += ownChance * otherChance;
        });
    });
    const int checksEachTime = ruling == ShotChecks::EveryModel ? target.models : 1;
    shot.lossesIfWon = timesOver.then(
        [&](int times) { return casualties(times * checksEachTime, defenceAgainstShots(target), target.models); });
    return shot;
}

} // namespace fyrd::brytenwalda
