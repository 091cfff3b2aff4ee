#include "PlaytestNotes.h"

#include <algorithm>

namespace fyrd {

namespace {

constexpr int lastEarlyTurn = 2;

/// How near to \a place the centre of \a unit could be as it comes to the table.
double distanceFromStart(const RosterUnit &unit, QPointF place)
{
    double distance = unit.room ? never : lengthOf(unit.box.centre() - place);
    for (const QRectF &zone : unit.room ? unit.room->zones : QList<QRectF>())
        distance = std::min(distance, Box(zone.center(), {0, -1}, zone.size()).distanceTo(place));
    return distance;
}

} // namespace

PlaytestNotes::PlaytestNotes(const CommonField &field, QList<WatchedPlace> watchedPlaces)
    : m_field(field)
    , m_watchedPlaces(std::move(watchedPlaces))
{
}

void PlaytestNotes::open(const Armies &armies)
{
    m_notes = {};
    m_notes.deeds.resize(armies.size());
    m_notes.goalPlacesReached.resize(m_watchedPlaces.size());
    m_places.clear();
    m_wasMauled = {};
    m_hasBeenFighting = false;
    m_notes.goalsUnopposed = m_wasMet = QList<bool>(m_field.hasOwnGoals ? std::ssize(m_field.goals) : 0);
    for (int unit = 0; unit < armies.size(); ++unit) {
        m_places << std::nullopt;
        if (armies[unit].isOnTable())
            notePlace(unit, armies[unit], 0);
    }
}

/// A side is mauled if it has lost a third of its worth, and twice the share that its enemy has.
void PlaytestNotes::noteTurn(int turn, const Armies &armies)
{
    if (turn != lastEarlyTurn + 1)
        return;
    ByRole<double> lost;
    ByRole<double> worth;
    for (const UnitFacts &unit : armies) {
        lost[unit.side] += unit.costLost;
        worth[unit.side] += unit.cost;
    }
    const auto shareOf = [&](Role side) { return lost[side] / std::max(1.0, worth[side]); };
    for (const Role side : {Role::Attacker, Role::Defender})
        m_wasMauled[side] = shareOf(side) >= std::max(1.0 / 3, 2 * shareOf(opposite(side)));
}

void PlaytestNotes::notePlace(int unit, const UnitFacts &facts, int turn)
{
    const QPointF centre = facts.box.centre();
    m_notes.tracks << WatchedBattle::Track{facts.side, {m_places[unit].value_or(centre), centre}};
    m_places[unit] = centre;
    m_notes.deeds[unit].wasOnTable = true;
    for (qsizetype i = 0; !facts.isFleeing && i < m_watchedPlaces.size(); ++i) {
        const WatchedPlace &watched = m_watchedPlaces.at(i);
        if (watched.side == facts.side && turn <= watched.byTurn && watched.holds(facts.box))
            m_notes.goalPlacesReached[i] = m_notes.deeds[unit].reachedGoalPlace = true;
    }
}

void PlaytestNotes::noteFighting(int unit)
{
    m_hasBeenFighting = m_notes.deeds[unit].fought = true;
}

void PlaytestNotes::noteFall(const UnitFacts &unit, int models, std::span<const int> strikers)
{
    m_notes.falls << WatchedBattle::Fall{unit.side, unit.box.centre(), models};
    for (const int striker : strikers) {
        m_notes.deeds[striker].fought = true;
        m_notes.deeds[striker].slain += models * WatchedBattle::sharesOfModel / int(strikers.size());
    }
}

/// A goal is unopposed if it is met before any fighting, and before any enemy could have got to where it is met.
void PlaytestNotes::noteGoals(const TermsState &state, const Armies &armies)
{
    for (int index = 0; index < m_wasMet.size() && !m_hasBeenFighting; ++index) {
        if (!state.isMet(index) || std::exchange(m_wasMet[index], true))
            continue;
        const BattleGoal &goal = m_field.goals[index];
        QList<QPointF> places;
        for (int unit = 0; unit < armies.size(); ++unit) {
            const Box &box = armies[unit].box;
            const bool isAtIt = goal.hasEdge() ? armies[unit].leftBy
                                                     || distanceFromEdge(m_field.board, box.centre(), goal.edge)
                                                            < box.radius() + m_field.lengths.touch
                                               : occupies(m_field, state, armies, unit, goal);
            if (goal.countsUnit[unit] && m_places[unit] && isAtIt)
                places << *m_places[unit];
        }
        const auto couldInterfere = [&](const RosterUnit &enemy) {
            const int turns = state.turn - (enemy.arrives ? enemy.arrives->turn - 1 : 0) + enemy.headStart;
            const double reach
                = std::max(turns * enemy.pace, (turns - 1) * enemy.pace + enemy.range) + 2 * enemy.box.radius();
            return enemy.side != goal.role && turns > 0 && std::ranges::any_of(places, [&](QPointF place) {
                       return distanceFromStart(enemy, place) <= reach;
                   });
        };
        m_notes.goalsUnopposed[index] = !places.isEmpty() && std::ranges::none_of(m_field.roster, couldInterfere);
    }
}

void PlaytestNotes::noteEnd(const Verdict &verdict)
{
    // Draws are all one ending.
    m_notes.ending = verdict.conclusion.winner ? Ending{verdict.conclusion, verdict.goal, verdict.isFallback}
                                               : Ending{verdict.conclusion};
}

WatchedBattle PlaytestNotes::notesOn(const PlayedBattle &played) const
{
    WatchedBattle notes = m_notes;
    static_cast<PlayedBattle &>(notes) = played;
    if (const std::optional<Role> winner = played.conclusion.winner)
        notes.wasDecidedEarly = played.turns <= lastEarlyTurn || m_wasMauled[opposite(*winner)];
    return notes;
}

} // namespace fyrd
