#pragma once

#include "Group.h"
#include "model/skirmish/battle/Rules.h"

namespace fyrd::coasts {

/// A Captain helps the Groups within this, in centimetres.
inline constexpr double captainsReach = 12 * centimetresPer(LengthUnit::Inch);

/// Flagrant Coasts on the skirmish engine. The article "whole-battles" has the rulings that this needs.
std::shared_ptr<const skirmish::Rules> playedRulesOf(const QList<Group> &groups);

} // namespace fyrd::coasts
