#include "model/table/Recasting.h"

#include "model/game/GameSystem.h"

#include <algorithm>
#include <cmath>

namespace fyrd {

namespace {

/// The units' ids, with the leaders' first.
QList<ItemId> byRank(const GameSystem &game, QList<Unit> units)
{
    std::ranges::stable_partition(units, [&](const Unit &unit) {
        return std::ranges::any_of(
            unit.heroes, [&](const Hero &hero) { return findById(game.catalogue().heroes, hero.kind)->leads; });
    });
    return idsOf(units);
}

} // namespace

void recast(const GameSystem &game, Scenario &scenario, Role role, const QList<Unit> &former)
{
    const QList<ItemId> before = byRank(game, former);
    const QList<ItemId> now = byRank(game, scenario.force(role)->units);
    if (before.isEmpty() || now.isEmpty())
        return;

    scenario.forEachReference([&](ItemId &id) {
        if (const qsizetype rank = before.indexOf(id); rank >= 0)
            id = now[std::min(rank, now.size() - 1)];
    });

    // The leader keeps his part. Of the rest, the last in the list wait.
    scenario.unit(now.first())->arrives = findById(former, before.first())->arrives;
    QList<Arrival> arrivals;
    for (const ItemId &id : before.mid(1)) {
        if (const std::optional<Arrival> &arrives = findById(former, id)->arrives)
            arrivals << *arrives;
    }
    if (arrivals.isEmpty())
        return;
    const qsizetype followers = now.size() - 1;
    const qsizetype waiting = std::min<qsizetype>(
        followers, std::max(1L, std::lround(double(arrivals.size() * followers) / double(before.size() - 1))));
    for (qsizetype i = 0; i < waiting; ++i)
        scenario.unit(now[now.size() - waiting + i])->arrives = arrivals[i % arrivals.size()];
}

} // namespace fyrd
