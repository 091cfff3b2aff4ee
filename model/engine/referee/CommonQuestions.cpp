#include "CommonQuestions.h"

#include "model/base/Tr.h"

#include <algorithm>

namespace fyrd {

namespace {

/// What to roll, and the article that says why.
std::pair<QString, QString> callOf(const TermsRoll &roll)
{
    const QString figure = QString::number(roll.needed);
    using enum TermsRoll::For;
    switch (roll.purpose) {
    case Arrival: return {Tr::tr("a die, %1 or more to arrive").arg(figure), "reserves"};
    case Lot: return {Tr::tr("a die for who comes first, the higher the better"), "reserves"};
    case Task: return {Tr::tr("a die, %1 or more to do the task").arg(figure), "goals"};
    case ExtraTurn: return {Tr::tr("a die, %1 or more for one more turn").arg(figure), "goals"};
    case Search: return {Tr::tr("a die, %1 or more to find the relic").arg(figure), "relic-raiders"};
    }
    return {};
}

Result<> checkDice(const Question &question, const Rolled &rolled)
{
    if (rolled.faces.size() != question.dice)
        return failure(Tr::tr("That takes %n die(s).", nullptr, question.dice));
    if (std::ranges::any_of(rolled.faces, [&](int face) { return face < 1 || face > question.faces; }))
        return failure(Tr::tr("That die shows from 1 to %1.").arg(question.faces));
    return {};
}

/// A count may be more than the unit can lose.
Result<> checkResult(const Question &question, int value)
{
    if (question.results->exactly(question.resultNames.isEmpty() ? std::min(value, question.results->max()) : value)
        > 0)
        return {};
    return failure(Tr::tr("The game's dice can't give that here."));
}

} // namespace

QString whoIsAsked(const CommonRefereedBattle &battle, const PendingQuestion &pending)
{
    return pending.unit == nobody ? battle.field().sideNames[pending.side] : battle.titleOf(pending.unit);
}

void askEither(Question &question, const QString &text, const QString &article, const QString &yes, const QString &no)
{
    question.kind = Question::Kind::Choice;
    question.text = text;
    question.article = article;
    question.options = {{consentIds(true), yes}, {consentIds(false), no}};
}

void askForDice(Question &question, const QString &who, const QString &call, const QString &article)
{
    question.kind = Question::Kind::Dice;
    question.text = Tr::tr("%1: roll %2.").arg(who, call);
    question.article = article;
    question.dice = 1;
}

void askAboutTerms(Question &question, const CommonRefereedBattle &battle, const PendingQuestion &pending, int turn,
                   int midway)
{
    const QString who = whoIsAsked(battle, pending);
    switch (pending.what) {
    case PendingQuestion::For::Nothing:
    case PendingQuestion::For::Own: break;
    case PendingQuestion::For::Action:
        question.kind = Question::Kind::Order;
        question.unit = battle.idOf(midway);
        question.text = midway == nobody ? Tr::tr("%1: activate a unit.").arg(who)
                                         : Tr::tr("%1: go on with its activation.").arg(battle.titleOf(midway));
        question.article = midway == nobody ? "turn-sequence" : "tokens";
        break;
    case PendingQuestion::For::Place:
        question.kind = Question::Kind::Place;
        question.text
            = (turn == 0 ? Tr::tr("%1: choose where to deploy.") : Tr::tr("%1: choose where to arrive.")).arg(who);
        question.article = turn == 0 ? "" : "reserves";
        for (const Box &place : pending.places)
            question.spots << place.centre();
        break;
    case PendingQuestion::For::Leaving:
        return askEither(question,
                         Tr::tr("%1: leave the table by the %2 edge?").arg(who, nameOf(pending.edge).toLower()),
                         "goals", Tr::tr("Leave"), Tr::tr("Stay"));
    case PendingQuestion::For::Taking:
        return askEither(question, Tr::tr("%1: take %2?").arg(who, battle.field().tokens[pending.token].title),
                         "tokens", Tr::tr("Take It"), Tr::tr("Leave It"));
    case PendingQuestion::For::TermsDice: {
        const auto [call, article] = callOf(pending.roll);
        askForDice(question, who, call, article);
    }
    }
}

Result<> checkReply(const Question &question, const Reply &reply, bool takesAmendments)
{
    using enum Question::Kind;
    if (const auto *rolled = std::get_if<Rolled>(&reply); rolled && question.kind == Dice && !question.results)
        return checkDice(question, *rolled);
    if (const auto *result = std::get_if<RollResult>(&reply); result && question.results)
        return checkResult(question, result->value);
    if (const auto *failures = std::get_if<Failures>(&reply); failures && question.takesFailures) {
        if (failures->count < 0 || failures->count > question.dice)
            return failure(Tr::tr("From 0 to %1 of them can fail.").arg(question.dice));
        return {};
    }
    const auto *chosen = std::get_if<Chosen>(&reply);
    if ((chosen && findById(question.options, chosen->choice))
        || (std::holds_alternative<Placed>(reply) && question.kind == Place)
        || (std::holds_alternative<GivenOrder>(reply) && question.kind == Order)
        || ((std::holds_alternative<HandedOver>(reply) || std::holds_alternative<Amendment>(reply)) && takesAmendments)
        || (std::holds_alternative<CalledOff>(reply) && question.kind != None))
        return {};
    return failure(question.kind == None ? Tr::tr("The battle is over.")
                                         : Tr::tr("Something else has to be settled first."));
}

} // namespace fyrd
