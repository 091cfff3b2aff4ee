#pragma once

#include "Length.h"
#include "Sides.h"

#include <QJsonObject>
#include <QPolygonF>

namespace fyrd {

// A scenario's own terms, which go beyond its set-up. An id in them may name something that has since been deleted.

/// Unique among a scenario's terrain, zones, markers and units.
using ItemId = QString;

/// The lengths by which terms are played, in centimetres. A game in inches has round figures of its own.
struct TermLengths {
    double touch = 1; ///< A unit is at a piece, a marker or an edge within this.
    double standOff = 5; ///< A unit deploys or arrives further than this from any enemy.
    double edgeDepth = 10; ///< An arriving unit stands wholly within this of its edge.
    double sighting = 10; ///< A side learns of a secret token once a unit of its own is within this.

    static constexpr TermLengths in(LengthUnit unit)
    {
        constexpr double inch = centimetresPer(LengthUnit::Inch);
        return unit == LengthUnit::Inch ? TermLengths{inch / 2, 2 * inch, 4 * inch, 4 * inch} : TermLengths();
    }
};

/// A named part of the board.
struct Zone {
    ItemId id;
    QString label;
    QPolygonF outline;
    std::optional<Role> deploys; ///< A side that has zones of its own uses them in place of the set-up's.
    bool locked = false;
    QJsonObject unknownKeys;

    bool operator==(const Zone &) const = default;
};

/// When and where a unit in reserve comes on.
struct Arrival {
    int turn = 2;
    int on = 1; ///< The least roll that brings the unit on. A die is rolled in each turn from `turn`.
    ItemId zone; ///< If empty, the unit comes on by any of the edges.
    QList<Edge> edges{Edge::North}; ///< Never empty.
    QString after; ///< A goal's id. The unit is tried only from the turn after that goal is first met.
    QJsonObject unknownKeys;

    bool isCertain() const { return on <= 1; }
    bool operator==(const Arrival &) const = default;
};

/// Something that a side sets out to do. Each kind uses only some of the fields.
struct Goal {
    enum class Kind { Hold, Destroy, Exit, Carry, Task, Some };
    static constexpr int maxPoints = 1'000;

    QString id;
    Role role = Role::Attacker;
    Kind kind = Kind::Hold;
    bool wins = false; ///< Meeting the goal wins outright, in place of points.
    int points = 1; ///< Scored each time that the goal is met. A goal with none only serves others.
    ItemId target; ///< A unit to destroy; or else a zone, a piece or a marker. Tokens with none go to the edge.
    int turn = 0; ///< The turn at whose end the target must be held; 0 for the last.
    int until = 0; ///< If not 0, the target is scored in every turn from `turn` to this one.
    bool eachUnit = false; ///< The goal is met once for each unit that is at the target, is destroyed or leaves.
    int share = 0; ///< If not 0, the percentage of its cost that the enemy must lose.
    Edge edge = Edge::North; ///< The edge to leave by, or to carry tokens to.
    int models = 1; ///< How many models must leave.
    QList<ItemId> units; ///< The only units that count as leaving, or may try the task. Empty for any.
    QList<ItemId> tokens; ///< The only tokens that count. Empty for any.
    int on = 1; ///< The least roll that does the task.
    QStringList of; ///< The goals of which some must be met.
    int least = 0; ///< How many of those must be met; 0 for all.
    QStringList after; ///< The goals that must all have been met first.
    QString name;
    QJsonObject unknownKeys;

    bool onlyServes() const { return !wins && points == 0; }
    /// Whether the goal's target is a zone, a piece or a marker.
    bool hasPlace() const
    {
        return kind == Kind::Hold || kind == Kind::Task || (kind == Kind::Carry && !target.isEmpty());
    }
    /// Whether the goal's target is a unit.
    bool hasQuarry() const { return kind == Kind::Destroy && !eachUnit && share == 0; }
    bool hasEdge() const { return kind == Kind::Exit || (kind == Kind::Carry && target.isEmpty()); }
    int partsNeeded() const { return least > 0 ? least : int(of.size()); }
    bool operator==(const Goal &) const = default;
};
inline constexpr EnumIds<Goal::Kind, 6> goalKindIds{{"hold", "destroy", "exit", "carry", "task", "some"}};

/// How a battle that has run its length is decided.
struct EndingRules {
    int margin = 1; ///< The least lead in points that wins.
    std::optional<Role> otherwise; ///< The winner if neither side leads by that much; empty for a draw.
    int extraTurnOn = 0; ///< If not 0, the least roll after the last turn that gives one more.
    QJsonObject unknownKeys;

    bool operator==(const EndingRules &) const = default;
};

/// One player's part of a force.
struct Command {
    static constexpr qsizetype most = 6; ///< In one force.

    QString id;
    QString name;
    QString briefing;
    QJsonObject unknownKeys;

    QString title() const { return name.trimmed().isEmpty() ? id : name.simplified(); }
    bool operator==(const Command &) const = default;
};

/// The pictures that a token may have.
enum class TokenLook { Plain, Cattle, Cart, Captive, Treasure };
inline constexpr EnumIds<TokenLook, 5> tokenLookIds{{"plain", "cattle", "cart", "captive", "treasure"}};

/// A special rule that Fyrd can play.
struct Effect {
    static constexpr int maxChange = 20;

    QString id;
    QString name;

    // What the effect adds.
    int combat = 0;
    int defence = 0;
    int quality = 0;
    int morale = 0;
    double movement = 0;

    double sight = 0; ///< The farthest that a unit shoots or charges; 0 for no limit.
    QStringList forbids; ///< The ids of orders.

    // A unit must fit each of these that is given.
    std::optional<Role> role;
    QList<ItemId> units;
    ItemId in; ///< A zone or a piece.
    bool carrying = false;

    int from = 1;
    int until = 0; ///< The last turn; 0 for no end.
    QJsonObject unknownKeys;

    bool operator==(const Effect &) const = default;
};

} // namespace fyrd
