#include "Advice.h"

#include "Plans.h"
#include "Questions.h"
#include "Reasons.h"
#include "model/games/brytenwalda/battle/Secrets.h"
#include "model/games/brytenwalda/commanders/Cunning.h"

namespace fyrd::brytenwalda {

namespace {

/// The battle as the side that is asked knows it. The units of other players are as good as spent, unless there are no
/// others.
BattleState stateFor(const RefereedBattle &battle, const ScriptResult &now, const CommandFilter &mayUse)
{
    BattleState state = asKnownTo(now.pending.side, battle.field(), now.state);
    if (now.pending.what == PendingQuestion::For::Action && mayUse) {
        BattleState::Few<int> others = state.waitingUnits();
        const qsizetype own = others.removeIf([&](int unit) { return mayUse(battle.field().roster[unit].command); });
        for (const int unit : std::as_const(others))
            state.records[unit].activated = own > 0;
    }
    return state;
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

Plan reasonedPlanOf(const RefereedBattle &battle, const ScriptResult &now, const Action &action)
{
    Plan plan = planOf(battle, now, action);
    plan.reason = reasonFor(battle, asKnownTo(now.pending.side, battle.field(), now.state), action, plan);
    return plan;
}

Plan adviceOn(const RefereedBattle &battle, const ScriptResult &now, CommanderKind kind, quint64 seed,
              const CommandFilter &mayUse)
{
    const PendingQuestion &pending = now.pending;

    BattleState state = stateFor(battle, now, mayUse);
    const std::unique_ptr<Commander> commander = battle.prepared.commander(kind);
    commander->begin(seed);

    if (pending.what == PendingQuestion::For::Place) {
        const Box place = commander->deploy(state, pending.unit, pending.places);
        Plan plan = planOf(battle, now, place);
        state.units[pending.unit].box = place;
        plan.reason = reasonForPlace(battle, state, pending.unit);
        return plan;
    }
    if (pending.what == PendingQuestion::For::Action || pending.what == PendingQuestion::For::Raid) {
        const Action action = pending.what == PendingQuestion::For::Action
                                  ? commander->act(state)
                                  : commander->raid(state, pending.unit).value_or(Action{pending.unit});
        return reasonedPlanOf(battle, now, action);
    }
    const QString choice = choiceOf(*commander, state, pending);
    const Question question = questionOf(battle, now.state, pending);
    return {.reply = Chosen{choice}, .unit = question.unit, .text = findById(question.options, choice)->name};
}

QList<Plan> suggestionsOn(const RefereedBattle &battle, const ScriptResult &now, quint64 seed,
                          const CommandFilter &mayUse)
{
    if (now.pending.what != PendingQuestion::For::Action)
        return {adviceOn(battle, now, CommanderKind::Steady, seed, mayUse)};
    constexpr qsizetype wanted = 3;
    constexpr double effort = 3;
    CunningCommander adviser(battle.field(), battle.prepared.routes(), battle.advisersWeights());
    adviser.begin(seed);
    QList<Plan> plans;
    for (const RatedAction &rated : adviser.bestActions(stateFor(battle, now, mayUse), wanted, effort)) {
        plans << reasonedPlanOf(battle, now, rated.action);
        plans.last().winningChance = rated.chance;
    }
    std::ranges::stable_sort(plans, std::greater(), &Plan::winningChance);
    return plans;
}

} // namespace fyrd::brytenwalda
