#include "Fighter.h"

namespace fyrd::brytenwalda {

QualityCheck checkQuality(int quality, bool freeReroll, double temperance)
{
    const double once = passChance(quality);
    if (freeReroll)
        return {once + (1 - once) * once, temperance};
    const double passes = once + (1 - once) * temperance * once;
    return {passes, passes > 0 ? temperance * once / passes : 0};
}

QualityCheck checkOrder(const Fighter &unit)
{
    if (unit.heroes.chieftains > 0)
        return {1, unit.temperance()};
    return checkQuality(unit.profile.quality, unit.heroes.total() > 0, unit.temperance());
}

Distribution casualties(int checks, int defence, int models)
{
    return Distribution::successes(checks, 1 - passChance(defence), models);
}

} // namespace fyrd::brytenwalda
