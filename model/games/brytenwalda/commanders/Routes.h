#pragma once

#include "Raster.h"
#include "model/engine/ground/Atlas.h"
#include "model/games/brytenwalda/battle/Battlefield.h"

namespace fyrd::brytenwalda {

/// The farthest of the next few points on \a way that \a unit can go straight to; if the way isn't all straight.
std::optional<QPointF> nextTurning(const Way &way, const Ground &ground, const Formation &unit);

/// The ways of foot and of horse across one battlefield.
class Routes {
public:
    explicit Routes(const Battlefield &field);

    const Raster &raster() const { return m_raster; }
    const Atlas &atlasFor(const Formation &unit) const { return unit.rides() ? m_horse : m_foot; }
    /// Leads through a place from which \a unit could charge.
    Way toEnemy(const Formation &unit, QPointF enemy) const;

private:
    const Ground &m_ground;
    Raster m_raster;
    Atlas m_foot;
    Atlas m_horse;
};

} // namespace fyrd::brytenwalda
