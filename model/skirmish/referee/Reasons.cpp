#include "Reasons.h"

#include "model/base/Tr.h"
#include "model/skirmish/commanders/Deliberation.h"

namespace fyrd::skirmish {

namespace {

/// What a \a job is about, worded to fit into a sentence.
QString placeOf(const Battlefield &field, const Job &job)
{
    const BattleGoal &goal = field.goals[job.goal];
    if (job.token != nobody && job.kind != Job::Kind::Carry)
        return field.tokens[job.token].title;
    return goal.hasEdge() ? Tr::tr("the %1 edge").arg(nameOf(goal.edge).toLower()) : goal.targetName;
}

/// Says the weightiest thing that a move to \a place changes.
QString reasonForMove(const RefereedSkirmish &battle, const Deliberation &thinking, const Box &here, const Box &place)
{
    const Deliberation::Merits before = thinking.meritsAt(here);
    const Deliberation::Merits after = thinking.meritsAt(place);
    const double most = std::max({after.errand - before.errand, after.safety - before.safety,
                                  after.opening - before.opening, after.approach - before.approach});
    if (most <= 0)
        return Tr::tr("It keeps with the warband.");
    if (most == after.errand - before.errand) {
        const Errand &errand = *thinking.errand();
        return (errand.job().guards      ? Tr::tr("It goes to cover %1.")
                : errand.isDoneAt(place) ? Tr::tr("That brings it to %1.")
                                         : Tr::tr("It makes for %1."))
            .arg(placeOf(battle.field(), errand.job()));
    }
    if (most == after.safety - before.safety)
        return Tr::tr("It has less to fear there from %1.").arg(battle.titleOf(before.threat));
    if (most == after.opening - before.opening)
        return Tr::tr("From there it can attack %1.").arg(battle.titleOf(after.prey));
    return Tr::tr("It closes on %1.").arg(battle.titleOf(thinking.quarry()));
}

} // namespace

QString reasonFor(const RefereedSkirmish &battle, const BattleState &state, const Action &action, const Plan &plan)
{
    const Formation &self = state.units[action.unit];
    if (self.shaken)
        return Tr::tr("It is shaken, and can only try to rally.");
    if (action.target != nobody)
        return plan.losses;
    if (action.order == Order::PutDown)
        return Tr::tr("The token slows it, and is of no use to its side.");
    if (action.order == Order::BreakRanks)
        return Tr::tr("Nobody threatens the wall, and it is slow.");

    Staff staff = battle.prepared.staff();
    const Outlook outlook(staff, state, self.side);
    const Deliberation thinking(outlook, action.unit,
                                outlook.weights.isEmpty() ? std::nullopt : assignJobs(outlook)[action.unit]);
    if (action.order == Order::Run)
        return reasonForMove(battle, thinking, self.box, placeAfter(outlook.position, action));
    if (const int threat = thinking.meritsAt(self.box).threat; action.order != Order::Stand && threat != nobody)
        return Tr::tr("It braces itself against %1.").arg(battle.titleOf(threat));
    if (const std::optional<Errand> &errand = thinking.errand();
        errand && !errand->job().guards && errand->isDoneAt(self.box))
        return Tr::tr("It is at %1, and stays there.").arg(placeOf(battle.field(), errand->job()));
    return action.order == Order::Stand ? Tr::tr("No move would leave it better off.")
                                        : Tr::tr("It is harder to hurt that way.");
}

} // namespace fyrd::skirmish
