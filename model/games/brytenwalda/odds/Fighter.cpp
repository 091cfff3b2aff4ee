#include "Fighter.h"

namespace fyrd::brytenwalda {

CheckOdds oddsOf(const std::optional<QualityCheck> &check, double temperance)
{
    if (!check)
        return {1, temperance};
    const double once = passChance(check->quality);
    if (check->reroll != Reroll::OnlyTemperance)
        return {once + (check->reroll == Reroll::Free ? (1 - once) * once : 0), temperance, temperance};
    const double eitherDie = once + (1 - once) * temperance * once;
    return {eitherDie, eitherDie > 0 ? temperance * once / eitherDie : 0};
}

double chanceOfPassing(const std::optional<QualityCheck> &check, const Fighter &unit)
{
    return oddsOf(check, unit.temperance()).passesFor(unit);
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
