#include "model/games/brytenwalda/referee/Appraisals.h"

#include "Advice.h"
#include "OrderBook.h"
#include "Plans.h"
#include "model/engine/play/Secrets.h"
#include "model/engine/referee/CommonPlans.h"
#include "model/games/brytenwalda/battle/Turns.h"
#include "model/games/brytenwalda/commanders/Cunning.h"
#include "model/games/brytenwalda/commanders/WinningChance.h"

namespace fyrd::brytenwalda {

namespace {

/// Plays an activation again with other dice. It reacts to the charge as the player did, since that choice would
/// otherwise be taken for luck.
class Reenactor final : public SteadyCommander {
public:
    Reenactor(const RefereedBattle &battle, int charger, const QList<Reply> &replies)
        : SteadyCommander(battle.field(), battle.prepared.routes(), battle.advisersWeights())
        , m_charger(charger)
    {
        for (const Reply &reply : replies) {
            if (const auto *chosen = std::get_if<Chosen>(&reply); chosen && !m_reaction)
                m_reaction = reactionIds.parse(chosen->choice);
        }
    }

    Reaction react(const BattleState &state, int target, int charger) override
    {
        return charger == m_charger && m_reaction && !objectionToReaction(state.units[target], *m_reaction)
                   ? *m_reaction
                   : SteadyCommander::react(state, target, charger);
    }

private:
    int m_charger;
    std::optional<Reaction> m_reaction;
};

double expectedAfter(const RefereedBattle &battle, const BattleState &state, const Action &action,
                     const QList<Reply> &replies, quint64 seed)
{
    Reenactor reenactor(battle, action.unit, replies);
    return chanceAfterAction<Play>(battle.field(), state, action, reenactor, seed,
                                   [&](const BattleState &after) { return winningChance(reenactor.staff(), after); });
}

} // namespace

double onlookersChance(const RefereedBattle &battle, const BattleState &state)
{
    Staff staff{battle.field(), battle.prepared.routes(), battle.advisersWeights()};
    return winningChance(staff, asOnlookersKnow(battle.field(), state));
}

Appraisal appraisalOf(const RefereedBattle &battle, const ScriptResult &now, const QList<Reply> &replies, quint64 seed,
                      double effort)
{
    const Action given = actionOf(battle, std::get<GivenOrder>(replies.first())).value();
    const BattleState known = asKnownTo(now.state.toAct, battle.field(), now.state);
    CunningCommander judge(battle.field(), battle.prepared.routes(), battle.advisersWeights());
    judge.begin(seed);
    const Action better = judge.bestActions(known, 1, effort).constFirst().action;
    Appraisal appraisal{.expected = expectedAfter(battle, now.state, given, replies, seed),
                        .given = planOf(battle, now, given),
                        .better = reasonedPlanOf(battle, now, better)};
    if (appraisal.better.text != appraisal.given.text)
        appraisal.cost = judge.costOf(known, given, better, effort);
    return appraisal;
}

} // namespace fyrd::brytenwalda
