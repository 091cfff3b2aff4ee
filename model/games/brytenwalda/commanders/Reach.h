#pragma once

#include "model/games/brytenwalda/battle/BattleState.h"
#include "model/games/brytenwalda/rules/Command.h"
#include "model/games/brytenwalda/rules/Movement.h"

namespace fyrd::brytenwalda {

// Measures of a unit that several parts of a commander go by.

/// How far \a unit could charge a \a target, once out of any shieldwall; 0 if it couldn't at all.
inline double chargeReachOf(const Formation &unit, const Formation &target)
{
    const bool isUnable = isForbidden(unit, OrderKind::Charge) || (unit.rides() && target.has(Talent::Pikemen));
    return isUnable ? 0 : std::min(unit.profile.doubleMove(), unit.effects.sight);
}

/// Command is measured between edges, which are nearer than centres.
inline double commandBetweenCentres(const Formation &unit)
{
    return commandRadius(unit) + 3;
}

/// Whether the turn counts so far for a unit that must stay at a place for some turns.
inline bool isUndisturbed(const UnitRecord &record)
{
    return record.beganAtPlace && !record.fought;
}

inline double rangeOf(const Formation &unit)
{
    return std::min(unit.profile.range(), unit.effects.sight);
}

/// How fast the bearing of a unit that has this \a march falls off with the square of its distance.
inline float falloffOf(float march)
{
    return 1 / (2 * march * march + 1);
}

/// The part of \a worth that \a unit brings to bear on \a place: the less, the more marches away it is.
inline double worthAt(QPointF place, const Formation &unit, double worth)
{
    const QPointF between = unit.centre() - place;
    return worth / (1 + dot(between, between) * falloffOf(float(unit.profile.doubleMove())));
}

} // namespace fyrd::brytenwalda
