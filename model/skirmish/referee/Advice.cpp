#include "Advice.h"

#include "OrderBook.h"
#include "Plans.h"
#include "Reasons.h"
#include "model/engine/referee/CommonPlans.h"
#include "model/skirmish/commanders/Cunning.h"
#include "model/skirmish/commanders/WinningChance.h"

namespace fyrd::skirmish {

namespace {

/// Returns what \a think does; or, if the game's dice fail, what \a fallBack makes of the fault.
template<typename Think, typename FallBack>
auto unlessBroken(const Think &think, const FallBack &fallBack) -> decltype(think())
{
    try {
        return think();
    } catch (const Breakdown &breakdown) {
        return fallBack(breakdown.fault);
    }
}

Plan reasonedPlanOf(const RefereedSkirmish &battle, const ScriptResult &now, const Action &action)
{
    Plan plan = planOf(battle, now, action);
    plan.reason = reasonFor(battle, asKnownTo(now.pending.side, battle.field(), now.state), action, plan);
    return plan;
}

/// An answer that takes no thinking.
Plan planAfterFault(const RefereedSkirmish &battle, const ScriptResult &now, const BattleState &known,
                    const QString &fault)
{
    const PendingQuestion &pending = now.pending;
    Plan plan = pending.what == PendingQuestion::For::Action ? planOf(battle, now, {known.waitingUnits().front()})
                : pending.what == PendingQuestion::For::Place
                    ? planOfPlace(battle, pending.unit, known.turn, pending.places.front())
                    : Plan{Chosen{consentIds(false)}};
    plan.reason = fault;
    return plan;
}

} // namespace

Plan adviceOn(const RefereedSkirmish &battle, const ScriptResult &now, CommanderKind kind, quint64 seed,
              const CommandFilter &mayUse)
{
    const BattleState known = stateFor(battle, now, mayUse);
    const std::unique_ptr<Commander> commander = battle.prepared.commander(kind);
    commander->begin(SeededCup::branch(seed, known.turn * maxUnitsInBattle + known.countWaiting(now.pending.side)));
    const auto think = [&] {
        if (now.pending.what == PendingQuestion::For::Action)
            return reasonedPlanOf(battle, now, commander->act(known));
        if (now.pending.what == PendingQuestion::For::Own)
            return Plan{Chosen{consentIds(commander->evades(known, now.pending.unit, now.own.charger))}};
        return commonAdviceOf(*commander, battle, known, now.pending);
    };
    return unlessBroken(think, [&](const QString &fault) { return planAfterFault(battle, now, known, fault); });
}

QList<Plan> suggestionsOn(const RefereedSkirmish &battle, const ScriptResult &now, quint64 seed,
                          const CommandFilter &mayUse)
{
    constexpr qsizetype wanted = 3;
    constexpr double effort = 4;
    const BattleState known = stateFor(battle, now, mayUse);
    const auto think = [&] {
        CunningCommander adviser(battle.prepared.staff(), battle.advisersCalibration());
        adviser.begin(seed);
        QList<Plan> plans;
        for (const RatedAction &rated : adviser.bestActions(known, wanted, effort)) {
            plans << reasonedPlanOf(battle, now, rated.action);
            plans.last().winningChance = rated.chance;
        }
        std::ranges::stable_sort(plans, std::greater(), &Plan::winningChance);
        return plans;
    };
    return unlessBroken(think, [&](const QString &fault) { return QList{planAfterFault(battle, now, known, fault)}; });
}

double onlookersChance(const RefereedSkirmish &battle, const BattleState &state)
{
    return unlessBroken(
        [&] { return battle.prepared.judge(battle.advisersCalibration())(asOnlookersKnow(battle.field(), state)); },
        [](const QString &) { return 0.5; });
}

Appraisal appraisalOf(const RefereedSkirmish &battle, const ScriptResult &now, const QList<Reply> &replies,
                      quint64 seed, double effort)
{
    const Action given = actionOf(battle, std::get<GivenOrder>(replies.first())).value();
    const Plan plan = planOf(battle, now, given);
    const auto think = [&] {
        const BattleState known = asKnownTo(now.state.toAct, battle.field(), now.state);
        CunningCommander judge(battle.prepared.staff(), battle.advisersCalibration());
        judge.begin(seed);
        const Action better = judge.bestActions(known, 1, effort).constFirst().action;
        Appraisal appraisal{.given = plan, .better = reasonedPlanOf(battle, now, better)};
        if (appraisal.better.text != plan.text)
            appraisal.cost = judge.costOf(known, given, better, effort);
        appraisal.expected = chanceAfterAction<Play>(battle.field(), now.state, given, judge, seed,
                                                     battle.prepared.judge(battle.advisersCalibration()));
        return appraisal;
    };
    return unlessBroken(think, [&](const QString &) { return Appraisal{0.5, 0, plan, plan}; });
}

} // namespace fyrd::skirmish
