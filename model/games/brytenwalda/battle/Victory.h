#pragma once

#include "Play.h"

namespace fyrd::brytenwalda {

// The objectives of the set-ups, and how a battle ends.

/// The fewest models that can plunder a building.
inline constexpr int plunderingParty = 6;
inline constexpr int turnsToPlunder = 2;

/// In solidus.
ByRole<int> lossesOf(const Battlefield &field, const BattleState &state);
bool touchesObjective(const Battlefield &field, const Box &place);
/// Whether \a unit is large enough to plunder, and at the building.
bool isPlunderingParty(const Battlefield &field, const Formation &unit);
bool touchesOwnEdge(const Battlefield &field, const Formation &unit);
bool holdsBridgehead(const Battlefield &field, const Position &position, const Formation &unit);
/// Whether \a unit, ending its activation where it stands, would search or take \a token.
bool canTake(const Battlefield &field, const Formation &unit, const Token &token);

/// Has the units that have just acted search or take whatever they touch.
void takeTokens(Play &play);
/// Runs at the end of a turn. Returns whether the building is now plundered.
bool countPlundering(Play &play);

/// Whether the attackers have routed a building's defenders, but have no unit left that could plunder it.
bool isHollowRout(const Battlefield &field, const BattleState &state);
/// The conclusion, if the battle has just been decided. Tested after every activation.
std::optional<Conclusion> conclusionNow(const Battlefield &field, const BattleState &state);
/// What the verdict would be if the last turn ended now.
Conclusion conclusionOnTime(const Battlefield &field, const BattleState &state);

} // namespace fyrd::brytenwalda
