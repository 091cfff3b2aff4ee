#pragma once

#include "Assignment.h"
#include "model/games/brytenwalda/battle/Action.h"

namespace fyrd::brytenwalda {

// Getting a warband through a gap that is narrower than its units.

/// Has \a unit keep its distance behind the last friend who is ahead of it, if that friend is about to pass a gap.
void takePlaceInFile(const Context &context, int unit, Assignment &assignment);
/// For a unit that no single move brings nearer: the first of a few orders that do, such as backing off or forming a
/// column.
std::optional<Action> wayOutOfJam(const Context &context, int unit, const Assignment &assignment);

/// Whether no plain move along its way would get \a unit much nearer to its assignment.
bool isBlocked(const Context &context, int unit, const Assignment &assignment);

} // namespace fyrd::brytenwalda
