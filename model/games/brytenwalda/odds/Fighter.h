#pragma once

#include "model/dice/Distribution.h"
#include "model/games/brytenwalda/rules/Round.h"

namespace fyrd::brytenwalda {

inline constexpr int maxModels = unitSizes.back();

/// A unit as the odds are asked about it: by name, and with whatever the ground gives it.
struct Fighter : Combatant {
    QString name;
    Vantage vantage;

    /// The chance that Temperance is there to be spent, at the start of a turn.
    double temperance() const { return has(Talent::Temperance) ? 1 : 0; }
    /// A round that no charge begins falls in a later turn, so an earlier charge no longer counts in it.
    Participant inMelee(Footing footing) const
    {
        return {this, models, footing, vantage, 0, charged && footing != Footing::Locked};
    }
};

/// The chances of a Quality check.
struct CheckOdds {
    double passes = 1; ///< The chance on the dice alone, without Bold.
    double temperanceLeft = 0; ///< The chance that Temperance is still unspent, given that the check was passed.
    double temperanceIfFailed = 0;

    /// Bold ignores a failure, once the re-rolls are used up.
    double passesFor(const Fighter &unit) const { return unit.bold ? 1 : passes; }
};

/// \a temperance is the chance that the unit has Temperance to spend.
CheckOdds oddsOf(const std::optional<QualityCheck> &check, double temperance);
/// The chance that \a unit gets through the first check of its turn.
double chanceOfPassing(const std::optional<QualityCheck> &check, const Fighter &unit);

struct Casualties {
    Distribution losses;
    double favorKept = 0; ///< The chance that Favor of the gods wasn't needed: part of the chance of no losses.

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
