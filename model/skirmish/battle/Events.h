#pragma once

#include "Battlefield.h"
#include "model/dice/Distribution.h"
#include "model/engine/play/CommonObserver.h"

#include <functional>
#include <variant>

namespace fyrd::skirmish {

enum class Morale { Holds, Shaken, Retreats, Routs };

namespace event {

// What can happen in a skirmish, beyond what can in any game.
using namespace events;

struct Activated {
    int unit;
    Order order;
    int target = nobody;
};

/// A unit has rolled to act.
struct Ordered {
    int unit;
    bool obeys;
};

struct Attacked {
    int unit;
    int target;
    Order order;
    bool isReaction = false;
};

/// Only a game whose dice Fyrd knows tells the hits.
struct Hit {
    int unit;
    int hits;
    int dice;
};

struct Lost {
    enum class To { Attack, Panic, Crush, Rout, Edge };

    int unit;
    To cause;
    int wounds; ///< 0 if an attack did nothing.
    int models;
    int striker = nobody;
};

struct Tested {
    /// What the dice came to, and what they had to, in a game whose dice Fyrd knows.
    struct Figures {
        int total;
        int needed;
    };

    int unit;
    Morale morale;
    std::optional<Figures> figures;
};

struct Became {
    enum class Now {
        Shaken,
        Rallied,
        StillShaken,
        CloseOrder,
        FormedUp,
        OutOfWall,
        Defiant,
        NotDefiant,
        Evading,
        NotEvading
    };

    int unit;
    Now now;
};

using Any = std::variant<TurnBegan, Activated, Ordered, Moved, Attacked, Hit, Lost, Tested, Became, Achieved, Delayed,
                         Left, GoalMet, Attempted, Prolonged, Overruled, Ended>;

} // namespace event

/// A roll as it is put to the players.
struct Call {
    QString text; ///< What follows "roll".
    QString article;
    QStringList resultNames; ///< By value. Empty if the result is a count, or if the faces are asked for.
};

/// What the next dice are rolled for.
struct Roll {
    int unit = nobody;
    Role side = Role::Attacker; ///< Set only for a roll that no unit makes.
    int dice = 0; ///< The six-sided dice, unless there are results.
    const Distribution *results = nullptr;
    int most = 0; ///< A greater result counts as this.
    std::function<Call()> call; ///< Only somebody who needs the words pays for them.
};

using Observer = CommonObserver<BattleState, event::Any, Roll>;

} // namespace fyrd::skirmish
