#pragma once

#include "Die.h"

#include <functional>
#include <span>

namespace fyrd::dicecode {

using Sequence = std::vector<int>;

/// Some dice that are all alike. With a die that has no faces it is AnyDice's empty die, d{}.
struct Pool {
    int count = 1;
    Die die;
};

/// Whether the die's values run on without a gap, and are equally likely. The die mustn't be empty.
bool isPlain(const Die &die);
/// Neither die may be empty.
Die sumOf(Budget &budget, const Die &first, const Die &second);
/// The total is empty if the pool's die is.
Die totalOf(Budget &budget, const Pool &pool);
/// The sum of the dice at \a places, counted from 1 for the highest. A place may come twice, or not be there at all.
/// The rolls are never listed.
Die totalAt(Budget &budget, const Pool &pool, const Sequence &places);
/// The sum of the \a kept highest dice of several pools that are rolled together.
Die highestOf(Budget &budget, std::span<const Pool> pools, int kept);
/// Calls \a visit with each different roll, its highest die first, and its chance.
void forEachRoll(Budget &budget, const Pool &pool, const std::function<void(const Sequence &, double)> &visit);

} // namespace fyrd::dicecode
