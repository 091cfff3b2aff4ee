#pragma once

#include "BattleFile.h"

namespace fyrd {

// Version 1 of the journal kept only the replies of a refereed battle, and only the tables of a counted one.

/// The journal of \a file with every step's table and events. It is empty if the replies no longer lead to the file's
/// table, with the house rules or without them.
std::optional<Journal> replayFirstJournal(const Systems &systems, const BattleFile &file);
/// The journal of \a file, ready to go on from its table. The earlier steps keep their replies, but can't be undone.
Journal salvageFirstJournal(const Systems &systems, const BattleFile &file);

} // namespace fyrd
