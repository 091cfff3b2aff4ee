#include "Advice.h"

#include "Plans.h"
#include "Questions.h"
#include "model/base/Numbers.h"
#include "model/base/Tr.h"
#include "model/games/brytenwalda/battle/Secrets.h"
#include "model/games/brytenwalda/commanders/Assignment.h"

namespace fyrd::brytenwalda {

namespace {

QString assignmentInWords(const PreparedBattlefield &prepared, const BattleState &state, int unit)
{
    const Battlefield &field = prepared.field();
    Staff staff = prepared.staff();
    const Role side = state.units[unit].side;
    const Assignment assignment = assignmentOf(Context(staff, state, side), unit);
    switch (assignment.kind) {
    case Assignment::Kind::Fight:
        return assignment.nearEnough > 0 ? Tr::tr("It wants a clear shot, from a safe distance.")
                                         : Tr::tr("It is looking for a fight on good terms.");
    case Assignment::Kind::Guard: return Tr::tr("It is covering the objective.");
    case Assignment::Kind::Intercept: return Tr::tr("It means to keep the enemy from the objective.");
    case Assignment::Kind::Work:
        return (field.goals[assignment.goal].kind == Goal::Kind::Task ? Tr::tr("It has a task to do at %1.")
                                                                      : Tr::tr("It means to plunder %1."))
            .arg(field.goals[assignment.goal].targetName);
    case Assignment::Kind::Hold: return Tr::tr("It means to hold %1.").arg(field.goals[assignment.goal].targetName);
    case Assignment::Kind::Fetch: return Tr::tr("It is after %1.").arg(field.tokens[assignment.token].title);
    case Assignment::Kind::CarryHome: return Tr::tr("It is carrying its prize home.");
    case Assignment::Kind::Leave: return Tr::tr("It means to get off the table.");
    }
    return {};
}

QString reasonFor(const PreparedBattlefield &prepared, const BattleState &state, const Action &action, const Plan &plan)
{
    const Formation &self = state.units[action.unit];
    if ((plan.isCharge || plan.shot || self.engaged) && !plan.odds.isEmpty() && action.order != OrderKind::MoveBack)
        return Tr::tr("%1: %2.").arg(plan.odds.first().of, formatChance(plan.odds.first().chance));
    if (!action.order && action.unordered == Unordered::PutsDown)
        return Tr::tr("The token slows it, and is of no use to its side.");
    if (self.engaged)
        return Tr::tr("It is better off out of this melee.");
    if (self.fleeing && action.order)
        return Tr::tr("It would run off the table otherwise.");
    if (!takesOrders(prepared.field(), state, action.unit))
        return Tr::tr("It can be given no new order.");
    if (action.order == OrderKind::Shieldwall)
        return Tr::tr("It expects to be attacked.");
    const QString assignment = assignmentInWords(prepared, state, action.unit);
    return plan.path || plan.shot || action.order ? assignment : assignment + u' ' + Tr::tr("No move would help.");
}

QString choiceOf(Commander &commander, const BattleState &state, const PendingQuestion &pending)
{
    switch (pending.what) {
    case PendingQuestion::For::Reaction: return reactionIds(commander.react(state, pending.unit, pending.charger));
    case PendingQuestion::For::Seizing: return consentIds(commander.seizesInitiative(state, pending.side));
    case PendingQuestion::For::ChargingOn: return consentIds(commander.chargesOn(state, pending.unit));
    case PendingQuestion::For::Rerolling: return consentIds(commander.rerolls(pending.face));
    case PendingQuestion::For::Pursuing: return consentIds(commander.pursues(state, pending.unit));
    case PendingQuestion::For::Taking: return consentIds(commander.takes(state, pending.unit, pending.token));
    default: return consentIds(commander.leaves(state, pending.unit, pending.edge));
    }
}

} // namespace

Plan adviceOn(const RefereedBattle &battle, const ScriptResult &now, CommanderKind kind, quint64 seed,
              const CommandFilter &mayUse)
{
    const PendingQuestion &pending = now.pending;
    const PreparedBattlefield &prepared = battle.prepared;
    BattleState state = asKnownTo(pending.side, battle.field(), now.state);
    const std::unique_ptr<Commander> commander = prepared.commander(kind);
    commander->begin(seed);

    if (pending.what == PendingQuestion::For::Place) {
        const Box place = commander->deploy(state, pending.unit, pending.places);
        Plan plan = planOf(battle, now, place);
        state.units[pending.unit].box = place;
        plan.reason = assignmentInWords(prepared, state, pending.unit);
        return plan;
    }
    if (pending.what == PendingQuestion::For::Action && mayUse) {
        // The units of other players are as good as spent, unless there are no others.
        BattleState::Few<int> others = state.waitingUnits();
        const qsizetype own = others.removeIf([&](int unit) { return mayUse(battle.field().roster[unit].command); });
        for (const int unit : std::as_const(others))
            state.records[unit].activated = own > 0;
    }
    if (pending.what == PendingQuestion::For::Action || pending.what == PendingQuestion::For::Raid) {
        const Action action = pending.what == PendingQuestion::For::Action
                                  ? commander->act(state)
                                  : commander->raid(state, pending.unit).value_or(Action{pending.unit});
        Plan plan = planOf(battle, now, action);
        plan.reason = reasonFor(prepared, state, action, plan);
        return plan;
    }
    const QString choice = choiceOf(*commander, state, pending);
    const Question question = questionOf(battle, now.state, pending);
    return {.reply = Chosen{choice}, .unit = question.unit, .text = findById(question.options, choice)->name};
}

} // namespace fyrd::brytenwalda
