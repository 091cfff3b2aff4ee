#pragma once

#include "CommonPlay.h"
#include "Places.h"

namespace fyrd {

// How units come onto the table.

template<typename Play>
std::vector<Box> placesFor(const Play &play, int unit)
{
    return placesIn(play.field, armiesOf(play.field, play.state), unit, *play.field.roster[unit].room);
}

/// A unit with no room in its zone takes the nearest legal place, and one with no room on the whole board is lost.
template<typename Play>
void deployUnit(Play &play, int unit)
{
    const RosterUnit &listed = play.field.roster[unit];
    auto &self = play.state.units[unit];
    self.models = listed.models;
    std::vector<Box> places = placesFor(play, unit);
    if (places.empty())
        places = placesNear(play.field, armiesOf(play.field, play.state), unit, *listed.room);
    if (!places.empty()) {
        self.box = play.commanderOf(unit).deploy(play.state, unit, places);
        return;
    }
    self.models = 0;
    if (const int token = play.state.tokenOf(unit); token != nobody)
        play.state.tokens[token].dropAt(play.state.tokens[token].place);
}

/// Has the commanders place every unit that the scenario leaves undeployed, in the order of their \a rank.
template<typename Play, typename Rank>
void deployArmies(Play &play, const Rank &rank)
{
    Few<int> waiting;
    for (int unit = 0; unit < play.state.count(); ++unit) {
        if (play.field.roster[unit].room && !play.field.roster[unit].arrives && !play.state.units[unit].isOnTable())
            waiting << unit;
    }
    std::ranges::stable_sort(waiting, {}, rank);
    for (const int unit : waiting)
        deployUnit(play, unit);
    if (play.observer)
        play.observer->open(play.state);
}

/// Rolls for the reserve, if its time has come.
template<typename Play>
bool isReadyToArrive(Play &play, int unit)
{
    const RosterUnit &listed = play.field.roster[unit];
    CommonRecord &record = play.state.records[unit];
    if (!record.isAwaited() || !listed.due.isDue(play.state))
        return false;
    if (std::exchange(record.isArriving, false) || listed.arrives->isCertain()
        || play.succeeds({TermsRoll::For::Arrival, unit, listed.arrives->on}))
        return true;
    play.tell(events::Delayed{unit, events::Delayed::By::TheDie});
    return false;
}

template<typename Play>
void bringOnReserve(Play &play, int unit)
{
    const std::vector<Box> places = placesFor(play, unit);
    if (places.empty())
        return play.tell(events::Delayed{unit, events::Delayed::By::LackOfRoom});
    auto &self = play.state.units[unit];
    self.arrive(std::exchange(play.state.records[unit].modelsAway, 0));
    self.box = play.commanderOf(unit).deploy(play.state, unit, places);
    play.readEffects(unit);
    play.tell(events::Moved{unit, MoveKind::Arrive});
}

/// Runs at the start of a turn. A unit with no room tries again in the next.
template<typename Play>
void bringOnReserves(Play &play)
{
    ByRole<QList<int>> queues;
    for (int unit = 0; unit < play.state.count(); ++unit) {
        if (!isReadyToArrive(play, unit))
            continue;
        // A unit that has no room takes no part in the draw.
        const RosterUnit &listed = play.field.roster[unit];
        if (const Role side = listed.side; play.field.arrivalsPerTurn[side] > 0 && !placesFor(play, unit).empty())
            queues[side] << unit;
        else
            bringOnReserve(play, unit);
    }

    for (const Role side : {Role::Attacker, Role::Defender}) {
        const QList<int> drawn = drawLots(queues[side], play.field.arrivalsPerTurn[side],
                                          [&](int unit) { return play.rollFor({TermsRoll::For::Lot, unit}); });
        for (const int unit : std::as_const(queues[side])) {
            if (drawn.contains(unit))
                bringOnReserve(play, unit);
            else
                play.tell(events::Delayed{unit, events::Delayed::By::TheLot});
        }
    }
}

} // namespace fyrd
