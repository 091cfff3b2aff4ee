#include "CommonNarrator.h"

#include "model/base/Tr.h"

#include <algorithm>

namespace fyrd {

namespace {

QString sentenceFor(MoveKind how)
{
    switch (how) {
    case MoveKind::Forward: return Tr::tr("%1 moved %3.");
    case MoveKind::March: return Tr::tr("%1 marched %3.");
    case MoveKind::Charge: return Tr::tr("%1 charged %3 at %2.");
    case MoveKind::Reform: return Tr::tr("%1 re-formed.");
    case MoveKind::MoveBack: return Tr::tr("%1 drew back %3.");
    case MoveKind::Flee: return Tr::tr("%1 fled %3.");
    case MoveKind::Pursue: return Tr::tr("%1 pursued for %3.");
    case MoveKind::Push: return Tr::tr("%1 gave ground.");
    case MoveKind::Follow: return Tr::tr("%1 followed up.");
    case MoveKind::Run: return Tr::tr("%1 ran %3.");
    case MoveKind::Retreat: return Tr::tr("%1 retreated %3.");
    case MoveKind::Arrive: return Tr::tr("%1 arrived.");
    }
    return {};
}

/// The token is %3.
QString sentenceFor(events::Achieved::Deed deed)
{
    using enum events::Achieved::Deed;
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

QString sentenceFor(events::Delayed::By by)
{
    switch (by) {
    case events::Delayed::By::TheDie: return Tr::tr("%1 did not arrive (%3+ needed).");
    case events::Delayed::By::LackOfRoom: return Tr::tr("%1 found no room to arrive.");
    case events::Delayed::By::TheLot: return Tr::tr("%1 lost the draw, and had to wait.");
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

QString reasonAfterLastTurn(const CommonField &field, const Verdict &verdict)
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

QString reasonFor(const CommonField &field, const Verdict &verdict, const QString &rout)
{
    if (verdict.goal) {
        const QString &story = field.goals[*verdict.goal].story;
        return story.isEmpty() ? Tr::tr("a winning goal was met") : story;
    }
    if (verdict.points || verdict.isFallback)
        return reasonAfterLastTurn(field, verdict);
    if (verdict.conclusion.reason == EndReason::Objective)
        return Tr::tr("both sides met a winning goal");
    return verdict.conclusion.reason == EndReason::Losses ? Tr::tr("the agreed share of losses was reached") : rout;
}

ItemId markerOf(const BattleGoal &goal)
{
    return goal.targetToken == nobody ? ItemId() : goal.target;
}

} // namespace

ToldEvent CommonNarrator::operator()(const events::TurnBegan &event) const
{
    const QString sentence = event.by == events::TurnBegan::By::Opening ? Tr::tr("%1 had the first move.")
                                                                        : Tr::tr("%1 won the initiative.");
    return {.kind = EventKind::Initiative, .text = sentence.arg(m_field.sideNames[event.initiative]), .opens = true};
}

ToldEvent CommonNarrator::operator()(const events::Moved &event) const
{
    ToldEvent told = about(EventKind::Move, sentenceFor(event.how), event.unit, event.target,
                           formatDistance(event.length, m_field.lengthUnit));
    told.how = event.how;
    told.opens = event.how == MoveKind::Arrive;
    return told;
}

ToldEvent CommonNarrator::operator()(const events::Achieved &event) const
{
    const TokenRules *token = event.token == nobody ? nullptr : &m_field.tokens[event.token];
    ToldEvent told
        = about(EventKind::Objective, sentenceFor(event.deed), event.unit, nobody, token ? token->title : QString());
    told.opens = event.deed == events::Achieved::Deed::Plundered || event.deed == events::Achieved::Deed::PutDown;
    told.marker = token ? token->id : ItemId();
    told.reveals = event.deed == events::Achieved::Deed::Sighted;
    return told;
}

ToldEvent CommonNarrator::operator()(const events::Delayed &event) const
{
    ToldEvent told = about(EventKind::Check, sentenceFor(event.by), event.unit, nobody,
                           QString::number(m_field.roster[event.unit].arrives->on));
    told.opens = true;
    return told;
}

ToldEvent CommonNarrator::operator()(const events::Left &event) const
{
    return about(EventKind::Objective, Tr::tr("%1 left by the %3 edge."), event.unit, nobody, nameOf(event.edge));
}

ToldEvent CommonNarrator::operator()(const events::GoalMet &event) const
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

ToldEvent CommonNarrator::operator()(const events::Attempted &event) const
{
    const BattleGoal &goal = m_field.goals[event.goal];
    ToldEvent told = about(EventKind::Objective,
                           event.succeeded ? Tr::tr("%1 set to work at %3, and got it done.")
                                           : Tr::tr("%1 set to work at %3, but failed (%4+ needed)."),
                           event.unit, nobody, goal.targetName, QString::number(goal.on));
    told.marker = markerOf(goal);
    return told;
}

ToldEvent CommonNarrator::operator()(const events::Prolonged &event) const
{
    return {.kind = EventKind::Check,
            .text = (event.goesOn ? Tr::tr("The die gave one more turn (%1+ needed).")
                                  : Tr::tr("The die gave no more turns (%1+ needed)."))
                        .arg(m_field.extraTurnOn),
            .opens = true};
}

ToldEvent CommonNarrator::operator()(const events::Overruled &event) const
{
    using enum events::Overruled::To;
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

ToldEvent CommonNarrator::aboutEnd(const Verdict &verdict, const QString &rout) const
{
    const std::optional<Role> winner = verdict.conclusion.winner;
    const QString reason = reasonFor(m_field, verdict, rout);
    return {.kind = EventKind::End,
            .text = winner ? Tr::tr("%1 won: %2.").arg(m_field.sideNames[*winner], reason)
                           : Tr::tr("A draw: %1.").arg(reason),
            .opens = true};
}

ToldEvent CommonNarrator::about(EventKind kind, const QString &sentence, int unit, int target, const QString &first,
                                const QString &second) const
{
    const BattleUnit other = target == nobody ? BattleUnit() : BattleUnit(m_field.roster[target]);
    // QString::arg() fills the lowest places that it finds, so all four are put in, and then cut off again.
    const QStringList fillings{m_field.roster[unit].title, other.title, first, second};
    const QString filled = QString(sentence + "%1%2%3%4").arg(fillings[0], fillings[1], fillings[2], fillings[3]);
    return {.kind = kind,
            .text = filled.chopped(fillings.join(QString()).size()),
            .unit = m_field.roster[unit].id,
            .target = other.id};
}

} // namespace fyrd
