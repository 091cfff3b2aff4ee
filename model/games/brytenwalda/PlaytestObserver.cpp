#include "PlaytestObserver.h"

#include "model/games/brytenwalda/battle/Victory.h"

namespace fyrd::brytenwalda {

namespace {

constexpr int lastEarlyTurn = 2;

} // namespace

PlaytestObserver::PlaytestObserver(const Battlefield &field, QList<WatchedPlace> watchedPlaces)
    : m_field(field)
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

    for (int unit = 0; unit < state.count(); ++unit) {
        m_places << std::nullopt;
        if (state.units[unit].isOnTable())
            notePlace(unit, state);
    }
}

void PlaytestObserver::record(const event::Any &event, const BattleState &state)
{
    std::visit([&](const auto &each) { note(each, state); }, event);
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
    Few &shooters = m_strikers[m_field.roster[event.unit].side];
    shooters = std::exchange(m_linked, {});
    shooters << event.unit;
    for (const int unit : std::as_const(shooters))
        m_notes.deeds[unit].fought = true;
}

void PlaytestObserver::note(const event::Fought &event, const BattleState &state)
{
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

void PlaytestObserver::note(const event::Ended &event, const BattleState &)
{
    // Draws are all one ending.
    m_notes.ending
        = event.conclusion.winner ? Ending{event.conclusion, event.goal, event.isFallback} : Ending{event.conclusion};
}

void PlaytestObserver::notePlace(int unit, const BattleState &state)
{
    const Formation &self = state.units[unit];
    m_notes.tracks << WatchedBattle::Track{self.side, {m_places[unit].value_or(self.centre()), self.centre()}};
    m_places[unit] = self.centre();
    for (qsizetype i = 0; i < m_watchedPlaces.size(); ++i) {
        const WatchedPlace &watched = m_watchedPlaces.at(i);
        if (watched.side == self.side && state.turn <= watched.byTurn && watched.holds(self))
            m_notes.goalPlacesReached[i] = m_notes.deeds[unit].reachedGoalPlace = true;
    }
}

} // namespace fyrd::brytenwalda
