#include "Wounding.h"

#include "model/dice/Distribution.h"

#include <functional>
#include <map>
#include <vector>

namespace fyrd::medieval {

namespace {

/// A chance of slaying, by the dice that succeeded and the Might that is left.
using Sequel = std::function<double(int successes, int might)>;

/// The chance of cancelling so many \a wounds, with one die of Fate after another.
double chanceToSave(int wounds, int fate, int might)
{
    // Each row holds the chances by wounds and Might, for one more point of Fate than the last.
    if (wounds <= 0 || wounds > fate)
        return wounds <= 0 ? 1 : 0;
    using Chances = std::vector<std::vector<double>>;
    Chances chances(wounds + 1, std::vector<double>(might + 1));
    chances[0].assign(might + 1, 1);
    for (int points = 1; points <= fate; ++points) {
        const Chances later = chances;
        for (int left = 1; left <= wounds; ++left) {
            for (int held = 0; held <= might; ++held) {
                chances[left][held] = 0;
                for (int die = 1; die <= 6; ++die) {
                    const int cost = std::max(0, fateSavesOn - die);
                    chances[left][held]
                        += std::max(later[left][held], cost <= held ? later[left - 1][held - cost] : 0) / 6;
                }
            }
        }
    }
    return chances[wounds][might];
}

/// A handful of dice that are all seen before Might is spent on them, the nearest misses first.
struct Handful {
    int needed;
    const Sequel &sequel;

    /// The mean of the best sequel, when \a dice are known to miss by \a shortfall or more, and \a best can be had by
    /// raising none of them.
    double raise(int dice, int shortfall, int successes, int might, double best) const
    {
        if (dice == 0 || shortfall >= needed || shortfall > might)
            return best;
        const int affordable = might / shortfall;
        const Distribution misses = Distribution::successes(dice, 1.0 / (needed - shortfall), affordable);
        double mean = 0;
        for (int raised = 0; raised <= misses.max(); ++raised) {
            const int left = might - raised * shortfall;
            best = std::max(best, sequel(successes + raised, left));
            if (misses.exactly(raised) > 0)
                mean += misses.exactly(raised) * raise(dice - raised, shortfall + 1, successes + raised, left, best);
        }
        return mean;
    }

    double roll(int dice, int might) const
    {
        double mean = 0;
        Distribution::successes(dice, (7 - needed) / 6.0, dice).forEach([&](int successes, double chance) {
            mean += chance * raise(dice - successes, 1, successes, might, sequel(successes, might));
        });
        return mean;
    }
};

} // namespace

WoundRoll WoundRoll::of(int strength, int defence, int bonus)
{
    const int gap = defence - strength;
    if (gap >= 8)
        return {};
    if (gap >= 5)
        return {6 - bonus, gap - 1 - bonus};
    return {(gap <= -2 ? 3 : 4 + (gap + 1) / 2) - bonus};
}

double WoundRoll::chance() const
{
    return first == 0 ? 0 : (7 - first) / 6.0 * (second == 0 ? 1 : (7 - second) / 6.0);
}

double chanceToSlay(int strikes, WoundRoll roll, int might, const Values &victim)
{
    if (roll.first == 0)
        return 0;
    std::vector<double> slain;
    for (int wounds = 0; wounds <= strikes; ++wounds)
        slain.push_back(1 - chanceToSave(wounds - victim.wounds + 1, victim.fate, victim.might));
    const Sequel afterWounds = [&](int wounds, int /*might*/) { return slain[wounds]; };

    std::map<std::pair<int, int>, double> known;
    const Sequel afterFirstDice = [&](int dice, int left) {
        const auto [entry, isNew] = known.try_emplace({dice, left});
        return isNew ? entry->second = Handful{roll.second, afterWounds}.roll(dice, left) : entry->second;
    };
    return Handful{roll.first, roll.second == 0 ? afterWounds : afterFirstDice}.roll(strikes, might);
}

} // namespace fyrd::medieval
