#pragma once

#include "Fighter.h"
#include "Procedures.h"

namespace fyrd::medieval {

// The dice of a counted battle. Each is rolled on the terms that its odds are worked out on.

void fightDuel(Umpire &umpire, const std::array<ItemId, 2> &units, const std::array<Duellist, 2> &duellists);
void shoot(Umpire &umpire, const ItemId &shooters, const ItemId &target, const Volley &volley);
void testCourage(Umpire &umpire, const ItemId &unit, int courage);

} // namespace fyrd::medieval
