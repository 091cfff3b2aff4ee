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
    , m_openings(state.count())
{
}

const std::optional<Job> &Context::jobOf(int unit) const
{
    static constexpr std::optional<Job> none;
    if (weights.isEmpty())
        return none;
    if (!m_jobs)
        m_jobs = &m_staff.plans[side].jobsAt(*this, policies().jobs, planner());
    return (*m_jobs)[unit];
}

double Context::urgency() const
{
    const double lull = std::min(1.0, quietTurns() / 5.0);
    return ahead == side ? lull / 2 : std::min(1.0, double(state.turn) / field.horizon) + lull;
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

const Openings &Context::openingsOf(int unit) const
{
    if (m_openings[unit])
        return *m_openings[unit];
    Openings &openings = m_openings[unit].emplace();
    const Formation &self = state.units[unit];
    const double range = rangeOf(self);
    const double farthest = std::max(range, self.profile.doubleMove());
    for (int target = 0; !self.engaged && !self.fleeing && target < state.count(); ++target) {
        const Formation &foe = state.units[target];
        if (!foe.isEnemyOf(self) || !self.box.mayBeWithin(foe.box, farthest))
            continue;
        const Spacing spacing = Spacing::between(self.box, foe.box);
        const bool isStuck = state.isWaiting(unit) ? self.pinned : state.records[unit].standsNextTurn;
        Opening opening{target,
                        chanceOfReaching(routes.raster(), self, spacing, isStuck ? 0 : chargeReachOf(self, foe))};
        if (opening.reaches > 0)
            opening.charge = opening.reaches * std::max(0.0, gainOfCharge(unit, target) / gainUnit + 0.5);
        if (!foe.engaged && hasShot(routes.raster(), spacing, range))
            opening.shot = gainOfShot(unit, target) / gainUnit;
        if (opening.reaches + opening.shot > 0)
            openings << opening;
    }
    return openings;
}

double Context::menaceOf(int unit, int spared) const
{
    double menace = 0;
    for (const Opening &opening : openingsOf(unit))
        menace = std::max(menace, opening.target == spared ? 0 : opening.best());
    return menace;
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
