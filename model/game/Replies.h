#pragma once

#include "model/scenario/Scenario.h"

#include <variant>

namespace fyrd {

// Everything that can be said to a referee.

/// What a side does with its go.
struct GivenOrder {
    ItemId unit;
    QString order; ///< One of the game's order ids.
    QPointF heading; ///< A direction.
    std::optional<double> length; ///< In centimetres. Without it, a move goes as far as it can.
    int front = 0;
    ItemId target;
    QList<ItemId> supporters;
    bool marches = false; ///< Matters only if the order allows either pace.

    bool operator==(const GivenOrder &) const = default;
};

struct Chosen {
    QString choice;

    bool operator==(const Chosen &) const = default;
};

/// The unit takes the legal place that is nearest to the spot.
struct Placed {
    QPointF spot;

    bool operator==(const Placed &) const = default;
};

struct Rolled {
    QList<int> faces;

    bool operator==(const Rolled &) const = default;
};

/// How many of a handful of checks were failed, in place of their faces.
struct Failures {
    int count = 0;

    bool operator==(const Failures &) const = default;
};

/// What a roll came to, in a game whose dice Fyrd knows only by their odds.
struct RollResult {
    int value = 0;

    bool operator==(const RollResult &) const = default;
};

/// The players change a unit, or move a token, whatever the rules say.
struct Amendment {
    ItemId item;
    std::optional<QPointF> centre;
    std::optional<double> facing;
    std::optional<int> models;
    std::optional<int> front;
    QString flipped; ///< The id of a state that is turned on or off.
    std::optional<int> wounds; ///< In a game that counts them.

    bool operator==(const Amendment &) const = default;
};

/// The players give the go to the other side.
struct HandedOver {
    bool operator==(const HandedOver &) const = default;
};

/// The players stop, and the battle is judged as it stands.
struct CalledOff {
    std::optional<Conclusion> agreed; ///< Players who only keep count may say who won.

    bool operator==(const CalledOff &) const = default;
};

/// The table as edited by players who only keep count.
struct Counted {
    QString text; ///< What the Edit menu calls the change.
    Scenario table;

    bool operator==(const Counted &) const = default;
};

using Reply
    = std::variant<GivenOrder, Chosen, Placed, Rolled, Failures, Amendment, HandedOver, CalledOff, RollResult, Counted>;

inline bool isRoll(const Reply &reply)
{
    return std::holds_alternative<Rolled>(reply) || std::holds_alternative<Failures>(reply)
           || std::holds_alternative<RollResult>(reply);
}

} // namespace fyrd
