#include "model/games/brytenwalda/commanders/Context.h"

#include "model/games/brytenwalda/battle/Victory.h"
#include "model/games/brytenwalda/rules/Command.h"

#include <algorithm>

namespace fyrd::brytenwalda {

Context::Context(Staff &staff, const BattleState &state, Role side)
    : field(staff.field)
    , routes(staff.routes)
    , evaluator(staff.evaluator)
    , state(state)
    , side(side)
    , armies(armiesOf(field, state))
    , weights(weightsOf(field, state, armies))
    , ahead(verdictAsItStands(field, state, armies).conclusion.winner)
    , m_staff(staff)
    , m_bounties(weights.isEmpty() ? 0 : state.count())
{
}

const std::optional<Job> &Context::jobOf(int unit) const
{
    if (!m_jobs)
        m_jobs = &m_staff.plans[side].jobsAt(*this, m_staff.weights.jobs, m_staff.planners[side]);
    return (*m_jobs)[unit];
}

double Context::urgency() const
{
    const double lull = std::min(1.0, quietTurns() / 5.0);
    return ahead == side ? lull / 2 : std::min(1.0, double(state.turn) / field.horizon) + lull;
}

bool Context::isWanted(int token, bool onlyOwn) const
{
    for (int goal = 0; goal < weights.size(); ++goal) {
        if (weights[goal] > 0 && wantsToken(field.goals[goal], token) && (!onlyOwn || field.goals[goal].role == side))
            return true;
    }
    return false;
}

const Formation *Context::leaderOf(int unit) const
{
    const Formation &self = state.units[unit];
    std::optional<const Formation *> &leader = m_leaders[self.side][self.command];
    if (!leader)
        leader = brytenwalda::leaderOf(field.positionOf(state), self);
    return *leader;
}

bool Context::isInCommand(int unit) const
{
    return !objectionToCommand(leaderOf(unit), state.units[unit], state.turn <= 1);
}

double Context::bountyOn(int foe) const
{
    if (weights.isEmpty())
        return 0;
    if (!m_bounties[foe])
        m_bounties[foe] = bountyShareOf(field, state, armies, weights, foe);
    return *m_bounties[foe];
}

double Context::gainOfCharge(int charger, int target) const
{
    const Formation &foe = state.units[target];
    if (foe.engaged)
        return evaluator.join(state, charger, target);
    return foe.fleeing ? 0.15 * worthOf(foe) : evaluator.charge({charger, state.units[charger]}, {target, foe});
}

double Context::gainOfShot(int shooter, int target, int bonus) const
{
    return evaluator.shot({shooter, state.units[shooter]}, {target, state.units[target]}, bonus);
}

} // namespace fyrd::brytenwalda
