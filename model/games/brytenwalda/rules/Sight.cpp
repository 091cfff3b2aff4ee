#include "Sight.h"

namespace fyrd::brytenwalda {

SightBlockers blockersOf(const Position &position, const Formation *viewer, const Box &from, const Box &to)
{
    constexpr double friendsSeenPast = 5;
    SightBlockers blockers(position.ground, from, to);
    for (const Formation &other : viewer ? position.units : std::span<const Formation>()) {
        if (other.side == viewer->side && other.isOnTable() && &other != viewer && blockers.mayBeScreenedBy(other.box)
            && !other.box.isWithin(from, friendsSeenPast) && other.box != to)
            blockers.addScreen(position.indexOf(other), other.box);
    }
    return blockers;
}

} // namespace fyrd::brytenwalda
