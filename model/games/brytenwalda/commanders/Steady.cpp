#include "model/games/brytenwalda/commanders/Steady.h"

#include "model/games/brytenwalda/rules/Charging.h"
#include "model/games/brytenwalda/rules/QualityChecks.h"
#include "model/games/brytenwalda/rules/Shots.h"

#include <algorithm>

namespace fyrd::brytenwalda {

namespace {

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
    if (const Formation *enemy = context.field.positionOf(state).nearestEnemy(self))
        rally.heading = Ray::between(self.centre(), enemy->centre()).direction;
    rally.front = std::max(self.front, maxFront);
    return rally;
}

} // namespace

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
    m_overlooksThreats = temper.overlooksThreats;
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
    const Assignment assignment = assignmentOf(context, unit, {outlookOf(context), outlookOf(context, unit)});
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
    return places[m_chooser.close()];
}

std::optional<Action> SteadyCommander::raid(const BattleState &state, int unit)
{
    const Context context(m_staff, state, state.units[unit].side);
    Deliberation deliberation(context, unit, {outlookOf(context), outlookOf(context, unit)},
                              Deliberation::Scope::FreeMarch);
    deliberation.weigh(m_chooser);
    const Action march = deliberation.choose();
    return march.order ? std::optional(march) : std::nullopt;
}

bool SteadyCommander::seizesInitiative(const BattleState &state, Role side)
{
    constexpr double worthTheSkill = 1.1;
    const Context context(m_staff, state, side);
    for (int unit = 0; unit < state.count(); ++unit) {
        if (state.units[unit].side != side || !state.isWaiting(unit))
            continue;
        if (const Features<OfUnit> features = outlookOf(context, unit);
            std::max({features[OfUnit::ChargeOnWaiting], features[OfUnit::JoinGain], features[OfUnit::DangerNow]})
            > worthTheSkill)
            return true;
    }
    return false;
}

SmallList<SteadyCommander::Waiting, 8> SteadyCommander::weighUnits(const Context &context,
                                                                   const Features<OfBattle> &battle)
{
    // In a large army only some of the units are looked at, so that a decision takes no longer.
    constexpr int largeBattle = 40;
    const int mostUnits = context.state.count() > largeBattle ? 4 : 8;
    Few<int> units = context.state.waitingUnits();
    while (units.size() > mostUnits) {
        units[m_chooser.anyOf(int(units.size()))] = units.back();
        units.removeLast();
    }

    SmallList<Waiting, 8> waiting;
    m_chooser.open(m_staff.weights.units, battle.values());
    for (const int unit : std::as_const(units)) {
        waiting << Waiting{unit, outlookOf(context, unit)};
        m_chooser.offer(waiting.back().features.values());
    }
    return waiting;
}

Action SteadyCommander::act(const BattleState &state)
{
    const Context context(m_staff, state, state.toAct);
    const Features<OfBattle> battle = outlookOf(context);
    const SmallList<Waiting, 8> waiting = weighUnits(context, battle);
    const Waiting &chosen = waiting[m_chooser.close()];
    if (const std::optional<Action> action = onlyCourseOf(context, chosen.unit))
        return *action;

    Deliberation deliberation(context, chosen.unit, {battle, chosen.features});
    deliberation.weigh(m_chooser, m_overlooksThreats);
    return deliberation.choose();
}

QList<Option> SteadyCommander::ideasFor(const BattleState &state, int units, int orders)
{
    const Context context(m_staff, state, state.toAct);
    const Features<OfBattle> battle = outlookOf(context);
    const SmallList<Waiting, 8> waiting = weighUnits(context, battle);
    QList<std::pair<int, double>> ranked;
    while (ranked.size() < std::min<qsizetype>(units, waiting.size())) {
        ranked.emplaceBack(m_chooser.leader(), m_chooser.scoreOf(m_chooser.leader()));
        m_chooser.withdraw(m_chooser.leader());
    }

    QList<Option> ideas;
    for (const auto &[place, score] : std::as_const(ranked)) {
        const double lag = score - ranked.constFirst().second;
        if (const std::optional<Action> action = onlyCourseOf(context, waiting[place].unit)) {
            ideas << Option{*action, lag};
            continue;
        }
        Deliberation deliberation(context, waiting[place].unit, {battle, waiting[place].features});
        deliberation.weigh(m_chooser);
        const SmallList<Option, 6> options = deliberation.best(orders);
        for (const Option &option : options)
            ideas << Option{option.action, lag + option.score - options.front().score};
    }
    return ideas;
}

Reaction SteadyCommander::react(const BattleState &state, int target, int charger)
{
    const Formation &self = state.units[target];
    const Formation &foe = state.units[charger];
    const Context context(m_staff, state, self.side);
    const Features<OfBattle> battle = outlookOf(context);
    const Reaction standing = standingReaction(self);
    const Reaction fleeing
        = objectionToReaction(self, Reaction::ShootAndFlee) ? Reaction::Flee : Reaction::ShootAndFlee;
    const QPointF heading = headingAwayFrom(foe, self);
    if (battle[OfBattle::IsLastUnit] > 0 || isFlightFatal(field().positionOf(state), foe, self, heading, fleeing))
        return standing;

    const ChargeContact contact
        = contactOf(field().ground, foe, self, straightCharge(foe, self), [&](const Box &) { return foe.effects; });
    const double gain = m_staff.evaluator.charge({charger, contact.charger, contact.chargersVantage},
                                                 {target, self, contact.targetsVantage});
    const QPointF beyond = self.centre() + (flightFromCharge(self, fleeing) + self.profile.doubleMove()) * heading;

    Features<OfFlight> flight;
    flight.set(OfFlight::Flees, 1);
    flight.set(OfFlight::Stake, context.bountyOn(target));
    flight.set(OfFlight::Urgency, context.urgency());
    flight.set(OfFlight::ChargersGain, std::clamp(gain / gainUnit, -3.0, 3.0));
    flight.set(OfFlight::ChargersWorth, std::min(3.0, worthOf(foe) / worthUnit));
    flight.set(OfFlight::PartingShot,
               shoots(fleeing) ? 2 * context.gainOfShot(target, charger, reactionPenalty) / gainUnit : 0);
    flight.set(OfFlight::Nerve, chanceAt(nerveCheck(self, foe), self));
    flight.set(OfFlight::IsWaiting, state.isWaiting(target));
    flight.set(OfFlight::ChargerRides, foe.rides());
    flight.set(OfFlight::RoomToRun, field().board.contains(beyond));

    m_chooser.open(m_staff.weights.flight, battle.values(), outlookOf(context, target).values());
    m_chooser.offer(Features<OfFlight>().values());
    m_chooser.offer(flight.values());
    return m_chooser.close() == 0 ? standing : fleeing;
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
