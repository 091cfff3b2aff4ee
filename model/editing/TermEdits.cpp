#include "TermEdits.h"

#include "Fragments.h"
#include "model/base/Tr.h"

#include <array>
#include <ranges>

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
    const auto carries = [](const Goal &each) { return each.kind == Goal::Kind::Carry; };
    const bool hasIdleTokens = std::ranges::count(scenario.markers, Marker::tokenKind, &Marker::kind) > 0
                               && std::ranges::none_of(scenario.goals, carries);
    setDeed(scenario, goal, hasIdleTokens ? Deed::Carry : Deed::Hold);
    if (goal.kind == Goal::Kind::Hold && goal.target.isEmpty())
        setDeed(scenario, goal, Deed::Exit);
    scenario.goals << goal;
}

Deed deedIn(const Goal &goal)
{
    switch (goal.kind) {
    case Goal::Kind::Hold: return goal.eachUnit ? Deed::UnitsAt : Deed::Hold;
    case Goal::Kind::Destroy:
        return goal.eachUnit ? Deed::DestroyEach : goal.share > 0 ? Deed::CauseLosses : Deed::Destroy;
    case Goal::Kind::Exit: return goal.eachUnit ? Deed::ExitEach : Deed::Exit;
    case Goal::Kind::Carry: return Deed::Carry;
    case Goal::Kind::Task: return Deed::Task;
    case Goal::Kind::Some: break;
    }
    return Deed::Some;
}

void setDeed(const Scenario &scenario, Goal &goal, Deed deed)
{
    using enum Goal::Kind;
    constexpr std::array kinds{Hold, Hold, Destroy, Destroy, Destroy, Exit, Exit, Carry, Task, Some};
    if (const Goal::Kind kind = kinds[size_t(deed)]; kind != goal.kind) {
        goal = {.id = goal.id,
                .role = goal.role,
                .kind = kind,
                .wins = goal.wins,
                .points = goal.points,
                .target = kind == Carry ? ItemId() : goal.target,
                .on = kind == Task ? 4 : 1,
                .after = goal.after,
                .name = goal.name,
                .unknownKeys = goal.unknownKeys};
        // Loot goes home, and those who leave have broken through.
        if (const Force *force = scenario.force(goal.role); force && goal.hasEdge())
            goal.edge = kind == Carry ? force->edge : opposite(force->edge);
    }
    goal.eachUnit = deed == Deed::UnitsAt || deed == Deed::DestroyEach || deed == Deed::ExitEach;
    goal.share = deed != Deed::CauseLosses ? 0 : goal.share > 0 ? goal.share : 50;
    goal.models = goal.eachUnit ? 1 : goal.models;
    retarget(scenario, goal);
}

void retarget(const Scenario &scenario, Goal &goal)
{
    const Force *enemy = scenario.force(opposite(goal.role));
    QList<Zone> zones = scenario.zones;
    std::ranges::stable_partition(zones, [](const Zone &zone) { return !zone.deploys; });
    QList<Terrain> pieces = scenario.terrain;
    std::ranges::stable_partition(
        pieces, [&](const Terrain &piece) { return goal.kind != Goal::Kind::Task || !piece.label.isEmpty(); });
    const QList<ItemId> places
        = (goal.kind == Goal::Kind::Task ? idsOf(pieces) + idsOf(zones) : idsOf(zones) + idsOf(pieces))
          + idsOf(scenario.markers);
    const QList<ItemId> fit = goal.hasPlace()             ? places
                              : goal.hasQuarry() && enemy ? idsOf(enemy->units)
                                                          : QList<ItemId>();
    if (!fit.contains(goal.target))
        goal.target = fit.value(0);
    goal.units.removeIf([&](const ItemId &id) { return enemy && findById(enemy->units, id); });
}

void removeGoal(Scenario &scenario, qsizetype index)
{
    const QString id = scenario.goals.takeAt(index).id;
    for (Goal &goal : scenario.goals) {
        goal.after.removeAll(id);
        goal.of.removeAll(id);
    }
    for (Force &force : scenario.forces) {
        for (Unit &unit : force.units) {
            if (unit.arrives && unit.arrives->after == id)
                unit.arrives->after.clear();
        }
    }
}

void addCommand(const GameSystem &game, Scenario &scenario, Role role)
{
    Force &force = ensureForce(scenario, role, game.catalogue().factions.first().id);
    if (force.commands.size() == Command::most)
        return;
    do {
        const QString id = unusedTermId(force.commands, roleIds(role) + u'-');
        force.commands << Command{id, nameOf(role) + u' ' + id.section(u'-', -1)};
    } while (force.commands.size() < 2);

    // The new command takes a leader that is to spare, and then the last units of the largest commands.
    const auto leads = [&](const Unit &unit) {
        return std::ranges::any_of(
            unit.heroes, [&](const Hero &hero) { return findById(game.catalogue().heroes, hero.kind)->leads; });
    };
    const int added = int(force.commands.size()) - 1;
    for (Unit &unit : force.units)
        unit.command = force.commands[force.commandOf(unit)].id;
    for (Unit &unit : force.units | std::views::reverse) {
        if (leads(unit) && std::ranges::count_if(force.unitsOf(force.commandOf(unit)), leads) > 1
            && force.unitsOf(added).isEmpty())
            unit.command = force.commands[added].id;
    }
    for (Unit &unit : force.units | std::views::reverse) {
        if (!leads(unit) && force.unitsOf(force.commandOf(unit)).size() > force.unitsOf(added).size() + 1)
            unit.command = force.commands[added].id;
    }
}

void removeCommand(Force &force, qsizetype index)
{
    force.commands.removeAt(index);
    if (force.commands.size() == 1) {
        force.briefing = QStringList{force.briefing, force.commands.first().briefing}.join("\n\n").trimmed();
        force.commands.clear();
    }
    for (Unit &unit : force.units)
        unit.command = force.commands.value(force.commandOf(unit)).id;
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
    Arrival arrival{.edges = {force->edge}};
    for (const Unit &other : force->units)
        arrival = other.arrives.value_or(arrival);
    scenario.unit(unit)->position.reset();
    scenario.unit(unit)->arrives = inReserve ? std::optional(arrival) : std::nullopt;
}

} // namespace fyrd
