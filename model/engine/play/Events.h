#pragma once

#include "model/engine/Verdict.h"
#include "model/game/BattleAccount.h"

namespace fyrd::events {

// What can happen in a battle of any game. An event becomes words only if somebody reads it.

struct TurnBegan {
    enum class By { Opening, Dice, Skill };

    Role initiative;
    By by;
};

struct Moved {
    int unit;
    MoveKind how;
    double length = 0;
    int target = nobody;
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

} // namespace fyrd::events
