#include "Questions.h"

#include "Chances.h"
#include "Sums.h"
#include "model/base/Tr.h"
#include "model/engine/referee/CommonQuestions.h"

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
    }
    return {};
}

} // namespace

Question questionOf(const RefereedBattle &battle, const ScriptResult &now)
{
    const BattleState &state = now.state;
    const int unit = now.pending.unit;
    const OwnQuestion &own = now.own;
    const QString who = whoIsAsked(battle, now.pending);
    Question question = commonQuestionOf(battle, state, now.pending);
    const auto ask = [&](Question::Kind kind, const QString &text, const QString &article) {
        std::tie(question.kind, question.text, question.article) = std::tuple(kind, text, article);
    };

    using For = OwnQuestion::For;
    question.isMinor = own.what == For::ChargingOn || own.what == For::Rerolling || own.what == For::Pursuing;
    switch (own.what) {
    case For::Nothing: break;
    case For::Raid:
        ask(Question::Kind::Order, Tr::tr("%1: take the Raiders' free march, or stand.").arg(who), "glory");
        break;
    case For::Reaction: {
        ask(Question::Kind::Choice, Tr::tr("%1: react to the charge of %2.").arg(who, battle.titleOf(own.charger)),
            "charge-reactions");
        const Formation &charger = state.units[own.charger];
        question.threat = QLineF(charger.centre(),
                                 chargeMove(battle.field().positionOf(state), charger, state.units[unit]).to.centre());
        for (const Reaction reaction : {Reaction::Stand, Reaction::Shoot, Reaction::Flee, Reaction::ShootAndFlee}) {
            if (!objectionToReaction(state.units[unit], reaction))
                question.options << Question::Option{
                    reactionIds(reaction), nameOf(reaction),
                    oddsOfReaction(battle.field(), state, own.charger, unit, reaction)};
        }
        break;
    }
    case For::Seizing:
        askEither(question, Tr::tr("%1: spend Relentless, and take the initiative?").arg(who), "glory",
                  Tr::tr("Seize It"), Tr::tr("Roll for It"));
        break;
    case For::ChargingOn:
        askEither(question, Tr::tr("%1: the enemy has got away. How far does the charge go?").arg(who),
                  "charge-reactions", Tr::tr("All the Way"), Tr::tr("Half Way"));
        break;
    case For::Rerolling:
        askEither(question, Tr::tr("%1: the scholar may roll that %2 again.").arg(who, QString::number(own.face)),
                  "heroes", Tr::tr("Roll Again"), Tr::tr("Keep It"));
        break;
    case For::Pursuing:
        askEither(question, Tr::tr("%1: pursue the beaten enemy?").arg(who), "fleeing", Tr::tr("Pursue"),
                  Tr::tr("Try to Hold Back"));
        break;
    case For::Dice: {
        const auto [call, article] = callOf(own.dice);
        askForDice(question, who, call, article);
        if (own.dice.isReroll)
            question.text = Tr::tr("%1: re-roll %2.").arg(who, call);
        question.dice = own.dice.count;
        question.faces = own.dice.faces();
        question.takesFailures = own.dice.purpose == DiceRequest::For::Defence && own.dice.count > 1;
    }
    }
    return question;
}

} // namespace fyrd::brytenwalda
