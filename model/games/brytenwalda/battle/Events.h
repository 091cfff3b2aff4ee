#pragma once

#include "BattleState.h"
#include "model/engine/Verdict.h"
#include "model/games/brytenwalda/rules/Charging.h"

#include <variant>

namespace fyrd::brytenwalda::event {

// What can happen in a battle. An event becomes words only if somebody reads it.

struct TurnBegan {
    enum class By { Opening, Dice, Relentless };

    Role initiative;
    By by;
};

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

struct Moved {
    int unit;
    MoveKind how;
    double length = 0;
    int target = nobody;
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

struct Achieved {
    enum class Deed { Sighted, FoundNothing, FoundRelic, Took, Dropped, PutDown, Delivered, Plundered };

    int unit;
    Deed deed;
    int token = nobody;
};

/// A unit in reserve has not come on.
struct Delayed {
    enum class By { TheDie, LackOfRoom, TheLot };

    int unit;
    By by;
};

struct Left {
    int unit;
    Edge edge;
};

struct GoalMet : GoalScore {};

struct Attempted {
    int unit;
    int goal;
    bool succeeded;
};

/// The die after the last turn has been rolled.
struct Prolonged {
    bool goesOn;
};

/// The players have had their way, whatever the rules say.
struct Overruled {
    enum class To { Amend, HandOver, CallOff };
    To to;
    int unit = nobody; ///< Nobody, if they moved a token or acted on the whole battle.
};

struct Ended : Verdict {};

using Any = std::variant<TurnBegan, Activated, Checked, Moved, Reacted, ShotAt, Fought, Lost, Became, Achieved, Delayed,
                         Left, GoalMet, Attempted, Prolonged, Overruled, Ended>;

} // namespace fyrd::brytenwalda::event
