#pragma once

#include "model/base/Lookup.h"

namespace fyrd {

enum class Role { Attacker, Defender };
enum class Edge { North, East, South, West };

inline constexpr EnumIds<Role, 2> roleIds{{"attacker", "defender"}};
inline constexpr EnumIds<Edge, 4> edgeIds{{"north", "east", "south", "west"}};

/// A value for each side.
template<typename T>
struct ByRole {
    T attacker{};
    T defender{};

    T &operator[](Role role) { return role == Role::Attacker ? attacker : defender; }
    const T &operator[](Role role) const { return role == Role::Attacker ? attacker : defender; }

    bool operator==(const ByRole &) const = default;
};

QString nameOf(Role role);
QString nameOf(Edge edge);

constexpr Role opposite(Role role)
{
    return role == Role::Attacker ? Role::Defender : Role::Attacker;
}
constexpr Edge opposite(Edge edge)
{
    return Edge((int(edge) + 2) % 4);
}
constexpr bool runsEastWest(Edge edge)
{
    return edge == Edge::North || edge == Edge::South;
}
/// The facing of a unit that stands at \a edge and looks across the board.
constexpr double facingFrom(Edge edge)
{
    return 90.0 * int(opposite(edge));
}

} // namespace fyrd
