#pragma once

#include "model/print/Typesetter.h"
#include "model/systems/Table.h"

namespace fyrd {

/// "Saxons · 784 of 800 solidus".
QString describeForce(const Table &table, const Force &force);
/// Each unit's profile, talents, heroes and cost, with a box to tick for each model lost.
Galley setRoster(const Typesetter &setter, const Table &table, const Force &force);

} // namespace fyrd
