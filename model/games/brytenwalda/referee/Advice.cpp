#include "Advice.h"

#include "Plans.h"
#include "Reasons.h"
#include "model/engine/play/Secrets.h"
#include "model/engine/referee/CommonPlans.h"
#include "model/games/brytenwalda/commanders/Cunning.h"

namespace fyrd::brytenwalda {

namespace {

QString choiceOf(Commander &commander, const BattleState &state, const ScriptResult &now)
{
    const int unit = now.pending.unit;
    switch (now.own.what) {
    case OwnQuestion::For::Reaction: return reactionIds(commander.react(state, unit, now.own.charger));
    case OwnQuestion::For::Seizing: return consentIds(commander.seizesInitiative(state, now.pending.side));
    case OwnQuestion::For::ChargingOn: return consentIds(commander.chargesOn(state, unit));
    case OwnQuestion::For::Rerolling: return consentIds(commander.rerolls(now.own.face));
    default: return consentIds(commander.pursues(state, unit));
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

    if (pending.what == PendingQuestion::For::Action)
        return reasonedPlanOf(battle, now, commander->act(state));
    if (now.own.what == OwnQuestion::For::Raid)
        return reasonedPlanOf(battle, now, commander->raid(state, pending.unit).value_or(Action{pending.unit}));
    if (pending.what == PendingQuestion::For::Own)
        return {Chosen{choiceOf(*commander, state, now)}};
    Plan plan = commonAdviceOf(*commander, battle, state, pending);
    if (const auto *placed = std::get_if<Placed>(&plan.reply)) {
        state.units[pending.unit].box = nearestPlace(pending.places, placed->spot);
        plan.reason = reasonForPlace(battle, state, pending.unit);
    }
    return plan;
}

QList<Plan> suggestionsOn(const RefereedBattle &battle, const ScriptResult &now, quint64 seed,
                          const CommandFilter &mayUse)
{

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
