#pragma once

#include "Deeds.h"
#include "Secrets.h"

namespace fyrd {

// How an activation, a turn and a battle end. The game supplies verdictNow(), which is empty unless the battle has just
// been decided.

template<typename Play>
void conclude(Play &play, const std::optional<Verdict> &verdict)
{
    play.state.conclusion = verdict ? std::optional(verdict->conclusion) : std::nullopt;
    if (verdict)
        play.tell(events::Ended{*verdict});
}

template<typename Play>
void endActivation(Play &play)
{
    revealTokens(play);
    handleTokens(play);
    noteGoals(play, ScoringTime::Activation);
    conclude(play, verdictNow(play.field, play.state));
}

/// Rolls for one more turn, if the scenario has that.
template<typename Play>
bool isLastTurn(Play &play)
{
    const int needed = play.field.extraTurnOn;
    if (play.state.turn != play.field.lastTurn || needed == 0)
        return play.state.turn >= play.field.lastTurn;
    const bool goesOn = play.succeeds({TermsRoll::For::ExtraTurn, nobody, needed});
    play.tell(events::Prolonged{goesOn});
    return !goesOn;
}

template<typename Play>
void endTurn(Play &play)
{
    const bool isLast = isLastTurn(play);
    noteGoals(play, isLast ? ScoringTime::EndOfLastTurn : ScoringTime::EndOfTurn);
    conclude(play, isLast ? finalVerdict(play.field, play.state, armiesOf(play.field, play.state))
                          : verdictOfGoals(play.field, play.state));
}

/// Ends the battle, as if its last turn were over.
template<typename Play>
void callOff(Play &play)
{
    conclude(play, verdictAsItStands(play.field, play.state, armiesOf(play.field, play.state)));
}

} // namespace fyrd
