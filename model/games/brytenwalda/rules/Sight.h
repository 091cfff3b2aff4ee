#pragma once

#include "Objection.h"
#include "Position.h"
#include "model/engine/ground/Sight.h"

namespace fyrd::brytenwalda {

/// Friends screen only a \a viewer that is a unit. Neither box need be a unit's.
SightBlockers blockersOf(const Position &position, const Formation *viewer, const Box &from, const Box &to);

inline bool sees(const Position &position, const Formation &viewer, const Formation &target)
{
    return blockersOf(position, &viewer, viewer.box, target.box).clearLine().has_value();
}

/// A scenario's effects may limit how far a unit shoots and charges.
inline std::optional<Objection> objectionToDistance(const Formation &unit, const Formation &target)
{
    if (unit.effects.sight == never || unit.box.isWithin(target.box, unit.effects.sight))
        return std::nullopt;
    return Objection{Objection::Reason::BeyondSight, unit.box.gapTo(target.box), unit.effects.sight};
}

} // namespace fyrd::brytenwalda
