#pragma once

#include "Victory.h"
#include "model/engine/play/Ending.h"

namespace fyrd::brytenwalda {

/// Brings on the reserves, and settles who acts first.
void openTurn(Play &play);

// The sequence of play. Each of these functions leaves the state either concluded, or waiting for the side that is to
// act.

/// Deploys the armies and begins the first turn. The state is the opening one, or one with some units deployed.
void beginBattle(Play &play);
/// Plays a legal \a action, and everything after it that no side has to activate a unit for.
void activate(Play &play, const Action &action);
/// Goes on from a state that has been changed, which may end the battle or bring an ended one back to life.
void reconsider(Play &play);
/// Asks the commanders for their actions until the battle is over, or \a lastTurn is.
void playOn(Play &play, int lastTurn = std::numeric_limits<int>::max());

} // namespace fyrd::brytenwalda
