#include "Context.h"

#include "GoalWeights.h"
#include "model/games/brytenwalda/battle/Victory.h"
#include "model/games/brytenwalda/rules/Charging.h"

namespace fyrd::brytenwalda {

namespace {

// Less urgency wins a little more often, but leaves too many battles undecided.
constexpr double urgencyPerTurn = 0.1;
constexpr double urgencyPerQuietTurn = 0.6;
constexpr double urgencyOfLastTurn = 3;
/// A side has the mastery once it is worth this many times the enemy.
constexpr double masteryFrom = 1.2;

// These are in solidus, but for the share of a fugitive's worth that there is in chasing it.
constexpr double eagernessPerUrgency = 35;
constexpr double worthOfExtraRound = 20;
constexpr double worthOfChasing = 0.15;
constexpr double bountyOnObjective = 260;

double urgencyOf(const Battlefield &field, const BattleState &state, const Armies &armies, Role side)
{
    constexpr int turnsToClose = 3;
    const int quietTurns = std::max(0, state.turn - 1 - std::max(state.lastMelee, turnsToClose));
    const double usual = 1 + urgencyPerTurn * state.turn;
    if (verdictAsItStands(field, state, armies).conclusion.winner != side)
        return usual + urgencyPerQuietTurn * quietTurns
               + urgencyOfLastTurn * std::min(state.turn, field.horizon) / field.horizon;
    // A side that is well on top finishes the job, where one that is just ahead lets the clock run.
    ByRole<double> strength;
    for (const Formation &unit : state.units)
        strength[unit.side] += unit.isOnTable() && !unit.fleeing ? worthOf(unit) : 0;
    const double mastery = std::clamp(strength[side] / std::max(1.0, strength[opposite(side)]) - masteryFrom, 0.0, 2.0);
    return mastery + (state.turn >= field.horizon - 1 ? 0.5 : usual + urgencyPerQuietTurn * quietTurns / 2);
}

} // namespace

Context::Context(const Battlefield &field, const Routes &routes, FightEvaluator &evaluator, const BattleState &state,
                 Role side)
    : field(field)
    , routes(routes)
    , evaluator(evaluator)
    , state(state)
    , side(side)
    , armies(armiesOf(field, state))
    , weights(weightsOf(field, state, armies))
    , urgency(urgencyOf(field, state, armies, side))
{
}

const std::optional<Job> &Context::jobOf(int unit) const
{
    if (m_jobs.isEmpty())
        m_jobs = shareOutJobs(field, routes, state, armies, weights, side);
    return m_jobs[unit];
}

bool Context::isWanted(int token, bool onlyOwn) const
{
    for (int goal = 0; goal < weights.size(); ++goal) {
        if (weights[goal] > 0 && wantsToken(field.goals[goal], token) && (!onlyOwn || field.goals[goal].role == side))
            return true;
    }
    return false;
}

double Context::eagerness() const
{
    return eagernessPerUrgency * (urgency - 1);
}

double Context::bountyOn(int foe) const
{
    if (weights.isEmpty())
        return 0;
    for (int unit = int(m_bounties.size()); unit <= foe; ++unit)
        m_bounties << bountyOnObjective * bountyShareOf(field, state, armies, weights, unit);
    return m_bounties[foe];
}

double Context::gainOfCharge(int charger, const Formation &from, int target, const Formation &foe) const
{
    // The charger may be imagined in a place where it doesn't stand, so its line is taken to be straight.
    if (foe.engaged)
        return evaluator.join(state, charger, target) + worthOfExtraRound * urgency;
    if (foe.fleeing) {
        const bool catches
            = chargeReaches(from, straightCharge(from, foe).length + flightFromCharge(foe, Reaction::Flee));
        return worthOf(foe) * (catches ? 0.6 : worthOfChasing);
    }
    const ChargeContact contact = contactOf(field.ground, from, foe, straightCharge(from, foe), [&](const Box &place) {
        return field.effects.isEmpty() ? from.effects : field.effectsOn(state, charger, place);
    });
    return evaluator.charge({charger, contact.charger, contact.chargersVantage}, {target, foe, contact.targetsVantage});
}

double Context::gainOfShot(int shooter, int target, int bonus) const
{
    const Formation &foe = state.units[target];
    const double share = foe.fleeing ? 0.6 : 1 + bountyOn(target) / bountyOnObjective;
    return share * evaluator.shot({shooter, state.units[shooter]}, {target, foe}, bonus);
}

} // namespace fyrd::brytenwalda
