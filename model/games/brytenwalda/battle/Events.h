#pragma once

#include "BattleState.h"
#include "model/engine/play/Events.h"
#include "model/games/brytenwalda/rules/Charging.h"

#include <variant>

namespace fyrd::brytenwalda::event {

// What can happen in a battle, beyond what can in any game.
using namespace events;

struct Activated {
    enum class To { TakeOrder, CarryOn, ShootAtWill, Stand, StandPinned, StandOutOfCommand, Fight, Run, Raid };

    int unit;
    To to;
    OrderKind order = OrderKind::Halt;
    int target = nobody;
};

struct Checked {
    enum class For { Order, Nerve, Pinning, Linking, Impetuosity, Wading, Morale, Restraint };
    enum class Outcome { Passed, Failed, IgnoredByTheBold };

    int unit;
    For occasion;
    int quality;
    Outcome outcome;
};

struct Reacted {
    int unit;
    Reaction reaction;
    int target; ///< The charger.
};

struct ShotAt {
    enum class As { Alone, Linked, Reaction };

    int unit;
    int target;
    int score;
    int against;
    As as;
    int bonus = 0; ///< The part of the score that comes from linked models or from haste.
};

struct Fought {
    int unit; ///< One side's lead; the target is the other side's.
    int target;
    int score;
    int against;
    int unitsInMelee;
    MeleePair charge; ///< The charge that began the round, if any did.
};

struct Lost {
    enum class To { Blows, River, Pursuit, Flight };

    int unit;
    To cause;
    int models; ///< 0 if every Defence check was passed.
    int left;
    int defence = 0;
};

struct Became {
    enum class Now { Shieldwall, Rallied, Fleeing, Escaped };

    int unit;
    Now now;
};

using Any = std::variant<TurnBegan, Activated, Checked, Moved, Reacted, ShotAt, Fought, Lost, Became, Achieved, Delayed,
                         Left, GoalMet, Attempted, Prolonged, Overruled, Ended>;

} // namespace fyrd::brytenwalda::event
