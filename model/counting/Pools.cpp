#include "Pools.h"

#include "model/base/Lookup.h"

#include <algorithm>

namespace fyrd {

int mostPointsOf(const Unit &unit, const Troop::Pool &pool)
{
    return pool.most * unit.models;
}

int pointsOf(const Unit &unit, const Troop::Pool &pool)
{
    return std::clamp(unit.state.counts.value(pool.id, pool.start * unit.models), 0, mostPointsOf(unit, pool));
}

int pointsOf(const Unit &unit, const Troop &troop, const QString &id)
{
    const Troop::Pool *pool = findById(troop.pools, id);
    return pool ? pointsOf(unit, *pool) : 0;
}

void addPoints(Unit &unit, const Troop &troop, const QString &id, int points)
{
    const Troop::Pool *pool = findById(troop.pools, id);
    if (!pool)
        return;
    const int before = pointsOf(unit, *pool);
    if (const int after = std::clamp(before + points, 0, mostPointsOf(unit, *pool)); after != before)
        unit.state.counts[id] = after;
}

QString describePools(const Unit &unit, const Troop &troop)
{
    QStringList parts;
    for (const Troop::Pool &pool : troop.pools) {
        if (const int points = pointsOf(unit, pool); points > 0 || pool.isSpent())
            parts << pool.name + QChar::Nbsp + QString::number(points);
    }
    return parts.join(" · ");
}

} // namespace fyrd
