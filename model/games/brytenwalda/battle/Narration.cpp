#include "Narration.h"

#include "Victory.h"
#include "model/base/Tr.h"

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

QString sentenceFor(MoveKind how)
{
    switch (how) {
    case MoveKind::Forward: return Tr::tr("%1 moved %3.");
    case MoveKind::March: return Tr::tr("%1 marched %3.");
    case MoveKind::Charge: return Tr::tr("%1 charged %3 at %2.");
    case MoveKind::Reform: return Tr::tr("%1 re-formed.");
    case MoveKind::MoveBack: return Tr::tr("%1 rode back %3.");
    case MoveKind::Flee: return Tr::tr("%1 fled %3.");
    case MoveKind::Pursue: return Tr::tr("%1 pursued for %3.");
    case MoveKind::Push: return Tr::tr("%1 gave ground.");
    case MoveKind::Follow: return Tr::tr("%1 followed up.");
    case MoveKind::Arrive: return Tr::tr("%1 arrived.");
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

/// The token is %3.
QString sentenceFor(event::Achieved::Deed deed)
{
    using enum event::Achieved::Deed;
    switch (deed) {
    case Sighted: return Tr::tr("%1 came upon a token that was hidden.");
    case FoundNothing: return Tr::tr("%1 searched, and found nothing.");
    case FoundRelic: return Tr::tr("%1 searched, and found the relic.");
    case Took: return Tr::tr("%1 took %3.");
    case Dropped: return Tr::tr("%1 let go of %3.");
    case PutDown: return Tr::tr("%1 chose to leave %3.");
    case Delivered: return Tr::tr("%1 brought %3 in.");
    case Plundered: return Tr::tr("%1 spent the turn plundering.");
    }
    return {};
}

QString sentenceFor(event::Delayed::By by)
{
    switch (by) {
    case event::Delayed::By::TheDie: return Tr::tr("%1 did not arrive (%3+ needed).");
    case event::Delayed::By::LackOfRoom: return Tr::tr("%1 found no room to arrive.");
    case event::Delayed::By::TheLot: return Tr::tr("%1 lost the draw, and had to wait.");
    }
    return {};
}

QString deedFor(const BattleGoal &goal, const QString &side, int times)
{
    if (!goal.title.isEmpty())
        return Tr::tr("%1 met the goal “%2”.").arg(side, goal.title);
    switch (goal.kind) {
    case Goal::Kind::Hold:
        return (goal.eachUnit ? Tr::tr("%1 had %n unit(s) at %2.", nullptr, times) : Tr::tr("%1 held %2."))
            .arg(side, goal.targetName);
    case Goal::Kind::Destroy:
        return goal.hasQuarry() ? Tr::tr("%1 destroyed %2.").arg(side, goal.targetName)
               : goal.eachUnit  ? Tr::tr("%1 destroyed %n unit(s).", nullptr, times).arg(side)
                               : Tr::tr("%1 cost the enemy %2% of his warband.").arg(side, QString::number(goal.share));
    case Goal::Kind::Exit:
        return (goal.eachUnit ? Tr::tr("%1 got a unit off the %2 edge.") : Tr::tr("%1 got enough men off the %2 edge."))
            .arg(side, nameOf(goal.edge));
    case Goal::Kind::Carry: return Tr::tr("%1 had a token safe.").arg(side);
    case Goal::Kind::Task: return Tr::tr("%1 had done the task at %2.").arg(side, goal.targetName);
    case Goal::Kind::Some: break;
    }
    return Tr::tr("%1 had met enough of their goals.").arg(side);
}

QString reasonAfterLastTurn(const Battlefield &field, const Verdict &verdict)
{
    if (verdict.points) {
        const auto [fewer, more] = std::minmax(verdict.points->attacker, verdict.points->defender);
        return (verdict.isFallback && more > fewer ? Tr::tr("the points stood at %1 to %2, which was too small a lead")
                                                   : Tr::tr("the points stood at %1 to %2"))
            .arg(more)
            .arg(fewer);
    }
    if (!field.fallback.goesByLosses)
        return field.fallback.story.isEmpty() ? Tr::tr("time ran out") : field.fallback.story;
    return verdict.conclusion.winner ? Tr::tr("time ran out, and the enemy had lost more")
                                     : Tr::tr("time ran out with the losses equal");
}

QString reasonFor(const Battlefield &field, const BattleState &state, const Verdict &verdict)
{
    if (verdict.goal) {
        const QString &story = field.goals[*verdict.goal].story;
        return story.isEmpty() ? Tr::tr("a winning goal was met") : story;
    }
    if (verdict.points || verdict.isFallback)
        return reasonAfterLastTurn(field, verdict);
    if (verdict.conclusion.reason == EndReason::Objective)
        return Tr::tr("both sides met a winning goal");
    if (verdict.conclusion.reason == EndReason::Losses)
        return Tr::tr("the agreed share of losses was reached");
    return verdict.conclusion.winner ? Tr::tr("every enemy was dead or fleeing")
           : isHollowRout(field, state)
               ? Tr::tr("the defenders were routed, but too few attackers were left to plunder")
               : Tr::tr("both sides were dead or fleeing");
}

class Narrator {
public:
    Narrator(const Battlefield &field, const BattleState &state)
        : m_field(field)
        , m_state(state)
    {
    }

    ToldEvent operator()(const event::TurnBegan &event) const
    {
        using enum event::TurnBegan::By;
        const QString sentence = event.by == Opening ? Tr::tr("%1 had the first move.")
                                 : event.by == Dice  ? Tr::tr("%1 won the initiative.")
                                                     : Tr::tr("%1 seized the initiative, being Relentless.");
        return {
            .kind = EventKind::Initiative, .text = sentence.arg(m_field.sideNames[event.initiative]), .opens = true};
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

    ToldEvent operator()(const event::Moved &event) const
    {
        ToldEvent told = about(EventKind::Move, sentenceFor(event.how), event.unit, event.target,
                               formatDistance(event.length, m_field.lengthUnit));
        told.how = event.how;
        told.opens = event.how == MoveKind::Arrive;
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

    ToldEvent operator()(const event::Achieved &event) const
    {
        const TokenRules *token = event.token == nobody ? nullptr : &m_field.tokens[event.token];
        ToldEvent told = about(EventKind::Objective, sentenceFor(event.deed), event.unit, nobody,
                               token ? token->title : QString());
        told.opens = event.deed == event::Achieved::Deed::Plundered || event.deed == event::Achieved::Deed::PutDown;
        told.marker = token ? token->id : ItemId();
        told.reveals = event.deed == event::Achieved::Deed::Sighted;
        return told;
    }

    ToldEvent operator()(const event::Delayed &event) const
    {
        ToldEvent told = about(EventKind::Check, sentenceFor(event.by), event.unit, nobody,
                               QString::number(m_field.roster[event.unit].arrives->on));
        told.opens = true;
        return told;
    }

    ToldEvent operator()(const event::Left &event) const
    {
        return about(EventKind::Objective, Tr::tr("%1 left by the %3 edge."), event.unit, nobody, nameOf(event.edge));
    }

    ToldEvent operator()(const event::GoalMet &event) const
    {
        const BattleGoal &goal = m_field.goals[event.goal];
        const QString deed = deedFor(goal, m_field.sideNames[goal.role], event.times);
        return {.kind = EventKind::Objective,
                .text = goal.wins || goal.onlyServes()
                            ? deed
                            : deed + u' ' + Tr::tr("That scored %n point(s).", nullptr, goal.points * event.times),
                .opens = true,
                .marker = markerOf(goal)};
    }

    ToldEvent operator()(const event::Attempted &event) const
    {
        const BattleGoal &goal = m_field.goals[event.goal];
        ToldEvent told = about(EventKind::Objective,
                               event.succeeded ? Tr::tr("%1 set to work at %3, and got it done.")
                                               : Tr::tr("%1 set to work at %3, but failed (%4+ needed)."),
                               event.unit, nobody, goal.targetName, QString::number(goal.on));
        told.marker = markerOf(goal);
        return told;
    }

    ToldEvent operator()(const event::Prolonged &event) const
    {
        return {.kind = EventKind::Check,
                .text = (event.goesOn ? Tr::tr("The die gave one more turn (%1+ needed).")
                                      : Tr::tr("The die gave no more turns (%1+ needed)."))
                            .arg(m_field.extraTurnOn),
                .opens = true};
    }

    ToldEvent operator()(const event::Overruled &event) const
    {
        using enum event::Overruled::To;
        ToldEvent told
            = event.unit != nobody
                  ? about(EventKind::Condition, Tr::tr("The players made a change to %1."), event.unit)
                  : ToldEvent{.kind = EventKind::Condition,
                              .text = event.to == Amend      ? Tr::tr("The players moved a token.")
                                      : event.to == HandOver ? Tr::tr("The players gave the go to the other side.")
                                                             : Tr::tr("The players stopped the battle here.")};
        told.opens = true;
        return told;
    }

    ToldEvent operator()(const event::Ended &event) const
    {
        const std::optional<Role> winner = event.conclusion.winner;
        const QString reason = reasonFor(m_field, m_state, event);
        return {.kind = EventKind::End,
                .text = winner ? Tr::tr("%1 won: %2.").arg(m_field.sideNames[*winner], reason)
                               : Tr::tr("A draw: %1.").arg(reason),
                .opens = true};
    }

private:
    ItemId markerOf(const BattleGoal &goal) const { return goal.targetToken == nobody ? ItemId() : goal.target; }

    /// In \a sentence %1 is the unit, %2 the target, and %3 and %4 the figures. It may leave any of them out.
    ToldEvent about(EventKind kind, const QString &sentence, int unit, int target = nobody, const QString &first = {},
                    const QString &second = {}) const
    {
        const RosterUnit other = target == nobody ? RosterUnit() : m_field.roster[target];
        // QString::arg() fills the lowest places that it finds, so all four are put in, and then cut off again.
        const QStringList fillings{m_field.roster[unit].title, other.title, first, second};
        const QString filled = QString(sentence + "%1%2%3%4").arg(fillings[0], fillings[1], fillings[2], fillings[3]);
        return {.kind = kind,
                .text = filled.chopped(fillings.join(QString()).size()),
                .unit = m_field.roster[unit].id,
                .target = other.id};
    }

    const Battlefield &m_field;
    const BattleState &m_state;
};

} // namespace

ToldEvent narrate(const Battlefield &field, const BattleState &state, const event::Any &event)
{
    return std::visit(Narrator(field, state), event);
}

} // namespace fyrd::brytenwalda
