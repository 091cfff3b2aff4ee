#pragma once

#include "model/base/SmallList.h"
#include "model/scenario/Sides.h"

#include <QList>

namespace fyrd {

/// Some battles between two warbands.
struct Meeting {
    ByRole<SmallList<int, 10>> troops; ///< The troop of each unit, by its number.
    double score = 0; ///< The attacker's, a draw counting half.
};

/// What a unit of each troop is worth, and the half-width of the 95% interval of that.
struct WorthFit {
    QList<double> worths;
    QList<double> margins;
};

/// Finds the worths under which the attacker's log-odds best follow the logarithm of the ratio of the two warbands'
/// sums. They add up to what the \a guesses do, which must all be above 0. A troop that no meeting tells of keeps its
/// guess.
WorthFit fitWorths(const QList<Meeting> &meetings, const QList<double> &guesses);

} // namespace fyrd
