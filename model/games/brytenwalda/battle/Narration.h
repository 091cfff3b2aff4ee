#pragma once

#include "Battlefield.h"
#include "Events.h"

namespace fyrd::brytenwalda {

/// The event's kind, its units and its sentence, in the language in use.
ToldEvent narrate(const Battlefield &field, const BattleState &state, const event::Any &event);

} // namespace fyrd::brytenwalda
