#pragma once

#include "Assignment.h"

namespace fyrd::brytenwalda {

/// The ground that a unit watches.
struct Beat {
    Assignment atPost; ///< What the unit does if it goes for nobody.
    double reach = never; ///< It goes only for an enemy who is this near to its post.
    bool mayStay = true; ///< Otherwise it stays only if there is no such enemy.
};

/// Chooses the enemy that \a unit is to go for. Without a \a beat any enemy will do, and the result is
/// empty only if there is none.
std::optional<Assignment> chooseQuarry(const Context &context, int unit, const std::optional<Beat> &beat);

} // namespace fyrd::brytenwalda
