#pragma once

#include "Typesetter.h"
#include "model/table/Table.h"

namespace fyrd {

/// "Saxons · 784 of 800 solidus".
QString describeForce(const Table &table, const Force &force);
/// Each unit's profile, talents, heroes and cost, with a box to tick for each model lost.
Galley typesetRoster(const Typesetter &setter, const Table &table, const Force &force);

} // namespace fyrd
