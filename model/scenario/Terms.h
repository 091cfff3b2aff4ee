#pragma once

#include "Sides.h"

#include <QJsonObject>
#include <QPolygonF>

namespace fyrd {

// A scenario's own terms, which go beyond its set-up. An id in them may name something that has since been deleted.

/// Unique among a scenario's terrain, zones, markers and units.
using ItemId = QString;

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
    static constexpr double edgeDepth = 10; ///< An arriving unit stands wholly within this of its edge.

    int turn = 2;
    int on = 1; ///< The least roll that brings the unit on. A die is rolled in each turn from `turn`.
    ItemId zone; ///< If empty, the unit comes on by the edge.
    Edge edge = Edge::North;
    QJsonObject unknownKeys;

    bool isCertain() const { return on <= 1; }
    bool operator==(const Arrival &) const = default;
};

struct Goal {
    enum class Kind { Hold, Destroy, Exit };
    static constexpr int maxPoints = 1'000;

    QString id;
    Role role = Role::Attacker;
    Kind kind = Kind::Hold;
    bool wins = false; ///< Meeting the goal wins outright, in place of points.
    int points = 1;
    ItemId target; ///< A zone or a piece to hold, or a unit to destroy.
    int turn = 0; ///< The turn at whose end the target must be held; 0 for the last.
    Edge edge = Edge::North; ///< The edge to leave by.
    int models = 1; ///< How many models must leave.
    QJsonObject unknownKeys;

    bool operator==(const Goal &) const = default;
};
inline constexpr EnumIds<Goal::Kind, 3> goalKindIds{{"hold", "destroy", "exit"}};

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

    bool changesAnything() const
    {
        return combat != 0 || defence != 0 || quality != 0 || morale != 0 || movement != 0 || sight > 0
               || !forbids.isEmpty();
    }
    bool operator==(const Effect &) const = default;
};

} // namespace fyrd
