#pragma once

#include "Context.h"

namespace fyrd::brytenwalda {

// How a battle and a unit look to their commander, before he thinks of any order.

Features<OfBattle> outlookOf(const Context &context);
/// The features that are quick to find, and don't depend on the unit's job.
Features<OfUnit> traitsOf(const Context &context, int unit);
Features<OfUnit> outlookOf(const Context &context, int unit);

/// About how likely \a charger, with its centre at \a from, is to have a charge at \a target that goes \a reach at
/// most.
double chanceOfReaching(const Raster &raster, const Formation &charger, QPointF from, const Box &target, double reach);
/// How far \a unit could charge a \a target; 0 if it couldn't at all.
double chargeReachOf(const Formation &unit, const Formation &target);
/// Whether \a shooter, with its centre at \a from, probably has a shot at \a target.
bool hasShot(const Raster &raster, const Formation &shooter, QPointF from, const Box &target);

/// The part of \a worth that \a unit brings to bear on \a place: the less, the more marches away it is.
inline double worthAt(QPointF place, const Formation &unit, double worth)
{
    const QPointF between = unit.centre() - place;
    return worth / (1 + dot(between, between) / (2 * unit.profile.doubleMove() * unit.profile.doubleMove() + 1));
}

} // namespace fyrd::brytenwalda
