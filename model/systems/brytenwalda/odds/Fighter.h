#pragma once

#include "model/dice/Distribution.h"
#include "model/systems/brytenwalda/Lists.h"

namespace fyrd::brytenwalda {

inline constexpr int maxModels = unitSizes.back();

/// A unit as the odds see it.
struct Fighter {
    QString name;
    Profile profile;
    int models = 0;
    int front = 0;
    HeroCount heroes;
    bool elite = false;
    bool bold = false; ///< And not yet spent, as is favor.
    bool favor = false;
    bool uphill = false;
    bool wall = false;
    bool marching = false;
    bool shieldwall = false;

    bool has(Talent talent) const { return profile.has(talent); }
    /// The chance that Temperance is there to be spent, at the start of a turn.
    double temperance() const { return has(Talent::Temperance) ? 1 : 0; }
};

enum class MeleeStat { Combat, Quality };
enum class ShotChecks { EveryModel, One };
inline constexpr EnumIds<MeleeStat, 2> meleeStatIds{{"combat", "quality"}};
inline constexpr EnumIds<ShotChecks, 2> shotChecksIds{{"every-model", "one"}};

/// The chance of rolling \a value or less on one die.
constexpr double passChance(int value)
{
    return std::clamp(value, 0, 6) / 6.0;
}

struct QualityCheck {
    double passes = 1; ///< On the dice, without Bold.
    double temperanceLeft = 0; ///< The chance that Temperance is still unspent, given that the check was passed.
    double temperanceIfFailed = 0;

    /// Bold ignores a failure, once the re-rolls are used up.
    double passesFor(const Fighter &unit) const { return unit.bold ? 1 : passes; }
};

/// No die is re-rolled twice, and a re-roll that costs nothing is used before Temperance.
QualityCheck checkQuality(int quality, bool freeReroll, double temperance);
/// The chieftain's own unit needs no check, and any other hero gives a re-roll.
QualityCheck checkOrder(const Fighter &unit);

struct Casualties {
    Distribution losses;
    double favorKept = 0; ///< The chance that Favor of the gods wasn't needed. It is part of the chance of no losses.

    void add(const Casualties &other, double weight);

    /// Calls visit(lost, favorLeft, chance) for each possibility.
    template<typename Visit>
    void forEach(Visit visit) const
    {
        if (favorKept > 0)
            visit(0, true, favorKept);
        losses.forEach([&](int lost, double chance) {
            visit(lost, false, lost == 0 ? std::max(0.0, chance - favorKept) : chance);
        });
    }
};

/// How many of \a models fall to \a checks Defence checks. \a favor re-rolls the first that fails.
Casualties casualties(int checks, int defence, int models, bool favor);

} // namespace fyrd::brytenwalda
