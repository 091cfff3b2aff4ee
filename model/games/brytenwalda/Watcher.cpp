#include "PlaytestObserver.h"

#include "model/games/brytenwalda/battle/Victory.h"
#include "model/games/brytenwalda/commanders/WinningChance.h"
#include "model/games/brytenwalda/rules/Command.h"

#include <algorithm>

namespace fyrd::brytenwalda {

namespace {

constexpr int lastEarlyTurn = 2;

WatchedBattle::Hindrance hindranceOf(const Staff &staff, const BattleState &state, int unit)
{
    using enum WatchedBattle::Hindrance;
    const Formation &self = state.units[unit];
    const Position position = staff.field.positionOf(state);
    if (const Formation *enemy = position.nearestEnemy(self);
        enemy && staff.routes.toPoint(self, enemy->centre()).isBarredFrom(self.centre()))
        return Terrain;
    return objectionToCommand(leaderOf(position, self), self, false) ? LackOfOrders : None;
}

/// How near to \a place the centre of \a unit could be as it comes to the table.
double distanceFromStart(const RosterUnit &unit, QPointF place)
{
    double distance = unit.room ? never : lengthOf(unit.fresh.centre() - place);
    for (const QRectF &zone : unit.room ? unit.room->zones : QList<QRectF>())
        distance = std::min(distance, Box(zone.center(), {0, -1}, zone.size()).distanceTo(place));
    return distance;
}

} // namespace

PlaytestObserver::PlaytestObserver(Staff &judge, QList<WatchedPlace> watchedPlaces)
    : m_field(judge.field)
    , m_judge(judge)
    , m_watchedPlaces(std::move(watchedPlaces))
{
}

void PlaytestObserver::open(const BattleState &state)
{
    m_notes = {};
    m_notes.deeds.resize(state.count());
    m_notes.goalPlacesReached.resize(m_watchedPlaces.size());
    m_places.clear();
    m_strikers = {};
    m_linked.clear();
    m_wasMauled = {};
    m_hasBeenFighting = false;
    m_notes.goalsUnopposed = m_wasMet = QList<bool>(m_field.hasOwnGoals ? state.goals.size() : 0);

    for (int unit = 0; unit < state.count(); ++unit) {
        m_places << std::nullopt;
        if (state.units[unit].isOnTable())
            notePlace(unit, state);
    }
}

void PlaytestObserver::record(const event::Any &event, const BattleState &state)
{
    std::visit([&](const auto &each) { note(each, state); }, event);
    noteGoals(state);
}

WatchedBattle PlaytestObserver::notesOn(const PlayedBattle &played) const
{
    WatchedBattle notes = m_notes;
    static_cast<PlayedBattle &>(notes) = played;
    if (const std::optional<Role> winner = played.conclusion.winner)
        notes.wasDecidedEarly = played.turns <= lastEarlyTurn || m_wasMauled[opposite(*winner)];
    return notes;
}

/// A side is mauled if it has lost a third of its worth, and twice the share that its enemy has.
void PlaytestObserver::note(const event::TurnBegan &, const BattleState &state)
{
    if (m_notesChances)
        m_notes.chances << winningChance(m_judge, state);
    if (state.turn != lastEarlyTurn + 1)
        return;
    const ByRole<int> lost = lossesOf(m_field, state);
    const ByRole<int> worth = m_field.worth(state);
    const auto shareOf = [&](Role side) { return double(lost[side]) / std::max(1, worth[side]); };
    for (const Role side : {Role::Attacker, Role::Defender})
        m_wasMauled[side] = shareOf(side) >= std::max(1.0 / 3, 2 * shareOf(opposite(side)));
}

void PlaytestObserver::note(const event::Activated &event, const BattleState &)
{
    m_linked.clear();
    m_strikers[m_field.roster[event.unit].side] = {event.unit};
}

void PlaytestObserver::note(const event::Checked &event, const BattleState &)
{
    if (event.occasion == event::Checked::For::Impetuosity)
        m_strikers[m_field.roster[event.unit].side] = {event.unit};
    if (event.occasion == event::Checked::For::Linking && event.outcome != event::Checked::Outcome::Failed)
        m_linked << event.unit;
}

void PlaytestObserver::note(const event::Moved &event, const BattleState &state)
{
    notePlace(event.unit, state);
}

void PlaytestObserver::note(const event::Reacted &event, const BattleState &)
{
    m_strikers[m_field.roster[event.target].side] = {event.target};
}

void PlaytestObserver::note(const event::ShotAt &event, const BattleState &)
{
    m_hasBeenFighting = m_notes.deeds[event.target].wasShotAt = true;
    Few &shooters = m_strikers[m_field.roster[event.unit].side];
    shooters = std::exchange(m_linked, {});
    shooters << event.unit;
    for (const int unit : std::as_const(shooters))
        m_notes.deeds[unit].fought = true;
}

void PlaytestObserver::note(const event::Fought &event, const BattleState &state)
{
    m_hasBeenFighting = true;
    m_strikers = state.meleeOf(event.unit);
    for (const Role side : {Role::Attacker, Role::Defender}) {
        for (const int unit : std::as_const(m_strikers[side]))
            m_notes.deeds[unit].fought = true;
    }
}

void PlaytestObserver::note(const event::Lost &event, const BattleState &state)
{
    using enum event::Lost::To;
    const Formation &unit = state.units[event.unit];
    if (event.models == 0)
        return;
    if (event.cause != Flight)
        m_notes.falls << WatchedBattle::Fall{unit.side, unit.centre(), event.models};
    if (event.cause != Blows && event.cause != Pursuit)
        return;
    // Only the lead of a side pursues.
    const Few &strikers = m_strikers[opposite(unit.side)];
    const int sharers = event.cause == Pursuit ? std::min(1, int(strikers.size())) : int(strikers.size());
    for (int i = 0; i < sharers; ++i) {
        WatchedBattle::Deeds &deeds = m_notes.deeds[strikers[i]];
        deeds.fought = true;
        deeds.slain += event.models * WatchedBattle::sharesOfModel / sharers;
    }
}

void PlaytestObserver::note(const event::Delayed &event, const BattleState &)
{
    m_notes.deeds[event.unit].foundNoRoom |= event.by == event::Delayed::By::LackOfRoom;
}

void PlaytestObserver::note(const event::Ended &event, const BattleState &state)
{
    for (int unit = 0; unit < state.count(); ++unit) {
        if (WatchedBattle::Deeds &deeds = m_notes.deeds[unit];
            state.units[unit].isOnTable() && !deeds.fought && !deeds.reachedGoalPlace)
            deeds.hindrance = hindranceOf(m_judge, state, unit);
    }
    // Draws are all one ending.
    m_notes.ending
        = event.conclusion.winner ? Ending{event.conclusion, event.goal, event.isFallback} : Ending{event.conclusion};
}

void PlaytestObserver::notePlace(int unit, const BattleState &state)
{
    const Formation &self = state.units[unit];
    m_notes.tracks << WatchedBattle::Track{self.side, {m_places[unit].value_or(self.centre()), self.centre()}};
    m_places[unit] = self.centre();
    m_notes.deeds[unit].wasOnTable = true;
    for (qsizetype i = 0; i < m_watchedPlaces.size(); ++i) {
        const WatchedPlace &watched = m_watchedPlaces.at(i);
        if (watched.side == self.side && state.turn <= watched.byTurn && watched.holds(self))
            m_notes.goalPlacesReached[i] = m_notes.deeds[unit].reachedGoalPlace = true;
    }
}

/// A goal is unopposed if it is met before any fighting, and before any enemy could have got to where it is met.
void PlaytestObserver::noteGoals(const BattleState &state)
{
    for (int index = 0; index < m_wasMet.size() && !m_hasBeenFighting; ++index) {
        if (!state.isMet(index) || std::exchange(m_wasMet[index], true))
            continue;
        const BattleGoal &goal = m_field.goals[index];
        QList<QPointF> places;
        for (int unit = 0; unit < state.count(); ++unit) {
            const bool isAtIt = goal.hasEdge()
                                    ? state.records[unit].leftBy
                                          || distanceFromEdge(m_field.board, state.units[unit].centre(), goal.edge)
                                                 < state.units[unit].box.radius() + touchingGap
                                    : occupies(m_field, state, unit, goal);
            if (goal.countsUnit[unit] && m_places[unit] && isAtIt)
                places << *m_places[unit];
        }
        const auto couldInterfere = [&](const RosterUnit &enemy) {
            const int turns = state.turn - (enemy.arrives ? enemy.arrives->turn - 1 : 0) + enemy.raids;
            const double reach = std::max(turns * enemy.fresh.profile.doubleMove(),
                                          (turns - 1) * enemy.fresh.profile.doubleMove() + enemy.fresh.profile.range())
                                 + 2 * enemy.fresh.box.radius();
            return enemy.side != goal.role && turns > 0 && std::ranges::any_of(places, [&](QPointF place) {
                       return distanceFromStart(enemy, place) <= reach;
                   });
        };
        m_notes.goalsUnopposed[index] = !places.isEmpty() && std::ranges::none_of(m_field.roster, couldInterfere);
    }
}

} // namespace fyrd::brytenwalda
