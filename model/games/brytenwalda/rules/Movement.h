#pragma once

#include "Position.h"

namespace fyrd::brytenwalda {

/// No move but a charge, a push-back or flight ends nearer to an enemy than this, in centimetres.
inline constexpr double standOff = 5;

enum class Gait { Forward, March, MoveBack, Charge, Flight };

/// How far \a unit goes at most, in centimetres.
inline double reachOf(const Combatant &unit, Gait gait)
{
    return gait == Gait::Forward ? unit.profile.movement : unit.profile.doubleMove();
}
/// Whether the path of \a unit may not enter such ground.
constexpr bool bars(Going going, const Formation &unit, Gait gait)
{
    if (keepsOut(going, unit.profile.talents.has(Talent::Cavalry)))
        return true;
    if (gait == Gait::Forward || gait == Gait::Flight)
        return false;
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
