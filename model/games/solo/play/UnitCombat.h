#pragma once

#include "Chiefs.h"

namespace fyrd::solo {

/// Fights a round of each combat between warbands that are in contact, and any pursuit. \a deeds are what each chief
/// has just done to his rival.
void fightUnitCombats(Umpire &umpire, const QHash<ItemId, int> &deeds);

} // namespace fyrd::solo
