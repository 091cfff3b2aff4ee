#pragma once

#include "Measuring.h"

namespace fyrd::solo {

// The column is whatever the attacker has in reserve, in the order of his list.

/// Puts the attacker's units that have no place in reserve, as the column.
void holdBackColumn(Scenario &table);
/// Whether the column has yet to arrive, and no scout has been sent back to it.
bool awaitsNews(const Scenario &table);
/// A scout's news may change the order of march.
Result<> sendNews(Umpire &umpire);
/// Rolls for the column's arrival; or, once it has come, for an incident.
void moveColumn(Umpire &umpire);

} // namespace fyrd::solo
