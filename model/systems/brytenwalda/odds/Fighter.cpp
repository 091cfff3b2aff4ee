#include "Fighter.h"

namespace fyrd::brytenwalda {

QualityCheck checkQuality(int quality, bool freeReroll, double temperance)
{
    const double once = passChance(quality);
    if (freeReroll)
        return {once + (1 - once) * once, temperance, temperance};
    const double passes = once + (1 - once) * temperance * once;
    return {passes, passes > 0 ? temperance * once / passes : 0};
}

QualityCheck checkOrder(const Fighter &unit)
{
    if (unit.heroes.chieftains > 0)
        return {1, unit.temperance()};
    return checkQuality(unit.profile.quality, unit.heroes.total() > 0, unit.temperance());
}

void Casualties::add(const Casualties &other, double weight)
{
    losses.add(other.losses, weight);
    favorKept += other.favorKept * weight;
}

Casualties casualties(int checks, int defence, int models, bool favor)
{
    const double saves = passChance(defence);
    if (!favor)
        return {Distribution::successes(checks, 1 - saves, models)};
    const Distribution failures = Distribution::successes(checks, 1 - saves, models + 1);
    Casualties result{.favorKept = failures.exactly(0)};
    failures.forEach([&](int failed, double chance) {
        result.losses.add(std::max(failed - 1, 0), chance * saves);
        result.losses.add(std::min(failed, models), chance * (1 - saves));
    });
    return result;
}

} // namespace fyrd::brytenwalda
