#include "TermEdits.h"

namespace fyrd {

namespace {

template<typename Terms>
QString unusedTermId(const Terms &terms, const QString &prefix)
{
    int number = 1;
    while (findById(terms, prefix + QString::number(number)))
        ++number;
    return prefix + QString::number(number);
}

} // namespace

ItemId addZone(Scenario &scenario, const QPolygonF &outline)
{
    return scenario.zones.emplaceBack(Zone{.id = scenario.unusedId("z"), .outline = outline}).id;
}

void addGoal(const GameSystem &game, Scenario &scenario)
{
    if (scenario.victory == game.setupOf(scenario).victory)
        scenario.victory.clear();
    Goal goal{.id = unusedTermId(scenario.goals, "g"),
              .role = scenario.goals.isEmpty() ? Role::Attacker : opposite(scenario.goals.last().role)};
    retarget(scenario, goal);
    if (goal.target.isEmpty()) {
        goal.kind = Goal::Kind::Exit;
        retarget(scenario, goal);
    }
    scenario.goals << goal;
}

void retarget(const Scenario &scenario, Goal &goal)
{
    const Force *enemy = scenario.force(opposite(goal.role));
    QList<Zone> zones = scenario.zones;
    std::ranges::stable_partition(zones, [](const Zone &zone) { return !zone.deploys; });
    const QList<ItemId> fit = goal.kind == Goal::Kind::Hold               ? idsOf(zones) + idsOf(scenario.terrain)
                              : goal.kind == Goal::Kind::Destroy && enemy ? idsOf(enemy->units)
                                                                          : QList<ItemId>();
    if (!fit.contains(goal.target))
        goal.target = fit.value(0);
    if (goal.kind == Goal::Kind::Exit && enemy)
        goal.edge = enemy->edge;
}

void addEffect(Scenario &scenario)
{
    scenario.effects << Effect{.id = unusedTermId(scenario.effects, "e")};
}

void setInReserve(Scenario &scenario, const ItemId &unit, bool inReserve)
{
    const Force *force = std::as_const(scenario).forceOf(unit);
    if (!force || inReserve == std::as_const(scenario).unit(unit)->arrives.has_value())
        return;
    Arrival arrival{.edge = force->edge};
    for (const Unit &other : force->units)
        arrival = other.arrives.value_or(arrival);
    scenario.unit(unit)->position.reset();
    scenario.unit(unit)->arrives = inReserve ? std::optional(arrival) : std::nullopt;
}

} // namespace fyrd
