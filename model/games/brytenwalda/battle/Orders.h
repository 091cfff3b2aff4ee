#pragma once

#include "Play.h"

namespace fyrd::brytenwalda {

/// The check that \a unit must pass to obey an order now, if any.
std::optional<QualityCheck> orderCheckOf(const Battlefield &field, const BattleState &state, int unit);

/// One unit's activation: its order check, and whatever it then does. The action must be legal.
void playAction(Play &play, const Action &action);
/// The free march that Raiders may take before the first turn.
void playRaid(Play &play, const Action &march);

} // namespace fyrd::brytenwalda
