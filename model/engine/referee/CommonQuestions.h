#pragma once

#include "CommonScript.h"

namespace fyrd {

// What an engine asks, in words.

/// The commands of a side take turns: the go is for the one with the greatest share of its units still to act.
template<typename State>
QString commandAsked(const CommonField &field, const State &state, const PendingQuestion &pending)
{
    if (pending.unit != nobody)
        return field.roster[pending.unit].command;

    const auto shareWaiting = [&](int member) {
        double all = 0;
        double waiting = 0;
        for (int unit = 0; unit < state.count(); ++unit) {
            if (state.units[unit].side == pending.side && state.units[unit].command == state.units[member].command) {
                all += state.units[unit].isOnTable();
                waiting += state.isWaiting(unit);
            }
        }
        return waiting / all;
    };
    const Few<int> waiting = pending.what == PendingQuestion::For::Action ? state.waitingUnits() : Few<int>();
    return waiting.isEmpty() ? QString() : field.roster[std::ranges::max(waiting, {}, shareWaiting)].command;
}

/// The title of the unit that is asked, or else the name of its side.
QString whoIsAsked(const CommonRefereedBattle &battle, const PendingQuestion &pending);

/// Makes \a question one of yes or no.
void askEither(Question &question, const QString &text, const QString &article, const QString &yes, const QString &no);

/// Makes \a question one for dice. The \a call says what to roll.
void askForDice(Question &question, const QString &who, const QString &call, const QString &article);

/// Fills in \a question, unless it is one of the game's own. The unit that is \a midway must go on with its activation.
void askAboutTerms(Question &question, const CommonRefereedBattle &battle, const PendingQuestion &pending, int turn,
                   int midway);

/// Of one of the game's own questions, this says only who is asked.
template<typename State>
Question commonQuestionOf(const CommonRefereedBattle &battle, const State &state, const PendingQuestion &pending)
{
    if (pending.what == PendingQuestion::For::Nothing)
        return {};
    Question question{.side = pending.side,
                      .unit = battle.idOf(pending.unit),
                      .command = commandAsked(battle.field(), state, pending)};
    const auto midway = std::ranges::find_if(
        state.records, [](const CommonRecord &record) { return record.hasBegun && !record.activated; });
    askAboutTerms(question, battle, pending, state.turn,
                  midway == state.records.end() ? nobody : int(midway - state.records.begin()));
    return question;
}

/// Why \a reply doesn't answer \a question. Whether an order or an amendment is legal is the game's to say.
Result<> checkReply(const Question &question, const Reply &reply, bool takesAmendments);

} // namespace fyrd
