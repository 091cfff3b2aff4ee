#include "model/games/brytenwalda/commanders/Steady.h"

#include "Instincts.h"
#include "WinningChance.h"
#include "model/games/brytenwalda/rules/Charging.h"
#include "model/games/brytenwalda/rules/QualityChecks.h"
#include "model/games/brytenwalda/rules/Shots.h"

#include <algorithm>

namespace fyrd::brytenwalda {

namespace {

/// In a large battle fewer of the units are looked at, so that a decision takes little longer than in a small one.
bool isLarge(const BattleState &state)
{
    return state.count() > 40;
}

/// What a unit does if it has no real choice.
std::optional<Action> onlyCourseOf(const Context &context, int unit)
{
    const BattleState &state = context.state;
    const Formation &self = state.units[unit];
    if (self.effects.isBurdened() && mayPutDown(context.field, state, unit) && !context.isWanted(state.tokenOf(unit)))
        return Action{.unit = unit, .unordered = Unordered::PutsDown};
    if (self.engaged && !self.rides())
        return Action{unit};
    if (!self.fleeing)
        return std::nullopt;
    if (!takesOrders(context.field, state, unit) || isForbidden(self, OrderKind::Halt))
        return Action{unit};

    Action rally = haltOnTheSpot(state, unit);
    // A pinned unit may halt only as it stands.
    if (self.pinned)
        return rally;
    if (const Formation *enemy = context.field.positionOf(state).nearestEnemy(self))
        rally.heading = Ray::between(self.centre(), enemy->centre()).direction;
    rally.front = std::max(self.front, maxFront);
    return rally;
}

} // namespace

Reaction fleeingReaction(const Formation &unit)
{
    return objectionToReaction(unit, Reaction::ShootAndFlee) ? Reaction::Flee : Reaction::ShootAndFlee;
}

SteadyCommander::SteadyCommander(const Battlefield &field, const Routes &routes, const Weights &weights)
    : Commander(field)
    , m_staff{field, routes, weights}
{
    setTemper({});
}

void SteadyCommander::setTemper(Temper temper)
{
    m_chooser.temperature = m_staff.planners.attacker.temperature = m_staff.planners.defender.temperature
        = temper.temperature;
    m_staff.mostFoes = temper.mostFoes;
}

void SteadyCommander::begin(quint64 seed)
{
    m_chooser.seed(seed);
    m_staff.planners.attacker.seed(SeededCup::branch(seed, 1));
    m_staff.planners.defender.seed(SeededCup::branch(seed, 2));
    m_staff.plans = {};
}

Box SteadyCommander::deploy(const BattleState &state, int unit, std::span<const Box> places)
{
    BattleState trial = state;
    trial.units[unit].box = places.front();
    const Formation &self = trial.units[unit];
    const Context context(m_staff, trial, self.side);
    const Assignment assignment = assignmentOf(context, unit);
    const Formation *leader = context.leaderOf(unit);

    // The unit gets as near to its assignment as it can, but keeps with its leader and leaves friends room to march.
    m_chooser.open();
    for (const Box &place : places) {
        const bool isCramped = std::ranges::any_of(trial.units, [&](const Formation &other) {
            return &other != &self && other.isOnTable() && other.box.isWithin(place, 1.5);
        });
        const double fromLeader = leader && leader != &self ? lengthOf(leader->centre() - place.centre()) : 0;
        m_chooser.offer(-(assignment.way.lengthFrom(place.centre()) + (isCramped ? 10 : 0) + fromLeader / 10
                          + 2 * std::max(0.0, fromLeader - commandRadius(self)))
                        / 4);
    }
    m_staff.plans[self.side] = {};
    return places[m_chooser.leader()];
}

std::optional<Action> SteadyCommander::raid(const BattleState &state, int unit)
{
    const Context context(m_staff, state, state.units[unit].side);
    Deliberation deliberation(context, unit, Deliberation::Scope::FreeMarch);
    deliberation.weigh(m_chooser);
    const Action march = deliberation.takeLeader().value_or(Option()).action;
    return march.order ? std::optional(march) : std::nullopt;
}

bool SteadyCommander::seizesInitiative(const BattleState &state, Role)
{
    // The skill can be used once, and half the time the dice would have given the initiative anyway.
    constexpr double worthTheSkill = 0.08;
    BattleState trial = state;
    const auto chanceWith = [&](Role first) {
        trial.toAct = first;
        return winningChance(m_staff, trial);
    };
    return chanceWith(Role::Attacker) - chanceWith(Role::Defender) > worthTheSkill;
}

void SteadyCommander::glanceAt(const Context &context, WaitingUnits &units)
{
    Workings &workings = context.workings;
    const Weights &learnt = context.learnt;
    const Notion battle
        = workings.weigh(Notion::Blank, learnt.glanceAtBattle, context.perception.battleFor(context.side).values());
    const Notion taste = notionOf(workings, learnt.tasteInGlances);
    for (Waiting &waiting : units) {
        const Sketch &sketch = context.perception.sketchOf(waiting.unit);
        const Notion unit = workings.weigh(battle, learnt.glanceAtUnit, sketch.traits.values());
        waiting.atAGlance = workings.match(workings.weigh(unit, learnt.glanceAtPlight, sketch.plight.values()), taste);
        waiting.atAGlance.instinct = float(trustInInstinct * instinctToAct(sketch.plight));
    }
}

void SteadyCommander::rank(WaitingUnits &units, Liking Waiting::*liking, qsizetype most)
{
    m_chooser.open();
    for (const Waiting &waiting : std::as_const(units))
        m_chooser.offer((waiting.*liking).total());
    WaitingUnits ranked;
    while (ranked.size() < std::min(most, units.size())) {
        const int leader = m_chooser.leader();
        ranked << units[leader];
        m_chooser.withdraw(leader);
    }
    units = ranked;
}

SteadyCommander::WaitingUnits SteadyCommander::rankUnits(const Context &context, qsizetype mostLooks, double mostLag)
{
    const qsizetype mostGlances = isLarge(context.state) ? 3 : 8;
    Few<int> indices = context.state.waitingUnits();
    while (indices.size() > mostGlances) {
        indices[m_chooser.anyOf(int(indices.size()))] = indices.back();
        indices.removeLast();
    }
    WaitingUnits units;
    for (const int unit : std::as_const(indices))
        units << Waiting{unit};

    if (units.size() > mostLooks) {
        glanceAt(context, units);
        rank(units, &Waiting::atAGlance, mostLooks);
        while (units.front().atAGlance.total() - units.back().atAGlance.total() > mostLag)
            units.removeLast();
    }
    if (units.size() == 1)
        return units;
    const Notion taste = notionOf(context.workings, context.learnt.tasteInUnits);
    for (Waiting &waiting : units) {
        waiting.liking = context.workings.match(context.perception.situationOf(waiting.unit), taste);
        waiting.liking.instinct
            = float(trustInInstinct * instinctToAct(context.perception.impressionOf(waiting.unit).features));
    }
    rank(units, &Waiting::liking, mostLooks);
    return units;
}

void SteadyCommander::rankOrders(const Context &context, const Waiting &waiting,
                                 const std::function<bool(const Option &)> &take)
{
    if (const std::optional<Action> action = onlyCourseOf(context, waiting.unit)) {
        take({*action});
        return;
    }
    Deliberation deliberation(context, waiting.unit);
    deliberation.weigh(m_chooser);
    // Away from the enemy there is nothing to choose between, but the way.
    for (std::optional<Option> option = deliberation.takeLeader();
         option && take(*option) && deliberation.isContested();)
        option = deliberation.takeLeader();
}

Action SteadyCommander::firstChoice(const Context &context, const Waiting &waiting)
{
    Action action;
    rankOrders(context, waiting, [&](const Option &option) {
        action = option.action;
        return false;
    });
    return action;
}

Action SteadyCommander::act(const BattleState &state)
{
    // Looking at a third unit, or at one that is well behind at a glance, takes longer and gains next to nothing.
    const qsizetype mostLooks = isLarge(state) ? 1 : 2;
    constexpr double mostLag = 1;
    const Context context(m_staff, state, state.toAct);
    return firstChoice(context, rankUnits(context, mostLooks, mostLag).front());
}

Reaction SteadyCommander::react(const BattleState &state, int target, int charger)
{
    const Formation &self = state.units[target];
    const auto likings = weighFlight(Context(m_staff, state, self.side), target, charger);
    if (!likings)
        return standingReaction(self);
    m_chooser.open();
    for (const Liking &liking : *likings)
        m_chooser.offer(liking.total());
    return m_chooser.leader() == 0 ? standingReaction(self) : fleeingReaction(self);
}

std::optional<std::array<Liking, 2>> SteadyCommander::weighFlight(const Context &context, int target, int charger)
{
    const BattleState &state = context.state;
    const Formation &self = state.units[target];
    const Formation &foe = state.units[charger];
    const Reaction fleeing = fleeingReaction(self);
    const QPointF heading = headingAwayFrom(foe, self);
    if (context.perception.battleFor(self.side)[OfBattle::IsLastUnit] > 0
        || isFlightFatal(field().positionOf(state), foe, self, heading, fleeing))
        return std::nullopt;

    const ChargeContact contact
        = contactOf(field().ground, foe, self, straightCharge(foe, self), [&](const Box &) { return foe.effects; });
    const double gain = m_staff.evaluator.charge({charger, contact.charger, contact.chargersVantage},
                                                 {target, self, contact.targetsVantage});
    const QPointF beyond = self.centre() + (flightFromCharge(self, fleeing) + self.profile.doubleMove()) * heading;

    Features<OfFlight> flight;
    flight.set(OfFlight::Flees, 1);
    flight.set(OfFlight::Stake, context.bountyOn(target));
    flight.set(OfFlight::Urgency, std::min(2.0, context.urgency()));
    flight.set(OfFlight::ChargersGain, std::clamp(gain / gainUnit, -3.0, 3.0));
    flight.set(OfFlight::ChargersWorth, std::min(3.0, worthOf(foe) / worthUnit));
    flight.set(OfFlight::PartingShot,
               shoots(fleeing) ? 2 * context.gainOfShot(target, charger, reactionPenalty) / gainUnit : 0);
    flight.set(OfFlight::Nerve, chanceAt(nerveCheck(self, foe), self));
    flight.set(OfFlight::ChargerRides, foe.rides());
    flight.set(OfFlight::RoomToRun, field().board.contains(beyond));

    const Scorer scorer(context.workings, context.learnt.flight, context.perception.situationOf(target));
    return std::array{scorer.scoreOf(Features<OfFlight>().values(), 0),
                      scorer.scoreOf(flight.values(), trustInInstinct * instinctFor(flight))};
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
    const Context context(m_staff, state, state.units[unit].side);
    const std::optional<Job> &job = context.jobOf(unit);
    return job && job->kind == Job::Kind::Leave && field().goals[job->goal].edge == edge;
}

bool SteadyCommander::takes(const BattleState &state, int unit, int token)
{
    const Context context(m_staff, state, state.units[unit].side);
    const std::optional<Job> &job = context.jobOf(unit);
    return context.isWanted(token, true)
           && (!job || job->token != nobody || job->guards || job->weight < 1 || field().tokens[token].pace == never);
}

} // namespace fyrd::brytenwalda
