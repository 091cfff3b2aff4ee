#pragma once

#include "Features.h"

#include <QByteArray>

namespace fyrd::brytenwalda {

/// All that a commander has learnt by playing against itself. docs/simulated-battles.md says how.
struct Weights {
    Network jobs{Features<OfBattle>::count + Features<OfUnit>::count, Features<OfJob>::count};
    Network units{Features<OfBattle>::count, Features<OfUnit>::count}; ///< Picks the unit to activate.
    Network orders{Features<OfBattle>::count + Features<OfUnit>::count, Features<OfOrder>::count};
    Network flight{Features<OfBattle>::count + Features<OfUnit>::count, Features<OfFlight>::count};
    /// Scores one side's features followed by the other's. The difference between the two ways round is the log-odds
    /// of winning.
    Network chance{Features<OfMoment>::count, 2 * Features<OfSide>::count};

    static Result<Weights> read(const QByteArray &bytes);
    /// The weights that come with Fyrd.
    static Weights shipped();
    QByteArray toJson() const;
};

} // namespace fyrd::brytenwalda
