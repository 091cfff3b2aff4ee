#pragma once

#include "Raster.h"
#include "model/games/brytenwalda/rules/Command.h"

namespace fyrd::brytenwalda {

// Quick guesses at who could charge or shoot whom, for places that are only being thought about.

/// How two rectangles lie to each other. Its lengths are good to about half a centimetre.
struct Spacing {
    static Spacing between(const Box &from, const Box &to)
    {
        const Ray line = Ray::between(from.centre(), to.centre());
        return {line, from.extent(line.direction), to.extent(line.direction)};
    }
    Spacing reversed() const { return {{line.at(line.length), -line.direction, line.length}, farExtent, nearExtent}; }
    double gap() const { return line.length - nearExtent - farExtent; }

    Ray line; ///< From centre to centre.
    double nearExtent = 0; ///< How far each rectangle reaches along the line.
    double farExtent = 0;
};

/// How far \a unit could charge a \a target; 0 if it couldn't at all.
inline double chargeReachOf(const Formation &unit, const Formation &target)
{
    const bool isUnable
        = unit.shieldwall || isForbidden(unit, OrderKind::Charge) || (unit.rides() && target.has(Talent::Pikemen));
    return isUnable ? 0 : std::min(unit.profile.doubleMove(), unit.effects.sight);
}

inline double rangeOf(const Formation &unit)
{
    return std::min(unit.profile.range(), unit.effects.sight);
}

/// About how likely \a charger is to have a charge across \a spacing that goes \a reach at most.
inline double chanceOfReaching(const Raster &raster, const Formation &charger, const Spacing &spacing, double reach)
{
    const Ray path{spacing.line.from, spacing.line.direction,
                   spacing.line.length - spacing.farExtent - charger.box.halfDepth()};
    const double reaches = std::min(1.0, 2 * (reach - path.length) + 0.8);
    if (reaches <= 0 || reach == 0)
        return 0;
    if (raster.isOpenRound(path.from, path.length))
        return reaches;
    if (raster.isRough(path.from))
        return 0;
    // A charger can often slide past what is in the way, or see round it.
    return reaches
           * (raster.freeLength(path, charger, Gait::Charge) < path.length ? 0.15
              : raster.blocksSight(spacing.line)                           ? 0.4
                                                                           : 1);
}

/// Whether a shot of this \a range is likely to be had across \a spacing.
inline bool hasShot(const Raster &raster, const Spacing &spacing, double range)
{
    return spacing.gap() < range && range > 0
           && (raster.isOpenRound(spacing.line.from, spacing.line.length) || !raster.blocksSight(spacing.line));
}

/// The part of \a worth that \a unit brings to bear on \a place: the less, the more marches away it is.
inline double worthAt(QPointF place, const Formation &unit, double worth)
{
    const QPointF between = unit.centre() - place;
    return worth / (1 + dot(between, between) / (2 * unit.profile.doubleMove() * unit.profile.doubleMove() + 1));
}

} // namespace fyrd::brytenwalda
