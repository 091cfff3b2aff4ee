#include "model/engine/Reserves.h"

#include <QMap>

#include <ranges>

namespace fyrd {

ArrivalTime ArrivalTime::of(const Scenario &scenario, const Arrival &arrival)
{
    const bool waits = !arrival.after.isEmpty();
    return {arrival.turn, waits, waits ? int(idsOf(scenario.goals).indexOf(arrival.after)) : nobody};
}

QList<int> drawLots(const QList<int> &units, qsizetype count, const std::function<int(int unit)> &rollFor)
{
    if (count == 0 || units.size() <= count)
        return units.mid(0, count);

    QMap<int, QList<int>> byFace;
    for (const int unit : units)
        byFace[rollFor(unit)] << unit;
    QList<int> picked;
    for (const QList<int> &equals : std::as_const(byFace) | std::views::reverse)
        picked += drawLots(equals, count - picked.size(), rollFor);
    return picked;
}

} // namespace fyrd
