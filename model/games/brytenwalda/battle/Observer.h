#pragma once

#include "Events.h"
#include "model/engine/play/CommonObserver.h"

namespace fyrd::brytenwalda {

/// What the next dice are rolled for.
struct DiceRequest {
    enum class For { Check, Defence, Drowning, Initiative, Shot, Shelter, Melee, Chieftain, Pursuit };

    For purpose = For::Check;
    int unit = nobody; ///< The unit that rolls. An initiative roll has only a side.
    int figure = 0; ///< What is added to the die, or else the face that decides it.
    int count = 1;
    bool isReroll = false;
    event::Checked::For occasion = event::Checked::For::Order; ///< Set only for a check.
    Role side = Role::Attacker; ///< Set only for a roll that no unit makes.

    int faces() const { return purpose == For::Chieftain ? 2 : 6; }
};

using Observer = CommonObserver<BattleState, event::Any, DiceRequest>;

} // namespace fyrd::brytenwalda
