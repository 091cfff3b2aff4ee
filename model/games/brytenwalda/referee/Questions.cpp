#include "Questions.h"

#include "Chances.h"
#include "Sums.h"
#include "model/base/Tr.h"

namespace fyrd::brytenwalda {

namespace {

QString nameOf(event::Checked::For occasion)
{
    using enum event::Checked::For;
    switch (occasion) {
    case Order: return Tr::tr("to obey the order");
    case Nerve: return Tr::tr("to face greater numbers");
    case Pinning: return Tr::tr("not to be pinned");
    case Linking: return Tr::tr("to join the shot");
    case Impetuosity: return Tr::tr("to resist the urge to charge");
    case Wading: return Tr::tr("to wade the river");
    case Morale: return Tr::tr("to hold");
    case Restraint: return Tr::tr("to let the enemy go");
    }
    return {};
}

QString nameOf(Reaction reaction)
{
    switch (reaction) {
    case Reaction::Stand: return Tr::tr("Stand", "a reaction");
    case Reaction::Flee: return Tr::tr("Flee", "a reaction");
    case Reaction::Shoot: return Tr::tr("Stand and Shoot");
    case Reaction::ShootAndFlee: return Tr::tr("Shoot and Flee");
    }
    return {};
}

/// What to roll, and the article that says why.
std::pair<QString, QString> callOf(const DiceRequest &dice)
{
    const QString figure = QString::number(dice.figure);
    using enum DiceRequest::For;
    switch (dice.purpose) {
    case Check: return {Tr::tr("a die, %1 or less %2").arg(figure, nameOf(dice.occasion)), articleOn(dice.occasion)};
    case Defence:
        return {Tr::tr("%n Defence check(s), failed on more than %1", nullptr, dice.count).arg(figure), "casualties"};
    case Drowning: return {Tr::tr("a die for how many drown"), "rivers"};
    case Initiative: return {Tr::tr("a die for the initiative"), "turn-sequence"};
    case Shot: return {Tr::tr("a die for the shot, added to %1").arg(figure), "shooting"};
    case Shelter: return {Tr::tr("a die against the shot, added to %1").arg(figure), "shooting"};
    case Melee: return {Tr::tr("a die for the melee, added to %1").arg(figure), "melee"};
    case Chieftain: return {Tr::tr("the chieftain's D2, added to %1").arg(figure), "heroes"};
    case Pursuit: return {Tr::tr("a die, %1 or less to run the enemy down").arg(figure), "fleeing"};
    case Arrival: return {Tr::tr("a die, %1 or more to arrive").arg(figure), "reserves"};
    case Lot: return {Tr::tr("a die for who comes first, the higher the better"), "reserves"};
    case Task: return {Tr::tr("a die, %1 or more to do the task").arg(figure), "goals"};
    case ExtraTurn: return {Tr::tr("a die, %1 or more for one more turn").arg(figure), "goals"};
    case Search: return {Tr::tr("a die, %1 or more to find the relic").arg(figure), "relic-raiders"};
    }
    return {};
}

/// The commands of a side take turns: the go is for the one with the greatest share of its units still to act.
QString commandAsked(const Battlefield &field, const BattleState &state, const PendingQuestion &pending)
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
    const BattleState::Few<int> waiting
        = pending.what == PendingQuestion::For::Action ? state.waitingUnits() : BattleState::Few<int>();
    return waiting.isEmpty() ? QString() : field.roster[std::ranges::max(waiting, {}, shareWaiting)].command;
}

} // namespace

Question questionOf(const RefereedBattle &battle, const BattleState &state, const PendingQuestion &pending)
{
    const QString who = pending.unit == nobody ? battle.field().sideNames[pending.side] : battle.titleOf(pending.unit);
    const auto ask = [&](Question::Kind kind, const QString &text, const QString &article) {
        return Question{.kind = kind,
                        .side = pending.side,
                        .unit = battle.idOf(pending.unit),
                        .text = text,
                        .article = article,
                        .command = commandAsked(battle.field(), state, pending)};
    };
    const auto either = [&](const QString &text, const QString &article, const QString &yes, const QString &no) {
        Question question = ask(Question::Kind::Choice, text, article);
        question.options = {{consentIds(true), yes}, {consentIds(false), no}};
        question.isMinor = pending.what != PendingQuestion::For::Seizing
                           && pending.what != PendingQuestion::For::Leaving
                           && pending.what != PendingQuestion::For::Taking;
        return question;
    };

    switch (pending.what) {
    case PendingQuestion::For::Nothing: break;
    case PendingQuestion::For::Action:
        if (const auto begun = std::ranges::find_if(
                state.records, [](const UnitRecord &record) { return record.hasBegun && !record.activated; });
            begun != state.records.end()) {
            const int unit = int(begun - state.records.begin());
            Question question = ask(Question::Kind::Order,
                                    Tr::tr("%1: go on with its activation.").arg(battle.titleOf(unit)), "tokens");
            question.unit = battle.idOf(unit);
            return question;
        }
        return ask(Question::Kind::Order, Tr::tr("%1: activate a unit.").arg(who), "turn-sequence");
    case PendingQuestion::For::Raid:
        return ask(Question::Kind::Order, Tr::tr("%1: take the Raiders' free march, or stand.").arg(who), "glory");
    case PendingQuestion::For::Place: {
        Question question
            = state.turn == 0 ? ask(Question::Kind::Place, Tr::tr("%1: choose where to deploy.").arg(who), {})
                              : ask(Question::Kind::Place, Tr::tr("%1: choose where to arrive.").arg(who), "reserves");
        for (const Box &place : pending.places)
            question.spots << place.centre();
        return question;
    }
    case PendingQuestion::For::Reaction: {
        Question question = ask(Question::Kind::Choice,
                                Tr::tr("%1: react to the charge of %2.").arg(who, battle.titleOf(pending.charger)),
                                "charge-reactions");
        const Formation &charger = state.units[pending.charger];
        question.threat
            = QLineF(charger.centre(),
                     chargeMove(battle.field().positionOf(state), charger, state.units[pending.unit]).to.centre());
        for (const Reaction reaction : {Reaction::Stand, Reaction::Shoot, Reaction::Flee, Reaction::ShootAndFlee}) {
            if (!objectionToReaction(state.units[pending.unit], reaction))
                question.options << Question::Option{
                    reactionIds(reaction), nameOf(reaction),
                    oddsOfReaction(battle.field(), state, pending.charger, pending.unit, reaction)};
        }
        return question;
    }
    case PendingQuestion::For::Seizing:
        return either(Tr::tr("%1: spend Relentless, and take the initiative?").arg(who), "glory", Tr::tr("Seize It"),
                      Tr::tr("Roll for It"));
    case PendingQuestion::For::ChargingOn:
        return either(Tr::tr("%1: the enemy has got away. How far does the charge go?").arg(who), "charge-reactions",
                      Tr::tr("All the Way"), Tr::tr("Half Way"));
    case PendingQuestion::For::Rerolling:
        return either(Tr::tr("%1: the scholar may roll that %2 again.").arg(who, QString::number(pending.face)),
                      "heroes", Tr::tr("Roll Again"), Tr::tr("Keep It"));
    case PendingQuestion::For::Pursuing:
        return either(Tr::tr("%1: pursue the beaten enemy?").arg(who), "fleeing", Tr::tr("Pursue"),
                      Tr::tr("Try to Hold Back"));
    case PendingQuestion::For::Leaving:
        return either(Tr::tr("%1: leave the table by the %2 edge?").arg(who, nameOf(pending.edge).toLower()), "goals",
                      Tr::tr("Leave"), Tr::tr("Stay"));
    case PendingQuestion::For::Taking:
        return either(Tr::tr("%1: take %2?").arg(who, battle.field().tokens[pending.token].title), "tokens",
                      Tr::tr("Take It"), Tr::tr("Leave It"));
    case PendingQuestion::For::Dice: {
        const auto [call, article] = callOf(pending.dice);
        Question question
            = ask(Question::Kind::Dice,
                  (pending.dice.isReroll ? Tr::tr("%1: re-roll %2.") : Tr::tr("%1: roll %2.")).arg(who, call), article);
        question.dice = pending.dice.count;
        question.faces = pending.dice.faces();
        question.takesFailures = pending.dice.purpose == DiceRequest::For::Defence && pending.dice.count > 1;
        return question;
    }
    }
    return {};
}

} // namespace fyrd::brytenwalda
