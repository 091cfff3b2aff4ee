#pragma once

#include "Events.h"
#include "model/engine/play/CommonRecorder.h"

namespace fyrd::skirmish {

/// The event's kind, its units and its sentence, in the language in use.
ToldEvent narrate(const Battlefield &field, const BattleState &state, const event::Any &event);
UnitSnapshot snapshotOf(const Battlefield &field, const BattleState &state, int unit);

inline bool looksTheSame(const Formation &a, const Formation &b)
{
    return a.models == b.models && a.wounds == b.wounds && a.front == b.front && a.shaken == b.shaken && a.box == b.box;
}

} // namespace fyrd::skirmish
