#pragma once

#include "Play.h"

namespace fyrd::brytenwalda {

// Shots, charges and melee, with their dice. Each must be legal.

void playShot(Play &play, int shooter, int target, std::span<const int> supporters = {});
/// Includes the target's reaction, and the first round if they meet.
void playChargeAt(Play &play, int charger, int target);
/// One round of the melee that \a unit is in.
void playRound(Play &play, int unit, MeleePair charge = {});

} // namespace fyrd::brytenwalda
