#pragma once

#include "CommonRefereedBattle.h"

namespace fyrd {

/// The turn, the score, and who has left or carries something. The game's \a ownScore follows the points.
BattleStanding commonStandingOf(const CommonField &field, const TermsState &state, const Armies &armies,
                                const std::optional<Conclusion> &conclusion, const QStringList &ownScore = {});

} // namespace fyrd
