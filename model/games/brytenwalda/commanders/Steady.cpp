#include "Steady.h"

#include "Assignment.h"
#include "Options.h"
#include "model/games/brytenwalda/battle/Goals.h"
#include "model/games/brytenwalda/battle/Victory.h"
#include "model/games/brytenwalda/rules/Shots.h"

namespace fyrd::brytenwalda {

namespace {

// These weights are in solidus, or are shares of a gain.
constexpr double hasteToShoot = 0.85;
constexpr double hasteToEscape = 0.38;
constexpr double hasteToRally = 22;
constexpr double hasteToFight = -11;
constexpr double costOfRunning = 0.32;

} // namespace

SteadyCommander::SteadyCommander(const Battlefield &field, const Routes &routes)
    : Commander(field)
    , m_routes(routes)
    , m_evaluator(field)
{
}

Context SteadyCommander::contextFor(const BattleState &state, Role side)
{
    return {field(), m_routes, m_evaluator, state, side};
}

Box SteadyCommander::deploy(const BattleState &state, int unit, std::span<const Box> places)
{
    BattleState trial = state;
    trial.units[unit].box = places.front();
    const Formation &self = trial.units[unit];
    const Assignment assignment = assignmentOf(contextFor(trial, self.side), unit);
    const Formation *leader = leaderOf(field().positionOf(trial), self);

    // The unit gets as near to its assignment as it can, but keeps with its leader and leaves friends room to march.
    return *std::ranges::min_element(places, {}, [&](const Box &place) {
        const bool isCramped = std::ranges::any_of(trial.units, [&](const Formation &other) {
            return &other != &self && other.isOnTable() && other.box.isWithin(place, 1.5);
        });
        const double fromLeader = leader && leader != &self ? lengthOf(leader->centre() - place.centre()) : 0;
        return assignment.way.lengthFrom(place.centre()) + (isCramped ? 10 : 0) + fromLeader / 10
               + 2 * std::max(0.0, fromLeader - commandRadius(self));
    });
}

std::optional<Action> SteadyCommander::raid(const BattleState &state, int unit)
{
    return bestRaid(contextFor(state, state.units[unit].side), unit);
}

bool SteadyCommander::seizesInitiative(const BattleState &state, Role side)
{
    constexpr double worthTheSkill = 60;
    const Context context = contextFor(state, side);
    for (int unit = 0; unit < state.count(); ++unit) {
        if (state.units[unit].side == side && state.isWaiting(unit) && promptnessOf(context, unit) > worthTheSkill)
            return true;
    }
    return false;
}

double SteadyCommander::promptnessOf(const Context &context, int unit)
{
    const BattleState &state = context.state;
    const Formation &self = state.units[unit];
    if (self.engaged)
        return hasteToFight;
    if (!takesOrders(context.field, state, unit))
        return self.fleeing ? -Board::maxSide : 0.0; // The leader may yet come near enough to rally it.
    if (self.fleeing)
        return hasteToRally;

    const Position position = context.field.positionOf(state);
    double gain = 0;
    double danger = 0;
    double nearestSquared = never;
    const double reach = std::max(self.profile.doubleMove(), self.profile.range());
    for (int index = 0; index < state.count(); ++index) {
        const Formation &foe = state.units[index];
        if (!foe.isEnemyOf(self))
            continue;
        const QPointF between = foe.centre() - self.centre();
        nearestSquared = std::min(nearestSquared, dot(between, between));
        if (!self.box.mayBeWithin(foe.box, std::max(reach, foe.profile.doubleMove())))
            continue;
        if (canCharge(position, self, foe))
            gain = std::max(gain, context.gainOfCharge(unit, self, index, foe) + context.bountyOn(index)
                                      + context.eagerness());
        if (const double shot = self.shoots() ? hasteToShoot * context.gainOfShot(unit, index) : 0;
            shot > gain && canShoot(position, self, foe))
            gain = shot;
        if (state.isWaiting(index) && canCharge(position, foe, self))
            danger = std::max(danger, context.gainOfCharge(index, foe, unit, self));
    }
    // Whoever has a token to reach or to carry is in a race.
    bool isRacing = false;
    for (int index = 0; index < state.tokens.size(); ++index) {
        const Token &token = state.tokens[index];
        const bool isNear = context.field.tokens[index].isOpenTo(token, self.side)
                            && self.box.distanceTo(token.place) < self.profile.doubleMove();
        isRacing = isRacing || ((token.carrier == unit || isNear) && context.isWanted(index, true));
    }
    const double haste = gain + hasteToEscape * danger + (isRacing ? 50 : 0);
    // Among units with nothing to gain, the furthest from the enemy goes first, so that the rest see the enemy's moves
    // before they make their own.
    return haste > 1 ? haste : -300 / std::sqrt(nearestSquared);
}

Action SteadyCommander::act(const BattleState &state)
{
    const Context context = contextFor(state, state.toAct);
    const BattleState::Few<int> waiting = state.waitingUnits();
    const int unit = waiting.size() == 1
                         ? waiting.front()
                         : std::ranges::max(waiting, {}, [&](int each) { return promptnessOf(context, each); });
    return bestOptions(context, unit, 1).front().action;
}

Reaction SteadyCommander::react(const BattleState &state, int target, int charger)
{
    const Formation &self = state.units[target];
    const Formation &foe = state.units[charger];
    const Context context = contextFor(state, self.side);
    const Reaction standing = standingReaction(self);
    const Reaction fleeing
        = objectionToReaction(self, Reaction::ShootAndFlee) ? Reaction::Flee : Reaction::ShootAndFlee;

    const bool isLastToStand = std::ranges::none_of(state.units, [&](const Formation &other) {
        return other.side == self.side && &other != &self && other.isOnTable() && !other.fleeing;
    });
    if (isLastToStand || isFlightFatal(field().positionOf(state), foe, self, headingAwayFrom(foe, self), fleeing))
        return standing;
    const double share = takesOrders(field(), state, target) ? costOfRunning : 0.9;
    const double partingShot = shoots(fleeing) ? context.gainOfShot(target, charger, reactionPenalty) : 0;
    const double costOfFleeing = share * worthOf(self) + context.bountyOn(target) + context.eagerness() - partingShot;
    return context.gainOfCharge(charger, foe, target, self) > costOfFleeing ? fleeing : standing;
}

bool SteadyCommander::pursues(const BattleState &state, int winner)
{
    const Armies armies = armiesOf(field(), state);
    for (int index = 0; index < state.goals.size(); ++index) {
        const BattleGoal &goal = field().goals[index];
        const bool needsIt
            = isWork(goal) ? goal.countsUnit[winner] && state.units[winner].models >= goal.leastModels
                           : goal.kind == Goal::Kind::Hold && goal.site && state.turn >= goal.opens && !goal.draws;
        if (needsIt && isPending(field(), state, armies, index) && occupies(field(), state, winner, goal))
            return false;
    }
    return state.tokenOf(winner) == nobody;
}

bool SteadyCommander::leaves(const BattleState &state, int unit, Edge edge)
{
    const Assignment assignment = assignmentOf(contextFor(state, state.units[unit].side), unit);
    return assignment.kind == Assignment::Kind::Leave && field().goals[assignment.goal].edge == edge;
}

bool SteadyCommander::takes(const BattleState &state, int unit, int token)
{
    const Context context = contextFor(state, state.units[unit].side);
    const std::optional<Job> &job = context.jobOf(unit);
    return context.isWanted(token, true)
           && (!job || job->token != nobody || job->weight < 1 || field().tokens[token].pace == never);
}

} // namespace fyrd::brytenwalda
