#include "Narration.h"

#include "Rules.h"
#include "model/base/Tr.h"
#include "model/engine/play/CommonNarrator.h"

namespace fyrd::skirmish {

namespace {

QString sentenceFor(event::Became::Now now)
{
    using enum event::Became::Now;
    switch (now) {
    case Shaken: return Tr::tr("That left %1 shaken.");
    case Rallied: return Tr::tr("%1 rallied.");
    case StillShaken: return Tr::tr("%1 failed to rally.");
    case CloseOrder: return Tr::tr("%1 took close order.");
    case FormedUp: return Tr::tr("%1 locked shields.");
    case OutOfWall: return Tr::tr("%1 left the shieldwall.");
    case Defiant: return Tr::tr("%1 went to meet the attack.");
    case NotDefiant: return Tr::tr("%1 took the attack standing.");
    case Evading: return Tr::tr("%1 gave way.");
    case NotEvading: return Tr::tr("%1 failed to give way.");
    }
    return {};
}

QString sentenceFor(Morale morale)
{
    switch (morale) {
    case Morale::Holds: return Tr::tr("%1 held");
    case Morale::Shaken:
    case Morale::Retreats: return Tr::tr("%1 wavered");
    case Morale::Routs: return Tr::tr("%1 broke");
    }
    return {};
}

/// %3 is what was lost, and %4 what is left.
QString sentenceFor(const event::Lost &event, const Formation &unit)
{
    using enum event::Lost::To;
    if (event.cause == Rout)
        return Tr::tr("%1 fled the field.");
    if (event.cause == Edge)
        return Tr::tr("%1 reached the edge, and fled the field.");
    if (event.wounds == 0)
        return Tr::tr("%1 came to no harm.");
    if (!unit.isOnTable())
        return Tr::tr("%1 lost %3, and fell to the last man.");
    return event.cause == Panic   ? Tr::tr("%1 lost %3 in the panic, leaving %4.")
           : event.cause == Crush ? Tr::tr("%1 lost %3 for want of room, leaving %4.")
                                  : Tr::tr("%1 lost %3, leaving %4.");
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

    ToldEvent operator()(const event::Activated &event) const
    {
        const QString sentence = m_state.units[event.unit].shaken ? Tr::tr("%1 tried to rally.")
                                 : event.order == Order::Stand    ? Tr::tr("%1 stood.")
                                 : event.target == nobody         ? Tr::tr("%1: “%3!”")
                                                                  : Tr::tr("%1: “%3!” The target was %2.");
        ToldEvent told
            = about(EventKind::Order, sentence, event.unit, event.target, m_field.rules->nameOf(event.order));
        told.opens = true;
        return told;
    }

    /// Where a run is no faster than any other move, nobody calls it one.
    // NOLINTNEXTLINE(bugprone-derived-method-shadowing-base-method): the visit is on this class.
    ToldEvent operator()(const event::Moved &event) const
    {
        ToldEvent told = CommonNarrator::operator()(event.how == MoveKind::Run && m_field.style.run <= 1
                                                        ? event::Moved{event.unit, MoveKind::Forward, event.length}
                                                        : event);
        told.how = event.how;
        return told;
    }

    ToldEvent operator()(const event::Ordered &event) const
    {
        return about(EventKind::Check,
                     event.obeys                     ? Tr::tr("%1 obeyed") + u'.'
                     : m_field.style.failureEndsTurn ? Tr::tr("%1 did not obey, which ended the side's turn.")
                                                     : Tr::tr("%1 did not obey") + u'.',
                     event.unit);
    }

    ToldEvent operator()(const event::Attacked &event) const
    {
        ToldEvent told = shoots(event.order)
                             ? about(EventKind::Shot, Tr::tr("%1 shot at %2."), event.unit, event.target)
                             : about(EventKind::Melee, Tr::tr("%1 fought %2."), event.unit, event.target);
        told.isReaction = event.isReaction;
        return told;
    }

    ToldEvent operator()(const event::Hit &event) const
    {
        return about(EventKind::Check, Tr::tr("%1 scored %n hit(s) on %3 dice.", nullptr, event.hits), event.unit,
                     nobody, QString::number(event.dice));
    }

    ToldEvent operator()(const event::Lost &event) const
    {
        const Formation &self = m_state.units[event.unit];
        return about(event.wounds > 0 ? EventKind::Losses : EventKind::Check, sentenceFor(event, self), event.unit,
                     nobody, describeWounds(self.profile->troop, event.wounds), QString::number(self.wounds));
    }

    ToldEvent operator()(const event::Tested &event) const
    {
        if (!event.figures)
            return about(EventKind::Check, sentenceFor(event.morale) + u'.', event.unit);
        return about(EventKind::Check, sentenceFor(event.morale) + u' ' + Tr::tr("(%3, and %4 needed)."), event.unit,
                     nobody, QString::number(event.figures->total), QString::number(event.figures->needed));
    }

    ToldEvent operator()(const event::Became &event) const
    {
        return about(EventKind::Condition, sentenceFor(event.now), event.unit);
    }

    ToldEvent operator()(const event::Ended &event) const
    {
        return aboutEnd(event, event.conclusion.winner ? Tr::tr("the enemy had no unit left")
                                                       : Tr::tr("neither side had a unit left"));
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

UnitSnapshot snapshotOf(const Battlefield &field, const BattleState &state, int unit)
{
    const Formation &self = state.units[unit];
    return {.id = field.roster[unit].id,
            .centre = self.centre(),
            .facing = self.box.facing(),
            .models = self.models,
            .front = self.front,
            .modelsAway = state.records[unit].modelsAway,
            .wounds = state.modelsLeft(unit) > 0 ? self.wounds : 0,
            .shaken = self.shaken};
}

} // namespace fyrd::skirmish
