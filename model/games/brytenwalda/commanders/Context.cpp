#include "model/games/brytenwalda/commanders/Context.h"

#include "model/games/brytenwalda/battle/Victory.h"
#include "model/games/brytenwalda/rules/Command.h"

#include <algorithm>

namespace fyrd::brytenwalda {

Context::Context(Staff &staff, const BattleState &state, Role side)
    : field(staff.field)
    , routes(staff.routes)
    , learnt(staff.weights)
    , evaluator(staff.evaluator)
    , workings(staff.workings)
    , state(state)
    , side(side)
    , armies(armiesOf(field, state))
    , weights(weightsOf(field, state, armies))
    , ahead(verdictAsItStands(field, state, armies).conclusion.winner)
    , perception(*this, staff.mostFoes)
    , m_staff(staff)
    , m_bounties(weights.isEmpty() ? 0 : state.count())
{
}

const std::optional<Job> &Context::jobOf(int unit) const
{
    static constexpr std::optional<Job> none;
    if (weights.isEmpty())
        return none;
    if (!m_jobs)
        m_jobs = &m_staff.plans[side].jobsAt(*this);
    return (*m_jobs)[unit];
}

double Context::urgency() const
{
    const double lull = std::min(1.0, quietTurns() / 5.0);
    // With time to spare, waiting would always look a little safer than closing, but people would rather get on with
    // it.
    constexpr int longBattle = 14;
    const double impatience = field.horizon < longBattle ? 0 : 5 * std::clamp((state.turn - 2) / 6.0, 0.0, 1.0);
    return impatience + (ahead == side ? lull / 2 : std::min(1.0, double(state.turn) / field.horizon) + lull);
}

bool Context::isWanted(int token, bool onlyOwn) const
{
    return fyrd::isWanted(field, weights, token, onlyOwn ? std::optional(side) : std::nullopt);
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
    std::optional<double> &bounty = m_bounties[foe];
    if (!bounty)
        bounty = bountyShareOf(field, state, armies, weights, foe);
    return *bounty;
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

double Context::marchesTo(QPointF place, Role whose) const
{
    double least = field.lastTurn;
    for (const Formation &unit : state.units) {
        if (unit.side == whose && unit.isOnTable() && !unit.fleeing)
            least = std::min(least, lengthOf(place - unit.centre()) / std::max(1.0, unit.profile.doubleMove())
                                        + (unit.engaged ? 1.5 : 0));
    }
    return least;
}

} // namespace fyrd::brytenwalda
