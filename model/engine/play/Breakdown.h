#pragma once

#include <QString>

namespace fyrd {

/// What a game's dice throw if they can't be worked out. Only the functions that play a whole battle or a referee's
/// moment catch it, so that no step between has to pass it on.
struct Breakdown {
    QString fault; ///< Empty if the work was stopped.
};

} // namespace fyrd
