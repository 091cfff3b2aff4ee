#include "Routes.h"

#include "model/games/brytenwalda/rules/Movement.h"

#include <algorithm>

namespace fyrd::brytenwalda {

namespace {

/// Ground that can't be marched over takes twice as long, and spoils the march that would have ended in it.
constexpr double roughness = 1.2;
/// This allows for the men who may drown.
constexpr double costOfWading = 9;

bool couldChargeAlong(const Ground &ground, const Formation &unit, const Ray &line)
{
    return std::ranges::none_of(ground.patches, [&](const Patch &patch) {
        return bars(patch, unit, Gait::Charge) && patch.area.entryOf(line) != never;
    });
}

} // namespace

std::optional<QPointF> nextTurning(const Way &way, const Ground &ground, const Formation &unit)
{
    return way.nextTurning(unit.centre(), [&](const Ray &line) {
        return std::ranges::none_of(ground.patches, [&](const Patch &patch) {
            return bars(patch, unit, Gait::Forward) && patch.area.isEnteredBy(line);
        });
    });
}

Routes::Routes(const Battlefield &field)
    : m_ground(field.ground)
    , m_raster(field.ground)
    , m_foot(field, field.ground, {.roughness = roughness, .costOfWading = costOfWading})
    , m_horse(field, field.ground, {.shunsDifficult = true, .roughness = roughness})
{
}

Way Routes::toEnemy(const Formation &unit, QPointF enemy) const
{
    // Centre to centre, these are about how far foot charges from, and how far apart two units are when they meet.
    constexpr double chargingDistance = 12;
    constexpr double inContact = 3.2;
    const Atlas &atlas = atlasFor(unit);
    const RouteGrid &grid = atlas.grid();
    const Ray straight = Ray::between(unit.centre(), enemy);
    if (atlas.isOpen() || (!grid.hasNarrows() && m_raster.isWideOpen(straight)))
        return {enemy};

    // From far off, enemies in neighbouring cells can share one way.
    const int cell = straight.length > 2 * chargingDistance ? grid.firstOfFour(grid.cellAt(enemy)) : grid.cellAt(enemy);
    const QPointF end = grid.centreOf(cell);
    const double farthest = std::max(chargingDistance, 1.5 * grid.cellSize());
    return atlas.toEnemy(enemy, cell, [&](QPointF from) {
        if (dot(end - from, end - from) > farthest * farthest)
            return never;
        const Ray line = Ray::between(from, end);
        const bool canCharge = line.length > inContact
                               && couldChargeAlong(m_ground, unit, {from, line.direction, line.length - inContact});
        return canCharge ? line.length : never;
    });
}

} // namespace fyrd::brytenwalda
