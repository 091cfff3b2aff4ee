#include "GoalPlaces.h"

#include "model/base/Tr.h"
#include "model/games/brytenwalda/battle/Goals.h"
#include "model/games/brytenwalda/battle/Victory.h"

namespace fyrd::brytenwalda {

namespace {

using WayFinder = std::function<Way(const Formation &)>;

QString quoted(const QString &name)
{
    return Tr::tr("“%1”").arg(name);
}

/// Where \a unit stands, or else a spread of places where it might be put.
QList<QPointF> startsOf(const RosterUnit &unit)
{
    if (!unit.room)
        return {unit.fresh.centre()};
    constexpr int steps = 6;
    QList<QPointF> starts;
    for (const QRectF &zone : unit.room->zones) {
        for (int across = 0; across < steps; ++across) {
            for (int down = 0; down < steps; ++down)
                starts << zone.topLeft() + QPointF(zone.width() * (across + 0.5), zone.height() * (down + 0.5)) / steps;
        }
    }
    return starts;
}

/// The turns of marching that bring the front of \a unit over \a distance.
double marchesOf(const Formation &unit, double distance)
{
    return std::ceil(std::max(0.0, distance - unit.box.radius()) / unit.profile.doubleMove());
}

/// The first turn in which a unit of \a side could be there.
std::optional<int> earliestArrival(const Battlefield &field, Role side, const WayFinder &wayOf)
{
    double earliest = Scenario::maxTurns;
    for (const RosterUnit &unit : field.roster) {
        if (unit.side != side)
            continue;
        const Way way = wayOf(unit.fresh);
        const int waited = unit.arrives ? unit.arrives->turn - 1 : unit.raids ? -1 : 0;
        for (const QPointF &start : startsOf(unit))
            earliest = std::min(earliest, waited + marchesOf(unit.fresh, way.lengthFrom(start)));
    }
    return earliest < Scenario::maxTurns ? std::optional(std::max(1, int(earliest))) : std::nullopt;
}

/// The last turn in which something at \a place can be picked up, and still be carried home. Measures as the crow
/// flies, since no route starts inside a building, and a warning that it is too late must be certain.
int lastTurnToFetch(const Battlefield &field, Role side, QPointF place)
{
    const QPointF inward = directionOf(facingFrom(field.edges[side]));
    const QSizeF board = field.ground.board.size();
    const double distance
        = std::abs(dot(inward, {board.width(), board.height()})) / 2 + dot(inward, place - field.ground.board.center());
    double turns = field.lastTurn;
    for (const RosterUnit &unit : field.roster) {
        if (unit.side == side)
            turns = std::min(turns, marchesOf(unit.fresh, distance));
    }
    return field.lastTurn - int(turns);
}

WatchedPlace objectiveOf(const Battlefield &field, const Routes &routes)
{
    const int byTurn = field.objectiveKind == ObjectiveKind::Plunder ? field.lastTurn - turnsToPlunder
                       : field.objectiveKind == ObjectiveKind::Victim
                           ? lastTurnToFetch(field, Role::Attacker, field.objective().centre)
                           : field.lastTurn;
    const auto wayOf = [&](const Formation &unit) { return routes.toObjective(unit); };
    return {{Role::Attacker, quoted(field.objectiveName), byTurn, earliestArrival(field, Role::Attacker, wayOf)},
            [&field](const Formation &unit) { return touchesObjective(field, unit.box); }};
}

/// Any token will do, so this picks the one that the side can get to first.
WatchedPlace relicOf(const Battlefield &field, const Routes &routes, Role side)
{
    WatchedPlace relic{{side, Tr::tr("a relic token")}, [&field](const Formation &unit) {
                           return std::ranges::any_of(field.opening.tokens,
                                                      [&](const Token &token) { return canTake(field, unit, token); });
                       }};
    for (const Token &token : field.opening.tokens) {
        const auto turns
            = earliestArrival(field, side, [&](const Formation &unit) { return routes.toPoint(unit, token.place); });
        if (turns && (!relic.turnsNeeded || turns < relic.turnsNeeded))
            relic.turnsNeeded = turns;
        relic.byTurn = std::max(relic.byTurn, lastTurnToFetch(field, side, token.place));
    }
    return relic;
}

QString edgeInSentence(Edge edge)
{
    return Tr::tr("the %1 edge").arg(nameOf(edge).toLower());
}

QList<WatchedPlace> placesOfGoals(const Battlefield &field, const Routes &routes)
{
    QList<WatchedPlace> all;
    for (int index = 0; index < std::ssize(field.goals); ++index) {
        const BattleGoal &goal = field.goals[index];
        if (goal.site) {
            const auto wayOf = [&](const Formation &unit) { return routes.toSite(unit, index); };
            all << WatchedPlace{
                {goal.role, quoted(goal.targetName), goal.turn, earliestArrival(field, goal.role, wayOf)},
                [&goal](const Formation &unit) { return occupies(unit, *goal.site); }};
        } else if (goal.kind == Goal::Kind::Exit) {
            const auto wayOf = [&](const Formation &unit) { return routes.toEdge(unit, goal.edge); };
            all << WatchedPlace{
                {goal.role, edgeInSentence(goal.edge), field.lastTurn, earliestArrival(field, goal.role, wayOf)},
                [&field, &goal](const Formation &unit) { return touchesEdge(field.ground, unit.box, goal.edge); }};
        }
    }
    return all;
}

QString describeWinningGoal(const BattleGoal &goal)
{
    switch (goal.kind) {
    case Goal::Kind::Hold: return Tr::tr("by holding %1").arg(quoted(goal.targetName));
    case Goal::Kind::Destroy: return Tr::tr("by destroying %1").arg(quoted(goal.targetName));
    case Goal::Kind::Exit: break;
    }
    return Tr::tr("by leaving over %1").arg(edgeInSentence(goal.edge));
}

} // namespace

QList<WatchedPlace> watchedPlacesOf(const Battlefield &field, const Routes &routes)
{
    if (field.hasGoals)
        return placesOfGoals(field, routes);
    if (field.objectiveKind == ObjectiveKind::Relic)
        return {relicOf(field, routes, Role::Attacker), relicOf(field, routes, Role::Defender)};
    return field.objectiveKind == ObjectiveKind::None ? QList<WatchedPlace>() : QList{objectiveOf(field, routes)};
}

QString describeWayOfWinning(const Battlefield &field, const Ending &ending)
{
    const auto [winner, reason] = ending.conclusion;
    if (!winner)
        return {};
    if (ending.goal)
        return describeWinningGoal(field.goals[*ending.goal]);
    if (reason == EndReason::Rout)
        return Tr::tr("by routing the enemy");
    if (reason == EndReason::Losses)
        return Tr::tr("by inflicting the agreed losses");
    if (field.hasGoals)
        return Tr::tr("on points");
    if (field.objectiveKind == ObjectiveKind::Plunder || field.objectiveKind == ObjectiveKind::Bridgehead) {
        return (winner == Role::Defender                        ? Tr::tr("by keeping %1")
                : field.objectiveKind == ObjectiveKind::Plunder ? Tr::tr("by plundering %1")
                                                                : Tr::tr("by taking %1"))
            .arg(quoted(field.objectiveName));
    }
    if (reason == EndReason::Time) {
        return field.objectiveKind == ObjectiveKind::Relic
                   ? Tr::tr("by having the relic at the end, or having lost less")
               : field.objectiveKind == ObjectiveKind::Victim
                   ? Tr::tr("by having the victim at the end, or having lost less")
                   : Tr::tr("by having lost less");
    }
    return field.objectiveKind == ObjectiveKind::Relic ? Tr::tr("by carrying off the relic")
           : winner == Role::Attacker                  ? Tr::tr("by carrying off the victim")
                                                       : Tr::tr("by rescuing the victim");
}

} // namespace fyrd::brytenwalda
