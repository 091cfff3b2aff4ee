#include "Narration.h"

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

QString sentenceFor(event::Achieved::Deed deed, bool relic)
{
    using enum event::Achieved::Deed;
    switch (deed) {
    case Sighted: return Tr::tr("%1 came upon a token that was hidden.");
    case FoundNothing: return Tr::tr("%1 searched, and found nothing.");
    case FoundRelic: return Tr::tr("%1 searched, and found the relic.");
    case Took: return relic ? Tr::tr("%1 picked up the relic.") : Tr::tr("%1 took the victim.");
    case Dropped: return relic ? Tr::tr("%1 dropped the relic.") : Tr::tr("%1 let go of the victim.");
    case Plundered: return Tr::tr("%1 spent the turn plundering.");
    }
    return {};
}

QString reasonFor(const event::Ended &event, ObjectiveKind objectiveKind)
{
    const Conclusion &conclusion = event.conclusion;
    if (event.twist == event::Ended::Twist::TooFewToPlunder)
        return Tr::tr("the defenders were routed, but too few attackers were left to plunder");
    if (event.twist == event::Ended::Twist::PrizeInHand)
        return objectiveKind == ObjectiveKind::Relic ? Tr::tr("time ran out with the relic in their hands")
                                                     : Tr::tr("time ran out with the victim in their hands");
    switch (conclusion.reason) {
    case EndReason::Rout:
        return conclusion.winner ? Tr::tr("every enemy was dead or fleeing")
                                 : Tr::tr("both sides were dead or fleeing");
    case EndReason::Losses: return Tr::tr("the agreed share of losses was reached");
    case EndReason::Time:
        return objectiveKind == ObjectiveKind::Plunder ? Tr::tr("time ran out before the plundering was done")
               : conclusion.winner                     ? Tr::tr("time ran out, and the enemy had lost more")
                                                       : Tr::tr("time ran out with the losses equal");
    case EndReason::Objective: break;
    }
    switch (objectiveKind) {
    case ObjectiveKind::Plunder: return Tr::tr("the building was plundered");
    case ObjectiveKind::Bridgehead:
        return conclusion.winner == Role::Attacker ? Tr::tr("the bridgehead was held")
                                                   : Tr::tr("the bridgehead was not held");
    case ObjectiveKind::Relic: return Tr::tr("the relic was carried home");
    case ObjectiveKind::Victim: return Tr::tr("the victim was brought home");
    case ObjectiveKind::None: break;
    }
    return {};
}

QString reasonByGoals(const event::Ended &event)
{
    if (!event.points)
        return event.conclusion.winner ? Tr::tr("a winning goal was met") : Tr::tr("both sides met a winning goal");
    const auto [fewer, more] = std::minmax(event.points->attacker, event.points->defender);
    return Tr::tr("the points stood at %1 to %2").arg(more).arg(fewer);
}

class Narrator {
public:
    explicit Narrator(const Battlefield &field)
        : m_field(field)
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
        ToldEvent told = about(EventKind::Objective,
                               sentenceFor(event.deed, m_field.objectiveKind == ObjectiveKind::Relic), event.unit);
        told.opens = event.deed == event::Achieved::Deed::Plundered;
        told.marker = m_field.tokenIds.value(event.token);
        told.reveals = event.deed == event::Achieved::Deed::Sighted;
        return told;
    }

    ToldEvent operator()(const event::Delayed &event) const
    {
        ToldEvent told = about(EventKind::Check,
                               event.by == event::Delayed::By::TheDie ? Tr::tr("%1 did not arrive (%3+ needed).")
                                                                      : Tr::tr("%1 found no room to arrive."),
                               event.unit, nobody, QString::number(m_field.roster[event.unit].arrives->on));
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
        const QString side = m_field.sideNames[goal.role];
        const QString deed = goal.kind == Goal::Kind::Hold ? Tr::tr("%1 held %2.").arg(side, goal.targetName)
                             : goal.kind == Goal::Kind::Destroy
                                 ? Tr::tr("%1 destroyed %2.").arg(side, goal.targetName)
                                 : Tr::tr("%1 got enough men off the %2 edge.").arg(side, nameOf(goal.edge));
        return {.kind = EventKind::Objective,
                .text = goal.wins ? deed : deed + u' ' + Tr::tr("That scored %n point(s).", nullptr, goal.points),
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
        const bool byGoals = m_field.hasGoals && event.conclusion.reason == EndReason::Objective;
        const QString reason = byGoals ? reasonByGoals(event) : reasonFor(event, m_field.objectiveKind);
        return {.kind = EventKind::End,
                .text = winner ? Tr::tr("%1 won: %2.").arg(m_field.sideNames[*winner], reason)
                               : Tr::tr("A draw: %1.").arg(reason),
                .opens = true};
    }

private:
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
};

} // namespace

ToldEvent narrate(const Battlefield &field, const event::Any &event)
{
    return std::visit(Narrator(field), event);
}

} // namespace fyrd::brytenwalda
