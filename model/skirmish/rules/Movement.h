#pragma once

#include "Position.h"

namespace fyrd::skirmish {

/// How much \a unit may spend on ground under \a order, in centimetres.
inline double allowanceOf(const Style &style, const Formation &unit, Order order)
{
    const double times = order == Order::Run ? style.run : charges(order) ? style.charge : 1;
    return times * unit.move();
}

/// The farthest that \a unit could go under \a order, on the best of ground.
inline double reachOf(const Style &style, const Formation &unit, Order order)
{
    return std::min(allowanceOf(style, unit, order) / std::min(1.0, style.difficult), unit.effects.pace);
}

/// Whether no path may enter such ground from \a start. A unit that finds itself in deep water may climb out.
inline bool bars(const Patch &patch, QPointF start)
{
    return patch.going == Going::Impassable || (patch.isDeep && !patch.area.contains(start));
}

/// How far along \a path the \a allowance takes \a unit, before any ground that it may not enter.
double lengthWithin(const Position &position, const Formation &unit, const Ray &path, double allowance);

/// Whether \a unit could stand at \a place: on the board, and clear of other units and of impassable ground.
bool isLegalPlace(const Position &position, const Formation &unit, const Box &place);

/// How far a run, or the move before a shot, of up to \a length really goes. A wall goes as far as all its units can.
double lengthOfMove(const Position &position, const Formation &unit, Order order, QPointF heading,
                    double length = never);

struct Retreat {
    double length = 0;
    bool isBlocked = false; ///< Something but the cost of the ground has cut it short.
    bool reachesEdge = false;
};

/// Half a move along \a heading, however near to an enemy it ends.
Retreat retreatOf(const Position &position, const Formation &unit, QPointF heading);

/// Where a charger goes back to, on its way to the \a start of its charge.
QPointF placeAfterCharge(const Position &position, const Formation &unit, QPointF start);

/// Where the obstacles on \a path stop \a unit, in a game in which they do. One that it touches, or that shelters the
/// \a target of its charge, doesn't.
double lengthToObstacle(const Position &position, const Formation &unit, const Ray &path,
                        const Formation *target = nullptr);

} // namespace fyrd::skirmish
