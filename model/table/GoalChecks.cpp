#include "model/table/GoalChecks.h"

#include "TermChecks.h"
#include "TermText.h"
#include "model/base/Tr.h"

#include <algorithm>

namespace fyrd {

namespace {

/// How many of the models that count for \a goal are on the table in time, at best.
int modelsFor(const Scenario &scenario, const Goal &goal)
{
    const int turn = goal.kind == Goal::Kind::Hold && goal.turn > 0 ? std::max(goal.turn, goal.until) : 0;
    int models = 0;
    for (const Unit &unit : scenario.force(goal.role) ? scenario.force(goal.role)->units : QList<Unit>()) {
        const int arrives = unit.arrives ? unit.arrives->turn : 1;
        if (!isAfterTheEnd(scenario, arrives) && (turn == 0 || arrives <= turn)
            && (goal.units.isEmpty() || goal.units.contains(unit.id)))
            models += unit.models;
    }
    return models;
}

/// Whether any ground that counts as being at the place is on the board, and can be stood on.
bool hasStandingGround(const Table &table, const ItemId &place)
{
    Footprint left = table.groundOf(place)
                         .grown(findById(table.regions, place) ? 0 : 1)
                         .intersected(Footprint(cornersOf(table.scenario.board.rect())));
    for (const Table::Piece &piece : table.pieces) {
        if (piece.type.going == Going::Impassable && piece.ground.bounds().intersects(left.bounds()))
            left = left.subtracted(piece.ground);
    }
    return !left.isEmpty();
}

bool canCarry(const Scenario &scenario, const Goal &goal, const Marker &token)
{
    const Force *holder = token.carriedBy.isEmpty() ? nullptr : scenario.forceOf(token.carriedBy);
    return token.isToken() && (goal.tokens.isEmpty() || goal.tokens.contains(token.id))
           && (token.takenBy.value_or(goal.role) == goal.role || (holder && holder->role == goal.role));
}

/// The goals that don't wait, in the end, for themselves. One that is gone has a finding of its own, and is let by.
QSet<QString> goalsInNoCircle(const QList<Goal> &goals)
{
    const QStringList ids = idsOf(goals);
    QSet<QString> waiting(ids.begin(), ids.end());
    const auto isFree = [&](const QString &id) { return !waiting.contains(id); };
    for (qsizetype before = -1; std::exchange(before, waiting.size()) != waiting.size();) {
        for (const Goal &goal : goals) {
            if (std::ranges::all_of(goal.after, isFree)
                && std::ranges::count_if(goal.of, isFree) >= std::min<qsizetype>(goal.partsNeeded(), goal.of.size()))
                waiting.remove(goal.id);
        }
    }
    return QSet<QString>(ids.begin(), ids.end()).subtract(waiting);
}

bool namesWhatIsGone(const Table &table, const Goal &goal)
{
    const Scenario &scenario = table.scenario;
    const auto isGoal = [&](const QString &id) { return findById(scenario.goals, id) != nullptr; };
    const auto isUnit = [&](const ItemId &id) { return scenario.unit(id) != nullptr; };
    const auto isMarker = [&](const ItemId &id) { return findById(scenario.markers, id) != nullptr; };
    return (goal.hasPlace() && !table.placeOf(goal.target) && !isMarker(goal.target))
           || (goal.hasQuarry() && !isUnit(goal.target)) || !std::ranges::all_of(goal.units, isUnit)
           || !std::ranges::all_of(goal.tokens, isMarker) || !std::ranges::all_of(goal.after + goal.of, isGoal);
}

std::optional<QString> obstacleTo(const Table &table, const Goal &goal)
{
    const Scenario &scenario = table.scenario;
    const int models = modelsFor(scenario, goal);
    if (models == 0)
        return goal.units.isEmpty() ? Tr::tr("that side has no unit on the table by then")
                                    : Tr::tr("that side has none of those units on the table in time");
    if (goal.hasPlace() && !hasStandingGround(table, goal.target))
        return Tr::tr("no unit can stand there");

    switch (goal.kind) {
    case Goal::Kind::Hold:
        if (isAfterTheEnd(scenario, goal.turn))
            return Tr::tr("the battle ends with turn %1").arg(scenario.turns);
        if (goal.until > 0 && goal.until < (goal.turn > 0 ? goal.turn : scenario.turns))
            return Tr::tr("its last turn, %1, comes before its first").arg(goal.until);
        break;
    case Goal::Kind::Destroy:
        if (!goal.hasQuarry())
            break;
        if (scenario.forceOf(goal.target)->role == goal.role)
            return Tr::tr("that unit is on the same side");
        if (const auto &arrival = scenario.unit(goal.target)->arrives;
            arrival && isAfterTheEnd(scenario, arrival->turn))
            return Tr::tr("that unit never arrives");
        break;
    case Goal::Kind::Exit:
        if (!goal.eachUnit && goal.models > models)
            return goal.units.isEmpty() ? Tr::tr("that side has only %n model(s)", nullptr, models)
                                        : Tr::tr("only %n model(s) count(s) for it", nullptr, models);
        break;
    case Goal::Kind::Carry:
        if (std::ranges::none_of(scenario.markers,
                                 [&](const Marker &marker) { return canCarry(scenario, goal, marker); }))
            return Tr::tr("there is no such token that the side may take");
        break;
    case Goal::Kind::Some:
        if (goal.of.isEmpty() || goal.least > goal.of.size())
            return Tr::tr("it names too few goals");
        break;
    case Goal::Kind::Task: break;
    }
    return std::nullopt;
}

} // namespace

void checkGoals(const Table &table, Findings &findings)
{
    const QList<Goal> &goals = table.scenario.goals;
    const QSet<QString> free = goalsInNoCircle(goals);
    QStringList served;
    for (const Goal &goal : goals)
        served += goal.after + goal.of;
    for (const Table::Entry &entry : table.entries)
        served << entry.arrival.after;

    for (const Goal &goal : goals) {
        const QList<ItemId> items = goal.target.isEmpty() ? QList<ItemId>() : QList{goal.target};
        if (namesWhatIsGone(table, goal))
            findings.add(missingReference, {},
                         Tr::tr("A goal names something that is gone: “%1”").arg(describe(table, goal)));
        else if (const std::optional<QString> obstacle
                 = free.contains(goal.id) ? obstacleTo(table, goal) : Tr::tr("goals wait for one another in a circle"))
            findings.add(impossibleGoal, items,
                         Tr::tr("A goal can't be met, since %1: “%2”").arg(*obstacle, describe(table, goal)));
        else if (goal.onlyServes() && !served.contains(goal.id))
            findings.add(idleTerm, items,
                         Tr::tr("A goal scores nothing, and nothing waits for it: “%1”").arg(describe(table, goal)));
    }
}

} // namespace fyrd
