#include "PlaceEvaluator.h"

#include "GoalWeights.h"
#include "model/games/brytenwalda/battle/Goals.h"
#include "model/games/brytenwalda/battle/Victory.h"
#include "model/games/brytenwalda/rules/Charging.h"
#include "model/games/brytenwalda/rules/Shots.h"

namespace fyrd::brytenwalda {

namespace {

// These weights are in solidus, or are shares of a gain. They were tuned by playing the commander against itself.
constexpr double paceOfFighting = 3;
constexpr double paceOfObjective = 7.6;
constexpr double worthOfObjective = 130;
constexpr double readinessIfWaiting = 0.88;
constexpr double readinessIfActed = 0.58;
constexpr double nextCharge = 0.3;
constexpr double nextChargeIfWaiting = 0.22;
constexpr double nextShot = 0.32;
constexpr double dreadOfShots = 0.45;
constexpr double worthOfShelter = 0.5;
constexpr double costOfShieldwall = 11;
constexpr double costOfMarchingNear = 15;
constexpr double costOutOfCommand = 45;
constexpr double costOfStraggler = 34;
constexpr double worthOfHill = 8;

/// Each point that effects add is taken to be worth as much as a hill.
int boonsOf(const ActiveEffects &effects)
{
    return effects.combat + effects.defence + effects.quality + effects.morale;
}

} // namespace

PlaceEvaluator::PlaceEvaluator(const Context &context, int unit)
    : m_context(context)
    , m_index(unit)
    , m_assignment(assignmentOf(context, unit))
    , m_units(context.state.units)
    , m_self(m_units[unit])
    , m_leader(leaderOf(position(), m_self))
{
    m_pace
        = context.urgency * (m_assignment.isPressing() ? paceOfObjective : paceOfFighting)
          * (m_assignment.kind == Assignment::Kind::CarryHome || m_assignment.kind == Assignment::Kind::Leave ? 2 : 1);
    m_self.pinned = m_self.fleeing = m_self.engaged = false;
    for (int index = 0; index < m_units.size(); ++index) {
        const Formation &foe = m_units[index];
        const double reach = std::max({foe.profile.doubleMove() + foe.profile.movement, foe.profile.range(),
                                       m_self.profile.doubleMove(), m_self.profile.range()});
        if (foe.isEnemyOf(m_self) && m_self.box.mayBeWithin(foe.box, reach + m_self.profile.doubleMove()))
            noteFoe(index);
    }
    std::ranges::sort(m_foes, {},
                      [&](const Foe &foe) { return lengthOf(m_units[foe.index].centre() - m_self.centre()); });
}

void PlaceEvaluator::noteFoe(int index)
{
    const BattleState &state = m_context.state;
    Formation &foe = m_units[index];
    Foe noted{index, state.isWaiting(index) && !foe.pinned ? readinessIfWaiting : readinessIfActed,
              m_context.bountyOn(index)};
    if (m_self.shoots() && !foe.engaged)
        noted.shotGain = m_context.gainOfShot(m_index, index);
    if (!foe.engaged && !foe.fleeing
        && m_self.box.mayBeWithin(foe.box, m_self.profile.doubleMove() + foe.profile.doubleMove())) {
        Formation marching = m_self;
        marching.marching = true;
        noted.isDangerous = m_context.evaluator.charge({index, foe, {.uphill = true}}, {m_index, marching})
                                + m_context.bountyOn(m_index)
                            > 0;
    }
    if (!foe.has(Talent::Impetuous) && !takesOrders(m_context.field, state, index))
        noted.readiness /= 3;
    foe.pinned = state.records[index].standsNextTurn;

    if (m_self.box.mayBeWithin(foe.box, 2 * m_self.profile.doubleMove())) {
        if (foe.engaged && !state.units[m_index].engaged)
            noted.joinGain = m_context.gainOfCharge(m_index, m_self, index, foe);
        const double gain = foe.engaged ? noted.joinGain
                            : foe.fleeing
                                ? worthOf(foe) * 0.6
                                : m_context.evaluator.charge({m_index, m_self, {.uphill = true}}, {index, foe});
        noted.bestGain = nextCharge * std::max(0.0, gain + noted.bounty + m_context.eagerness());
    }
    m_foes << noted;
}

double PlaceEvaluator::progressAt(QPointF point) const
{
    double value = -m_pace * m_assignment.distanceFrom(point);
    // Centres are a little further apart than edges, and both units will move again.
    const auto beyondCommand
        = [&](const Formation &other) { return lengthOf(other.centre() - point) - commandRadius(m_self) - 1; };
    if (m_leader == &m_self) {
        for (const Formation &other : m_units) {
            const bool isLed = other.side == m_self.side && other.command == m_self.command && other.isOnTable()
                               && &other != &m_self && !other.bringsOrders;
            if (const double beyond = isLed ? beyondCommand(other) : 0; beyond > 0)
                value -= costOfStraggler * (1 + std::min(beyond, 30.0) / 15);
        }
    } else if (const double beyond = m_leader && !m_self.bringsOrders ? beyondCommand(*m_leader) : 0; beyond > 0) {
        value -= costOutOfCommand * (1 + beyond / 10);
    }
    return value;
}

double PlaceEvaluator::prize(const Posture &posture) const
{
    if (!m_assignment.isForObjective())
        return 0;

    const Battlefield &field = m_context.field;
    const BattleState &state = m_context.state;
    const BattleGoal &goal = field.goals[m_assignment.goal];
    const double worth = worthOfObjective * m_context.weights[m_assignment.goal];
    if (m_assignment.kind == Assignment::Kind::Fetch) {
        const int token = m_assignment.token;
        return field.tokens[token].isInReach(state.tokens[token], m_self.side, m_self.box)
                   ? std::max(worthOfObjective, worth / 2)
                   : 0;
    }
    if (!isAt(field, state, goal, m_index, m_self.box))
        return 0;

    switch (m_assignment.kind) {
    case Assignment::Kind::Work:
        return std::max(worthOfObjective, worth / 2)
               * ((goal.turnsSettled > 0 ? posture.halted : posture.isIdle) ? 3 : 1);
    case Assignment::Kind::CarryHome: return 5 * worth;
    case Assignment::Kind::Leave: return posture.moved ? 3 * worth : 0;
    default: break;
    }
    if (goal.contest == BattleGoal::Contest::AnyAtIt)
        return worth * (goal.opens - state.turn < 2 ? 4 : 1);
    Armies armies = m_context.armies;
    for (UnitFacts &unit : armies)
        unit.models = unit.side == m_self.side ? 0 : unit.models;
    armies[m_index].models = m_self.models;
    armies[m_index].box = m_self.box;
    return timesHeld(field, state, goal, armies) > 0 ? m_context.urgency * worth / 2 : 0;
}

double PlaceEvaluator::threatOfCharges() const
{
    const double stake = m_context.bountyOn(m_index) / 2;
    double worstThreat = 0;
    double threats = 0;
    bool isMarchingNear = false;
    for (const Foe &each : m_foes) {
        if (!each.isDangerous)
            continue;
        const Formation &foe = m_units[each.index];
        isMarchingNear
            = isMarchingNear
              || (m_self.marching && foe.box.mayBeWithin(m_self.box, foe.profile.doubleMove() + foe.profile.movement));
        if (canCharge(position(), foe, m_self)) {
            const double threat
                = each.readiness * std::max(0.0, m_context.gainOfCharge(each.index, foe, m_index, m_self) + stake);
            worstThreat = std::max(worstThreat, threat);
            threats += threat;
        }
    }
    return (worstThreat + threats) / 2 + (isMarchingNear ? costOfMarchingNear : 0.0);
}

double PlaceEvaluator::bestCharge() const
{
    double best = 0;
    for (const Foe &each : m_foes) {
        const Formation &foe = m_units[each.index];
        if (each.bestGain > best && canCharge(position(), m_self, foe)) {
            const double gain = foe.engaged ? each.joinGain : m_context.gainOfCharge(m_index, m_self, each.index, foe);
            const bool mayMoveOff = m_context.state.isWaiting(each.index) && !foe.engaged;
            best = std::max(best, (gain + each.bounty + m_context.eagerness())
                                      * (mayMoveOff ? nextChargeIfWaiting : nextCharge));
        }
    }
    return best;
}

double PlaceEvaluator::fireDrawn() const
{
    double cost = 0;
    for (const Foe &each : m_foes) {
        const Formation &foe = m_units[each.index];
        if (!foe.shoots() || !foe.box.mayBeWithin(m_self.box, foe.profile.range()))
            continue;
        const Formation &asItWas = m_context.state.units[m_index];
        const double now = m_context.evaluator.shot({each.index, foe}, {m_index, m_self});
        if (now <= 0 || !canShoot(position(), foe, m_self))
            continue;
        // The shooters would only pick on someone else if the unit hid, but a shieldwall really saves men.
        cost += dreadOfShots * now;
        if (m_self.shieldwall != asItWas.shieldwall)
            cost += worthOfShelter * (now - m_context.evaluator.shot({each.index, foe}, {m_index, asItWas}));
    }
    return cost;
}

void PlaceEvaluator::addShots(Evaluation &evaluation) const
{
    for (const Foe &each : m_foes) {
        if (each.shotGain > evaluation.bestShot && canShoot(position(), m_self, m_units[each.index])) {
            evaluation.bestShot = each.shotGain;
            evaluation.bestTarget = each.index;
        }
    }
    evaluation.value += nextShot * evaluation.bestShot;
}

PlaceEvaluator::Evaluation PlaceEvaluator::of(const Posture &posture, double floor)
{
    m_self.box = posture.place;
    m_self.front = posture.front;
    m_self.movedLately = posture.moved;
    m_self.marching = posture.marching;
    m_self.shieldwall = posture.shieldwall;
    if (!m_context.field.effects.isEmpty())
        m_self.applyEffects(m_context.field.effectsOn(m_context.state, m_index, posture.place));

    Evaluation evaluation{progressAt(m_self.centre()) + prize(posture)};
    if (posture.shieldwall)
        evaluation.value -= 1 + m_pace * std::min(costOfShieldwall, m_assignment.distanceFrom(m_self.centre()));
    if (!isInContact())
        return evaluation;

    const double hope = hopeAt(posture.place);
    if (evaluation.value + hope > floor)
        evaluation.value -= threatOfCharges();
    if (evaluation.value + hope <= floor)
        return {-never};
    const Vantage vantage = vantageOf(m_context.field.ground, m_self, m_units[m_foes.front().index].centre());
    evaluation.value += bestCharge() + worthOfHill * (vantage.uphill + vantage.wall + boonsOf(m_self.effects));
    addShots(evaluation);
    if (evaluation.value + evaluation.bestShot > floor)
        evaluation.value -= fireDrawn();
    return evaluation;
}

double PlaceEvaluator::ofMeleeAt(const Box &place)
{
    m_self.box = place;
    // A charge ends nearer to the enemy than any move may, which must not make it seem better than it is.
    const QPointF start = m_context.state.units[m_index].centre();
    return std::min(progressAt(place.centre()), progressAt(start) + m_pace * standOff)
           + (m_assignment.kind == Assignment::Kind::Hold ? prize({place}) : 0);
}

double PlaceEvaluator::hopeAt(const Box &place) const
{
    double charge = 0;
    double shot = 0;
    for (const Foe &each : m_foes) {
        const Box &foe = m_units[each.index].box;
        if (each.bestGain > charge && place.mayBeWithin(foe, m_self.profile.doubleMove()))
            charge = each.bestGain;
        if (each.shotGain > shot && place.mayBeWithin(foe, m_self.profile.range()))
            shot = each.shotGain;
    }
    const bool mayHaveVantage
        = isInContact() && std::ranges::any_of(m_context.field.ground.patches, [&](const Patch &patch) {
              return (patch.isHill || patch.going == Going::Defensible)
                     && patch.area.mayBeWithin(place.centre(), patch.isHill ? 0 : place.radius() + touchingGap);
          });
    const ActiveEffects effects
        = isInContact() ? m_context.field.effectsOn(m_context.state, m_index, place) : ActiveEffects();
    return charge + (nextShot + m_self.rides()) * shot + worthOfHill * (mayHaveVantage + boonsOf(effects));
}

double PlaceEvaluator::ceilingAt(QPointF point) const
{
    const Box place = m_self.box.movedTo(point);
    const bool mayWinPrize = m_assignment.isForObjective()
                             && m_assignment.way.lengthFrom(point) < place.radius() + m_self.profile.movement;
    return progressAt(point) + hopeAt(place) + (mayWinPrize ? 10 * worthOfObjective : 0);
}

} // namespace fyrd::brytenwalda
