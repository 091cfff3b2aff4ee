#pragma once

#include "model/engine/play/CommonField.h"
#include "model/game/Referee.h"

namespace fyrd {

/// Where a fight is staged. It lies far from any real board, so that no effect that is tied to a place reaches it.
inline constexpr QRectF openGround(5 * Board::maxSide, 5 * Board::maxSide, Board::maxSide, Board::maxSide);

/// Puts open ground in the place of the \a field's own, as the players describe it, and takes the terms away. Fails
/// unless the \a fight is between two units of the counted \a table that can have one.
Result<> clearForFight(CommonField &field, TermsState &opening, const Scenario &table, const Fight &fight);

} // namespace fyrd
