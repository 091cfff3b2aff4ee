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
    Casualties ifWon;
    timesOver.forEach([&](int times, double chance) {
        ifWon.add(casualties(times * checksEachTime, defenceAgainstShots(target), target.models, target.favor), chance);
    });
    shot.lossesIfWon = ifWon.losses;
    shot.favorKeptIfWon = ifWon.favorKept;
    return shot;
}

} // namespace fyrd::brytenwalda
