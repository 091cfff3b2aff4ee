#pragma once

#include "Features.h"
#include "model/engine/thinking/Network.h"
#include "model/engine/thinking/Policy.h"
#include "model/game/Calibration.h"

#include <QByteArray>

namespace fyrd::brytenwalda {

/// All that a commander has learnt by playing against itself. docs/simulated-battles.md says how.
struct Weights {
    Policy jobs{Features<OfBattle>::count + Features<OfUnit>::count, Features<OfJob>::count};
    Policy units{Features<OfBattle>::count, Features<OfUnit>::count}; ///< Picks the unit to activate.
    Policy orders{Features<OfBattle>::count + Features<OfUnit>::count, Features<OfOrder>::count};
    Policy quarries{Features<OfBattle>::count + Features<OfUnit>::count, Features<OfQuarry>::count};
    Policy flight{Features<OfBattle>::count + Features<OfUnit>::count, Features<OfFlight>::count};
    /// Scores one side's features followed by the other's. The difference between the two ways round is the log-odds
    /// of winning.
    Network chance{Features<OfMoment>::count, 2 * Features<OfSide>::count};
    Calibration calibration; ///< This belongs to one table, so no file has it.

    static Result<Weights> read(const QByteArray &bytes);
    /// The weights that come with Fyrd.
    static const Weights &shipped();
    QByteArray toJson() const;
};

} // namespace fyrd::brytenwalda
