#pragma once

#include "CommonRefereedBattle.h"
#include "model/base/Tr.h"
#include "model/engine/play/Events.h"

#include <algorithm>

namespace fyrd {

// What the players may change in a battle of any game. The rules don't bind them, but the state stays one that the
// engine can play.

// The ids of the switches that every game has.
inline constexpr auto activatedSwitch = "activated";
inline constexpr auto carryingSwitch = "carrying";

/// The nearest token that \a unit could be handed, of those that its side knows; or nobody.
template<typename State>
int nearestToken(const BattleTerms &field, const State &state, int unit)
{
    int nearest = nobody;
    double least = never;
    for (int index = 0; index < state.tokens.size(); ++index) {
        const Token &token = state.tokens[index];
        const double distance = state.units[unit].box.distanceTo(state.placeOf(token));
        if (field.tokens[index].isPortable() && state.isOnTable(token) && !token.hiddenFrom[state.units[unit].side]
            && distance < least)
            std::tie(least, nearest) = std::pair(distance, index);
    }
    return nearest;
}

/// A token that is yet to be searched turns out to be the one that matters.
template<typename Play>
void takeNearestToken(Play &play, int unit)
{
    Token &nearest = play.state.tokens[nearestToken(play.field, play.state, unit)];
    const Token before = nearest;
    for (Token &token : play.state.tokens) {
        if (before.status == Token::Status::Unsearched && token.status == before.status)
            token.remove();
    }
    nearest.giveTo(unit);
    if (before.carrier != nobody)
        play.readEffects(before.carrier);
}

/// The \a unit must be on the table.
template<typename State>
QList<UnitSwitch> commonSwitchesOf(const BattleTerms &field, const State &state, int unit)
{
    QList<UnitSwitch> switches{{activatedSwitch, Tr::tr("Activated"), "turn-sequence", state.records[unit].activated}};
    if (nearestToken(field, state, unit) != nobody)
        switches << UnitSwitch{carryingSwitch, Tr::tr("Carrying"), "tokens", state.tokenOf(unit) != nobody};
    return switches;
}

/// The \a switches are those of the amendment's unit.
Result<> checkAmendment(const CommonRefereedBattle &battle, const TermsState &state, const Amendment &amendment,
                        const QList<UnitSwitch> &switches);

/// Plays an amendment that has passed checkAmendment(). If it is to a unit, \a amendUnit makes the changes that aren't
/// common: to its models, its place and the game's own switches.
template<typename Play, typename AmendUnit>
void amendWith(Play &play, const Amendment &amendment, const AmendUnit &amendUnit)
{
    const int unit = play.field.indexOf(amendment.item);
    if (unit == nobody) {
        Token &token = play.state.tokens[idsOf(play.field.tokens).indexOf(amendment.item)];
        token.place = *amendment.centre;
        if (token.status == Token::Status::Indoors)
            token.status = Token::Status::Loose;
    } else {
        CommonRecord &record = play.state.records[unit];
        if (amendment.centre && record.modelsAway > 0) {
            if (std::exchange(record.leftBy, std::nullopt))
                play.state.units[unit].models = std::exchange(record.modelsAway, 0);
            else
                play.state.units[unit].arrive(std::exchange(record.modelsAway, 0));
        }
        amendUnit(unit);
        // A unit that turns out to have been wiped out has not got away.
        if (record.modelsAway == 0)
            record.leftBy.reset();
        if (amendment.flipped == activatedSwitch)
            record.activated = !record.activated;
        if (amendment.flipped == carryingSwitch)
            play.state.tokenOf(unit) != nobody ? play.dropToken(unit) : takeNearestToken(play, unit);
        play.readEffects(unit);
    }
    // A set-up's goals all end the battle, so they are judged afresh.
    for (int goal = 0; !play.field.hasOwnGoals && goal < play.state.goals.size(); ++goal)
        play.state.goals[goal] = {};
    for (int carrier = 0; !play.field.hasOwnGoals && carrier < play.state.count(); ++carrier)
        deliverToken(play.field, play.state, carrier, play.state.units[carrier].box);
    play.tell(events::Overruled{events::Overruled::To::Amend, unit});
}

} // namespace fyrd
