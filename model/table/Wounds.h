#pragma once

#include "model/game/Troop.h"
#include "model/scenario/Scenario.h"

#include <algorithm>

namespace fyrd {

// A battle counts every unit's models. Where a troop has more wounds than models, or a strength, it counts those too.

/// The models that a unit has with so many \a wounds left, of a \a whole.
constexpr int modelsWith(int wounds, int whole, int modelsWhenWhole)
{
    return int((qint64(wounds) * modelsWhenWhole + whole - 1) / whole);
}

/// The wounds that \a unit has left. If only its models have been counted, it has their share, rounded up.
int woundsLeftOf(const Troop &troop, const Unit &unit);
/// Changes the unit's models to match. \a wounds is held to what the unit can have.
void setWoundsLeft(const Troop &troop, Unit &unit, int wounds);
/// "FS", "wounds" or "models", to follow a number.
QString nameOfWounds(const Troop &troop);

/// "3 FS", "3 wounds" or "3 models".
QString describeWounds(const Troop &troop, int wounds);

} // namespace fyrd
