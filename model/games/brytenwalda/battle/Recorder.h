#pragma once

#include "Narration.h"
#include "Observer.h"
#include "model/engine/play/CommonRecorder.h"

namespace fyrd::brytenwalda {

inline bool looksTheSame(const Formation &a, const Formation &b)
{
    return a.models == b.models && a.front == b.front && a.engaged == b.engaged && a.fleeing == b.fleeing
           && a.box == b.box;
}

inline UnitSnapshot snapshotOf(const Battlefield &field, const BattleState &state, int unit)
{
    const Formation &self = state.units[unit];
    return {field.roster[unit].id,          self.centre(), self.box.facing(), self.models, self.front,
            state.records[unit].modelsAway, self.engaged,  self.fleeing};
}

using Recorder = CommonRecorder<Battlefield, Observer>;

} // namespace fyrd::brytenwalda
