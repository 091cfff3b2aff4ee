#pragma once

#include "Position.h"

#include <algorithm>

namespace fyrd::brytenwalda {

/// No move but a charge, a push-back or flight ends nearer to an enemy than this, in centimetres.
inline constexpr double standOff = 5;

enum class Gait { Forward, March, MoveBack, Charge, Flight };

/// How far \a unit goes at most, in centimetres.
inline double reachOf(const Combatant &unit, Gait gait)
{
    return std::min(gait == Gait::Forward ? unit.profile.movement : unit.profile.doubleMove(), unit.effects.pace);
}
/// Whether the path of \a unit may not enter such ground.
inline bool bars(const Patch &patch, const Formation &unit, Gait gait)
{
    const Going going = patch.going;
    if (keepsOut(going, unit.profile.talents.has(Talent::Cavalry)))
        return true;
    // A unit that finds itself in deep water may climb out.
    if (gait == Gait::Forward || gait == Gait::Flight)
        return patch.isDeep && !patch.area.contains(unit.centre());
    return going == Going::Water || (going == Going::Difficult && (!unit.pathfinders || gait != Gait::March));
}

/// Whether \a unit could stand at \a place: on the board, and clear of other units and of ground that keeps it out.
bool isLegalPlace(const Position &position, const Formation &unit, const Box &place);
/// Where Halt would leave \a unit, if that is allowed.
std::optional<Box> reformed(const Position &position, const Formation &unit, QPointF ahead, int front);

struct Move {
    Box to;
    double length = 0;
    bool leavesTable = false;
};

/// Where a move of up to \a length really ends. Empty if the move may not start, or has no legal place to end.
std::optional<Move> planMove(const Position &position, const Formation &unit, Gait gait, QPointF heading,
                             double length);

/// How many times \a path enters a river away from a crossing.
int wadingsOn(const Ground &ground, const Ray &path);

/// The step by which \a loser is pushed back and \a winner follows, if there is room.
std::optional<QPointF> pushBack(const Position &position, const Formation &winner, const Formation &loser);

} // namespace fyrd::brytenwalda
