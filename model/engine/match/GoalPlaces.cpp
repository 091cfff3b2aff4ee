#include "GoalPlaces.h"

#include "model/base/Tr.h"
#include "model/table/TermNames.h"

namespace fyrd {

namespace {

using WayFinder = std::function<Way(int unit)>;

QString quoted(const QString &name)
{
    return Tr::tr("“%1”").arg(name);
}

/// Where \a unit stands, or else a spread of places where it might be put.
QList<QPointF> startsOf(const RosterUnit &unit)
{
    if (!unit.room)
        return {unit.box.centre()};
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
double marchesOf(const RosterUnit &unit, double distance)
{
    return std::ceil(std::max(0.0, distance - unit.box.radius()) / unit.pace);
}

/// The first turn in which a unit that counts for \a goal could be there.
std::optional<int> earliestArrival(const CommonField &field, const BattleGoal &goal, const WayFinder &wayOf)
{
    double earliest = Scenario::maxTurns;
    for (const RosterUnit &unit : field.roster) {
        if (!goal.countsUnit[&unit - field.roster.data()])
            continue;
        const Way way = wayOf(int(&unit - field.roster.data()));
        const int waited = unit.arrives ? unit.arrives->turn - 1 : -unit.headStart;
        for (const QPointF &start : startsOf(unit))
            earliest = way.isBarredFrom(start) ? earliest
                                               : std::min(earliest, waited + marchesOf(unit, way.lengthFrom(start)));
    }
    return earliest < Scenario::maxTurns ? std::optional(std::max(1, int(earliest))) : std::nullopt;
}

/// The last turn in which \a token can be picked up, and still be carried to where \a goal wants it. Measures as the
/// crow flies, since no route starts inside a building, and a warning that it is too late must be certain.
int lastTurnToFetch(const CommonField &field, const TermsState &opening, const BattleGoal &goal, int token)
{
    const QPointF from = opening.tokens[token].place;
    const double distance
        = goal.hasEdge() ? distanceFromEdge(field.board, from, goal.edge)
          : goal.site
              ? Box(goal.site->area.bounds().center(), {0, -1}, goal.site->area.bounds().size()).distanceTo(from)
              : 0;
    double turns = field.lastTurn;
    for (const RosterUnit &unit : field.roster) {
        // A carrier may stand a unit's breadth from the token that it takes, and from the place that it brings it to.
        const double pace = std::min(field.tokens[token].pace, unit.pace);
        if (unit.side == goal.role)
            turns = std::min(turns,
                             std::ceil(std::max(0.0, distance - 2 * (unit.box.radius() + field.lengths.touch)) / pace));
    }
    return field.lastTurn - int(turns);
}

/// Any of the goal's tokens will do, so this picks the one that the side can get to first.
std::optional<WatchedPlace> tokensOf(const CommonField &field, const TermsState &opening, const OpeningWays &ways,
                                     int index)
{
    const BattleGoal &goal = field.goals[index];
    std::vector<int> tokens = goal.countedTokens;
    const auto startsCarried = [&](int token) { return opening.tokens[token].carrier != nobody; };
    if (std::ranges::any_of(tokens, startsCarried))
        return std::nullopt;
    std::erase_if(tokens, [&](int token) { return !field.tokens[token].isOpenTo(opening.tokens[token], goal.role); });
    if (tokens.empty())
        return std::nullopt;

    const TokenRules &first = field.tokens[tokens.front()];
    WatchedPlace place{{goal.role, tokens.size() == 1 ? first.title
                                   : first.isPrize    ? Tr::tr("a relic token")
                                                      : Tr::tr("a token")},
                       [&field, &opening, &goal, tokens](const Box &unit) {
                           return std::ranges::any_of(tokens, [&](int token) {
                               return field.tokens[token].isInReach(opening.tokens[token], goal.role, unit);
                           });
                       }};
    for (const int token : tokens) {
        const auto turns = earliestArrival(field, goal, [&](int unit) { return ways.toToken(unit, token); });
        if (turns && (!place.turnsNeeded || turns < place.turnsNeeded))
            place.turnsNeeded = turns;
        place.byTurn = std::max(place.byTurn, lastTurnToFetch(field, opening, goal, token));
    }
    return place;
}

std::optional<WatchedPlace> placeOf(const CommonField &field, const TermsState &opening, const OpeningWays &ways,
                                    int index)
{
    const BattleGoal &goal = field.goals[index];
    if (goal.kind == Goal::Kind::Carry)
        return tokensOf(field, opening, ways, index);
    const bool isAtMarker = goal.targetToken != nobody && opening.tokens[goal.targetToken].isOnGround();
    if (goal.draws || (!goal.site && !isAtMarker && !goal.hasEdge()))
        return std::nullopt;

    const auto wayOf = [&](int unit) { return ways.toGoal(unit, index); };
    return WatchedPlace{
        {goal.role, goal.hasEdge() ? TermNames::edges({goal.edge}) : quoted(goal.targetName),
         std::min(goal.closes, field.lastTurn) - goal.turnsSettled, earliestArrival(field, goal, wayOf)},
        [&field, &opening, &goal](const Box &unit) { return isAt(field, opening, goal, nobody, unit); }};
}

} // namespace

QList<WatchedPlace> watchedPlacesOf(const CommonField &field, const TermsState &opening, const OpeningWays &ways)
{
    QList<WatchedPlace> all;
    for (int index = 0; index < std::ssize(field.goals); ++index) {
        if (std::optional<WatchedPlace> place = placeOf(field, opening, ways, index)) {
            place->goal = field.hasOwnGoals ? field.goals[index].id : QString();
            all << *place;
        }
    }
    return all;
}

QString describeWayOfWinning(const CommonField &field, const Ending &ending)
{
    const auto [winner, reason] = ending.conclusion;
    if (!winner)
        return {};
    if (ending.goal)
        return field.goals[*ending.goal].way;
    if (reason == EndReason::Rout)
        return Tr::tr("by routing the enemy");
    if (reason == EndReason::Losses)
        return Tr::tr("by inflicting the agreed losses");
    if (!ending.isFallback)
        return Tr::tr("on points");
    return field.fallback.goesByLosses    ? Tr::tr("by having lost less")
           : field.fallback.way.isEmpty() ? Tr::tr("by holding out")
                                          : field.fallback.way;
}

} // namespace fyrd
