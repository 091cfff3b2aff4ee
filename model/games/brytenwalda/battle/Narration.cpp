#include "Narration.h"

#include "Victory.h"
#include "model/base/Tr.h"
#include "model/engine/play/CommonNarrator.h"

namespace fyrd::brytenwalda {

namespace {

// The sentences are in the past tense, which in English suits a name whether it is singular or plural.

QString orderSentence(OrderKind order)
{
    switch (order) {
    case OrderKind::Forward: return Tr::tr("%1: “Forward!”");
    case OrderKind::March: return Tr::tr("%1: “March on!”");
    case OrderKind::Charge: return Tr::tr("%1: “Charge %2!”");
    case OrderKind::Halt: return Tr::tr("%1: “Halt!”");
    case OrderKind::Shieldwall: return Tr::tr("%1: “Shieldwall!”");
    case OrderKind::Fire: return Tr::tr("%1: “Fire at %2!”");
    case OrderKind::MoveAndShoot: return Tr::tr("%1: “Move and shoot!”");
    case OrderKind::MoveBack: return Tr::tr("%1: “Move back!”");
    }
    return {};
}

QString sentenceFor(const event::Activated &event)
{
    using enum event::Activated::To;
    switch (event.to) {
    case TakeOrder: return orderSentence(event.order);
    case CarryOn: return Tr::tr("%1 carried on with the last order.");
    case ShootAtWill: return Tr::tr("%1 shot at will.");
    case Stand: return Tr::tr("%1 stood.");
    case StandPinned: return Tr::tr("%1 stood, pinned down.");
    case StandOutOfCommand: return Tr::tr("%1 stood, out of command.");
    case Fight: return Tr::tr("%1 fought on.");
    case Run: return Tr::tr("%1 ran on.");
    case Raid: return Tr::tr("%1 stole a march.");
    }
    return {};
}

QString sentenceFor(event::Checked::For occasion, bool passed)
{
    using For = event::Checked::For;
    switch (occasion) {
    case For::Order: return passed ? Tr::tr("%1 obeyed") : Tr::tr("%1 did not obey");
    case For::Nerve:
        return passed ? Tr::tr("%1 faced the greater numbers") : Tr::tr("%1 dared not face the greater numbers");
    case For::Pinning: return passed ? Tr::tr("%1 did not flinch") : Tr::tr("The shooting pinned %1 down");
    case For::Linking: return passed ? Tr::tr("%1 joined the shot") : Tr::tr("%1 failed to join the shot");
    case For::Impetuosity:
        return passed ? Tr::tr("%1 resisted the urge to charge") : Tr::tr("%1 could not be held back");
    case For::Wading: return passed ? Tr::tr("%1 waded in safely") : Tr::tr("%1 floundered in the river");
    case For::Morale: return passed ? Tr::tr("%1 held") : Tr::tr("%1 broke");
    case For::Restraint: return passed ? Tr::tr("%1 let the enemy go") : Tr::tr("%1 could not be held back");
    }
    return {};
}

QString sentenceFor(Reaction reaction)
{
    switch (reaction) {
    case Reaction::Stand: return Tr::tr("%1 chose to stand.");
    case Reaction::Flee: return Tr::tr("%1 chose to flee.");
    case Reaction::Shoot: return Tr::tr("%1 chose to stand and shoot.");
    case Reaction::ShootAndFlee: return Tr::tr("%1 chose to shoot and flee.");
    }
    return {};
}

QString sentenceFor(const event::Lost &event)
{
    using enum event::Lost::To;
    switch (event.cause) {
    case Blows:
        return event.left == 0     ? Tr::tr("%1 fell to the last man (Defence %3).")
               : event.models == 0 ? Tr::tr("%1 lost nobody (Defence %3).")
                                   : Tr::tr("%1 lost %n model(s), leaving %4 (Defence %3).", nullptr, event.models);
    case River: return Tr::tr("%1 lost %n model(s) to the river, leaving %4.", nullptr, event.models);
    case Pursuit: return Tr::tr("The enemy caught %1, and none escaped.");
    case Flight: return Tr::tr("%1 left the field.");
    }
    return {};
}

QString sentenceFor(event::Became::Now now)
{
    using enum event::Became::Now;
    switch (now) {
    case Shieldwall: return Tr::tr("%1 locked shields.");
    case Rallied: return Tr::tr("%1 rallied.");
    case Fleeing: return Tr::tr("%1 took flight.");
    case Escaped: return Tr::tr("%1 outran the pursuit.");
    }
    return {};
}

class Narrator : public CommonNarrator {
public:
    Narrator(const Battlefield &field, const BattleState &state)
        : CommonNarrator(field)
        , m_field(field)
        , m_state(state)
    {
    }

    using CommonNarrator::operator();

    // NOLINTNEXTLINE(bugprone-derived-method-shadowing-base-method): the visit is on this class.
    ToldEvent operator()(const event::TurnBegan &event) const
    {
        ToldEvent told = CommonNarrator::operator()(event);
        if (event.by == event::TurnBegan::By::Skill)
            told.text = Tr::tr("%1 seized the initiative, being Relentless.").arg(m_field.sideNames[event.initiative]);
        return told;
    }

    ToldEvent operator()(const event::Activated &event) const
    {
        ToldEvent told = about(EventKind::Order, sentenceFor(event), event.unit, event.target);
        told.opens = true;
        return told;
    }

    ToldEvent operator()(const event::Checked &event) const
    {
        using enum event::Checked::Outcome;
        const QString detail
            = event.outcome == IgnoredByTheBold ? Tr::tr("(Quality %3, failed, but Bold).") : Tr::tr("(Quality %3).");
        ToldEvent told = about(EventKind::Check, sentenceFor(event.occasion, event.outcome != Failed) + u' ' + detail,
                               event.unit, nobody, QString::number(event.quality));
        told.opens = event.occasion == event::Checked::For::Impetuosity;
        return told;
    }

    ToldEvent operator()(const event::Reacted &event) const
    {
        return about(EventKind::Reaction, sentenceFor(event.reaction), event.unit, event.target);
    }

    ToldEvent operator()(const event::ShotAt &event) const
    {
        using As = event::ShotAt::As;
        const bool hits = event.score > event.against;
        const QString sentence = event.as == As::Linked
                                     ? (hits ? Tr::tr("%1 led a linked shot that hit %2, by %3 to %4.")
                                             : Tr::tr("%1 led a linked shot that missed %2, by %3 to %4."))
                                     : (hits ? Tr::tr("%1 shot at %2 and hit, by %3 to %4.")
                                             : Tr::tr("%1 shot at %2 and missed, by %3 to %4."));
        ToldEvent told = about(EventKind::Shot, sentence, event.unit, event.target, QString::number(event.score),
                               QString::number(event.against));
        told.isReaction = event.as == As::Reaction;
        return told;
    }

    ToldEvent operator()(const event::Fought &event) const
    {
        const QString round = event.score > event.against   ? Tr::tr("%1 beat %2, by %3 to %4.")
                              : event.score < event.against ? Tr::tr("%1 lost the round to %2, by %3 to %4.")
                                                            : Tr::tr("%1 and %2 tied at %3.");
        const QString crowd
            = event.unitsInMelee > 2 ? u' ' + Tr::tr("%n unit(s) fought.", nullptr, event.unitsInMelee) : QString();
        return about(EventKind::Melee, round + crowd, event.unit, event.target, QString::number(event.score),
                     QString::number(event.against));
    }

    ToldEvent operator()(const event::Lost &event) const
    {
        return about(event.models > 0 ? EventKind::Losses : EventKind::Check, sentenceFor(event), event.unit, nobody,
                     QString::number(event.defence), QString::number(event.left));
    }

    ToldEvent operator()(const event::Became &event) const
    {
        return about(EventKind::Condition, sentenceFor(event.now), event.unit);
    }

    ToldEvent operator()(const event::Ended &event) const
    {
        return aboutEnd(event, event.conclusion.winner ? Tr::tr("every enemy was dead or fleeing")
                               : isHollowRout(m_field, m_state)
                                   ? Tr::tr("the defenders were routed, but too few attackers were left to plunder")
                                   : Tr::tr("both sides were dead or fleeing"));
    }

private:
    const Battlefield &m_field;
    const BattleState &m_state;
};

} // namespace

ToldEvent narrate(const Battlefield &field, const BattleState &state, const event::Any &event)
{
    return std::visit(Narrator(field, state), event);
}

} // namespace fyrd::brytenwalda
