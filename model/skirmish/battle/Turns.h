#pragma once

#include "Play.h"
#include "model/engine/play/Ending.h"

namespace fyrd::skirmish {

/// Brings on the reserves, and settles who acts first.
void openTurn(Play &play);

// The sequence of play. Each of these functions leaves the state either concluded, or waiting for the side that is to
// act.

/// Has the commanders place the units that the scenario leaves undeployed: the defender's first, and the dearest first.
void deploy(Play &play);
/// Deploys the armies and begins the first turn. The state is the opening one, or one with some units deployed.
void beginBattle(Play &play);
/// Plays a legal \a action, and everything after it that no side has to activate a unit for.
void activate(Play &play, const Action &action);
/// Goes on from a state that has been changed, which may end the battle or bring an ended one back to life.
void reconsider(Play &play);

/// The verdict, if the battle has just been decided. Tested after every activation.
std::optional<Verdict> verdictNow(const Battlefield &field, const BattleState &state);

} // namespace fyrd::skirmish
