#include "model/games/brytenwalda/commanders/Deliberation.h"

#include "Instincts.h"
#include "Jams.h"
#include "model/games/brytenwalda/rules/Charging.h"
#include "model/games/brytenwalda/rules/QualityChecks.h"
#include "model/games/brytenwalda/rules/Round.h"
#include "model/games/brytenwalda/rules/Shots.h"

#include <algorithm>

namespace fyrd::brytenwalda {

namespace {

/// The least gain, in solidus, for which a unit gives up its own activation to join a shot.
constexpr double worthOfLinking = 4;

bool isIdle(const Features<OfOrder> &features)
{
    using enum OfOrder;
    return features[ProgressOnJob] + features[ProgressToFight] < 0.1
           && features[Charges] + features[Shoots] + features[FormsWall] + features[IsAtPlace] + features[AddedFighters]
                      + features[IsOutOfCommand] + features[Stragglers]
                  == 0;
}

Assignment assignmentInFile(const Context &context, int unit)
{
    Assignment assignment = assignmentOf(context, unit);
    takePlaceInFile(context, unit, assignment);
    return assignment;
}

/// How many of the unit's models would fight on this \a front, against an enemy of the same frontage.
int fightingWith(Combatant unit, int front)
{
    unit.front = front;
    const Participant participant{&unit, unit.models};
    return fightingModels(participant, {&participant, 1});
}

} // namespace

Deliberation::Deliberation(const Context &context, int unit, Scope scope)
    : m_context(context)
    , m_state(context.state)
    , m_position(context.field.positionOf(context.state))
    , m_unit(unit)
    , m_self(context.state.units[unit])
    , m_scope(scope)
    , m_urgency(context.urgency())
    , m_assignment(assignmentInFile(context, unit))
    , m_advance(context, unit, m_assignment)
    , m_surroundings(context.perception.surroundingsOf(unit))
    , m_isContested(!m_surroundings.foes().near().isEmpty())
{
}

void Deliberation::weigh(Chooser &chooser)
{
    m_chooser = &chooser;
    m_staying = ofStanding({.place = m_self.box, .shieldwall = m_self.shieldwall});
    // Once the battle has gone quiet, a unit that nobody troubles simply gets on with its job.
    if (!m_self.engaged && m_assignment.isForObjective() && isLeftAlone(m_staying.place) && m_context.quietTurns() > 0)
        m_isContested = false;
    if (m_isContested)
        m_scorer.emplace(m_context.workings, m_context.learnt.orders, m_context.perception.situationOf(m_unit));
    chooser.open();

    if (m_self.engaged)
        return weighMelee();
    weighNoOrder();
    if (m_state.records[m_unit].mustStand || !m_context.isInCommand(m_unit))
        return;
    if (m_scope == Scope::Activation) {
        weighAttacks();
        weighStances();
    }
    // A good attack is not passed up for a move, unless the unit has somewhere to be or can do both.
    constexpr double goodLead = 6;
    const bool hasGoodAttack
        = !m_assignment.isForObjective() && !(m_self.rides() && m_self.shoots()) && leadOfAttacks() > goodLead;
    if (!m_self.pinned && !hasGoodAttack)
        weighMoves();
}

std::optional<Option> Deliberation::takeLeader()
{
    const int leader = correctedLeader();
    if (!m_chooser->isOffered(leader))
        return std::nullopt;
    m_chooser->withdraw(leader);
    const Candidate &chosen = m_candidates[leader];
    const bool isJammed = !std::exchange(m_hasChosen, true) && chosen.isIdle && isFreeToWorkAtIt();
    const std::optional<Action> wayOut = isJammed ? wayOutOfJam(m_context, m_unit, m_assignment) : std::nullopt;
    return wayOut ? Option{*wayOut, {chosen.liking.total()}} : Option{chosen.action, chosen.liking};
}

/// Whether the unit has somewhere to get to, and nothing else to think of.
bool Deliberation::isFreeToWorkAtIt() const
{
    using enum OfOrder;
    return isLeftAlone(m_staying.place) && (m_assignment.isPressing() || !m_isContested)
           && m_assignment.placeInFile == 0
           && m_assignment.distanceFrom(m_self.centre()) > m_self.box.radius() + touchingGap
           && m_staying.order[IsAtPlace] == 0 && m_scope == Scope::Activation && !m_self.engaged && !m_self.pinned
           && !m_self.shieldwall && takesOrders(m_context.field, m_state, m_unit);
}

void Deliberation::offer(const Action &action, const Prospect &prospect, std::optional<double> guessedLength)
{
    if (action.order && isForbidden(m_self, *action.order))
        return;
    m_candidates << Candidate{action, guessedLength, isIdle(prospect.order), prospect.target != nobody,
                              likingFor(action, prospect)};
    m_chooser->offer(m_candidates.back().liking.total());
}

Liking Deliberation::likingFor(const Action &action, Prospect prospect) const
{
    if (!m_scorer)
        return {float(plainScoreOf(action, prospect.order))};
    Workings &workings = m_context.workings;
    prospect.order.set(OfOrder::NeedsNoCheck, !action.order);
    const Notion notion = prospect.target == nobody
                              ? prospect.place.notion
                              : workings.weigh(prospect.place.notion, m_context.learnt.target,
                                               m_context.perception.impressionOf(prospect.target).notion);
    const Liking score = m_scorer->scoreOf(
        prospect.order.values(),
        trustInInstinct * (instinctFor(prospect.order, m_urgency) + instinctFor(prospect.place.features)), notion);
    return action.order && m_disobeys > 0
               ? workings.blend(score, float(1 - m_disobeys), m_onFailedCheck, float(m_disobeys))
               : score;
}

double Deliberation::plainScoreOf(const Action &action, const Features<OfOrder> &features) const
{
    // A point is about a centimetre of headway, and twice that on a job.
    const double headway = 20 * features[OfOrder::ProgressOnJob] + 10 * features[OfOrder::ProgressToFight];
    const double patience = m_assignment.isForObjective() ? 0.5 : 1;
    const double command = patience
                               * (10 * features[OfOrder::IsOutOfCommand] + 10 * features[OfOrder::BeyondCommand]
                                  + 10 * features[OfOrder::Stragglers])
                           + 20 * features[OfOrder::StrandedJobs];
    return headway * (action.order ? 1 : 1.1) + 25 * features[OfOrder::IsAtPlace] + 50 * features[OfOrder::DoesTheJob]
           - command - 2 * features[OfOrder::Wades] - 1.5 * (features[OfOrder::Moves] + features[OfOrder::Marches])
           + features[OfOrder::AddedFighters] - features[OfOrder::Reforms] / 2;
}

double Deliberation::leadOfAttacks() const
{
    double attack = -never;
    double other = -never;
    for (const Candidate &candidate : m_candidates) {
        double &best = candidate.isAttack ? attack : other;
        best = std::max<double>(best, candidate.liking.total());
    }
    return attack - other;
}

bool Deliberation::isFidgeting(const Move &move, const Prospect &prospect) const
{
    // Away from the enemy, a very short move may be all that it takes to get round a corner.
    return move.length < (m_isContested ? shortestMove : 0.2)
           && prospect.order[OfOrder::IsAtPlace] <= m_staying.order[OfOrder::IsAtPlace]
           && prospect.order[OfOrder::DoesTheJob] <= m_staying.order[OfOrder::DoesTheJob];
}

bool Deliberation::correct(int option)
{
    Candidate &candidate = m_candidates[option];
    const std::optional<double> guess = std::exchange(candidate.guessedLength, std::nullopt);
    if (!guess)
        return false;

    Action &action = candidate.action;
    const std::optional<Move> move = planMove(m_position, m_self, action.gait(), action.heading, action.length);
    if (move && std::abs(move->length - *guess) < 0.05 && move->length >= shortestMove)
        return false;

    const Prospect prospect = move ? ofMove(action, move->to) : Prospect();
    candidate.isIdle = isIdle(prospect.order);
    if (!move || isFidgeting(*move, prospect)) {
        m_chooser->withdraw(option);
        return true;
    }
    candidate.liking = likingFor(action, prospect);
    m_chooser->revise(option, candidate.liking.total());
    return true;
}

int Deliberation::correctedLeader()
{
    int leader = m_chooser->leader();
    while (correct(leader))
        leader = m_chooser->leader();
    return leader;
}

Deliberation::Prospect Deliberation::ofStanding(const Posture &posture) const
{
    return {m_advance.describe(posture), m_isContested ? m_surroundings.impressionOf(posture) : Impression()};
}

Deliberation::Prospect Deliberation::ofMove(Action &action, const Box &place) const
{
    const Gait gait = action.gait();
    const Ray path = Ray::between(m_self.centre(), place.centre());
    Prospect prospect = ofStanding({.place = place,
                                    .moved = true,
                                    .marching = gait != Gait::Forward,
                                    .shieldwall = m_self.shieldwall,
                                    .momentum = action.heading * (gait == Gait::Forward ? 0.5 : 1)});
    Features<OfOrder> &features = prospect.order;
    features.set(gait == Gait::Forward ? OfOrder::Moves : OfOrder::Marches, 1);
    features.set(OfOrder::Length, path.length / 10);
    if (gait == Gait::Forward && wadingCheck(m_self))
        features.set(OfOrder::Wades, m_context.routes.raster().entersWater(path));

    const bool skirmishes = m_scope == Scope::Activation && gait != Gait::MoveBack
                            && action.unordered == Unordered::Stands && m_self.rides() && m_self.shoots()
                            && !isForbidden(m_self, OrderKind::MoveAndShoot);
    if (skirmishes && (prospect.place.target != nobody || m_bestTarget != nobody)) {
        const double shotAfter = prospect.place.features[OfPosture::Shot];
        action.marches = gait == Gait::March;
        action.order = OrderKind::MoveAndShoot;
        action.shootsFirst = m_bestTarget != nobody && 2 * m_bestShot >= shotAfter;
        action.target = action.shootsFirst ? m_bestTarget : prospect.place.target;
        features.set(OfOrder::Shoots, 1);
        features.set(OfOrder::ShotGain, std::max(2 * m_bestShot, shotAfter));
    }
    return prospect;
}

Deliberation::Prospect Deliberation::ofCharge(int target, const Move &move) const
{
    const Battlefield &field = m_context.field;
    const Formation &foe = m_state.units[target];
    double gain = 0;
    if (foe.engaged) {
        gain = m_context.gainOfCharge(m_unit, target);
    } else if (foe.fleeing) {
        gain = worthOf(foe) * (chargeReaches(m_self, move.length + flightFromCharge(foe, Reaction::Flee)) ? 0.6 : 0.15);
    } else {
        const ChargeContact contact = contactOf(field.ground, m_self, foe, move, [&](const Box &place) {
            return field.effects.isEmpty() ? m_self.effects : field.effectsOn(m_state, m_unit, place);
        });
        gain = m_context.evaluator.charge({m_unit, contact.charger, contact.chargersVantage},
                                          {target, foe, contact.targetsVantage});
    }
    gain = std::clamp(gain / gainUnit, -4.0, 4.0);

    Prospect prospect = ofStanding({.place = move.to, .moved = true, .opponent = target, .meleeBalance = gain});
    prospect.target = target;
    prospect.order.set(OfOrder::Charges, 1);
    prospect.order.set(OfOrder::Links, foe.engaged);
    prospect.order.set(foe.engaged ? OfOrder::JoinGain : OfOrder::ChargeGain, gain);
    prospect.order.set(OfOrder::TargetBounty, m_context.bountyOn(target));
    return prospect;
}

Deliberation::Prospect Deliberation::ofShot(int target, double gain, bool keepsOrder) const
{
    Prospect prospect = keepsOrder && m_state.records[m_unit].isHalted() && m_assignment.kind == Assignment::Kind::Work
                            ? ofStanding({.place = m_self.box, .shieldwall = m_self.shieldwall, .halted = true})
                            : m_staying;
    prospect.target = target;
    prospect.order.set(OfOrder::Shoots, 1);
    prospect.order.set(OfOrder::ShotGain, 2 * gain / gainUnit);
    // A shot stops its target only if it hurts.
    prospect.order.set(OfOrder::TargetBounty,
                       m_context.bountyOn(target) * std::min(1.0, 2 * gain / worthOf(m_state.units[target])));
    return prospect;
}

void Deliberation::weighMelee()
{
    Posture fighting = presentPostureOf(m_context, m_unit);
    fighting.isWaiting = false;
    offer({m_unit}, ofStanding(fighting));
    if (Action away = movingBack(m_state, m_unit); isLegal(m_context.field, m_state, away)) {
        Prospect prospect = ofMove(away, planMove(m_position, m_self, away.gait(), away.heading, never)->to);
        prospect.order.set(OfOrder::RidesBack, 1);
        offer(away, prospect);
    }
}

std::optional<Deliberation::Prospect> Deliberation::ofCarryingOn() const
{
    // A repeated shot is the shot at will.
    const std::optional<LastOrder> &last = m_state.records[m_unit].last;
    Action repeat = last && last->order != OrderKind::Fire && last->order != OrderKind::MoveAndShoot
                        ? repeatOf(m_context.field, m_state, m_unit)
                        : Action();
    repeat.unordered = Unordered::CarriesOn;
    if (repeat.order == OrderKind::Charge)
        return ofCharge(repeat.target, chargeMove(m_position, m_self, m_state.units[repeat.target]));
    const std::optional<Move> move
        = repeat.order ? planMove(m_position, m_self, repeat.gait(), repeat.heading, never) : std::nullopt;
    return move && move->length >= shortestMove ? std::optional(ofMove(repeat, move->to)) : std::nullopt;
}

void Deliberation::weighNoOrder()
{
    // A unit that fails its check does the last of these.
    const auto weighDeed = [this](Unordered deed, const Prospect &prospect) {
        offer({.unit = m_unit, .unordered = deed}, prospect);
        m_onFailedCheck = m_candidates.back().liking;
    };
    weighDeed(Unordered::Stands, m_assignment.kind == Assignment::Kind::Work
                                     ? ofStanding({.place = m_self.box,
                                                   .shieldwall = m_self.shieldwall,
                                                   .halted = m_state.records[m_unit].isHalted(),
                                                   .isIdle = true})
                                     : m_staying);
    if (m_scope == Scope::FreeMarch)
        return;
    if (const std::optional<Prospect> prospect = ofCarryingOn())
        weighDeed(Unordered::CarriesOn, *prospect);
    if (const Action shot = m_self.shoots() && m_isContested ? shotAtWill(m_context.field, m_state, m_unit) : Action();
        shot.order)
        weighDeed(Unordered::ShootsAtWill, ofShot(shot.target, m_context.gainOfShot(m_unit, shot.target), true));
    m_disobeys = std::min(0.6, m_context.perception.sketchOf(m_unit).traits[OfUnit::Disobeys] / 2.0);
}

void Deliberation::weighAttacks()
{
    for (const int target : m_isContested ? m_surroundings.foes().near() : SmallList<int, laneCount>()) {
        const Formation &foe = m_state.units[target];
        if (canCharge(m_position, m_self, foe))
            offer({.unit = m_unit, .order = OrderKind::Charge, .target = target},
                  ofCharge(target, chargeMove(m_position, m_self, foe)));
        if (canShoot(m_position, m_self, foe))
            weighShotAt(target);
    }
}

void Deliberation::weighShotAt(int target)
{
    Action shot{.unit = m_unit, .order = OrderKind::Fire, .target = target};
    double gain = m_context.gainOfShot(m_unit, target);
    if (gain / gainUnit > m_bestShot)
        std::tie(m_bestShot, m_bestTarget) = std::pair(gain / gainUnit, target);
    if (gain > 0)
        offer(shot, ofShot(target, gain, false));

    int joined = 0;
    for (int other = 0; other < m_state.count(); ++other) {
        const Formation &supporter = m_state.units[other];
        if (!supporter.shoots() || !supporter.box.mayBeWithin(m_state.units[target].box, supporter.profile.range())
            || !maySupport(m_context.field, m_state, other, m_unit, target))
            continue;
        const double added = passChance(linkCheck(supporter).quality)
                             * (m_context.gainOfShot(m_unit, target, joined + supporter.models)
                                - m_context.gainOfShot(m_unit, target, joined));
        if (const double profit = added - m_context.gainOfShot(other, target); profit > worthOfLinking) {
            shot.supporters << other;
            joined += supporter.models;
            gain += profit;
        }
    }
    if (joined > 0) {
        Prospect prospect = ofShot(target, gain, false);
        prospect.order.set(OfOrder::Links, double(shot.supporters.size()));
        offer(shot, prospect);
    }
}

void Deliberation::weighStances()
{
    if (isInDanger(m_staying.place) && !m_self.shieldwall && knowsOrder(m_self.profile, OrderKind::Shieldwall)) {
        Prospect prospect = ofStanding({.place = m_self.box, .shieldwall = true});
        prospect.order.set(OfOrder::FormsWall, 1);
        offer({m_unit, OrderKind::Shieldwall}, prospect);
    }
    const bool couldStartWork = m_assignment.kind == Assignment::Kind::Work && m_staying.order[OfOrder::IsAtPlace] > 0
                                && !m_state.records[m_unit].isHalted();
    const bool couldBreakWall
        = m_self.shieldwall
          && (m_staying.place.features[OfPosture::Fire] == 0 || m_assignment.distanceFrom(m_self.centre()) > 0);
    if (couldStartWork || couldBreakWall) {
        Prospect prospect = ofStanding({.place = m_self.box, .halted = true, .isIdle = true});
        prospect.order.set(OfOrder::Reforms, 1);
        // Away from the enemy, a shieldwall only slows a unit down.
        prospect.order.set(OfOrder::AddedFighters, m_self.shieldwall && !m_isContested ? 40 : 0);
        offer(haltOnTheSpot(m_state, m_unit), prospect);
        // Not even a newcomer stands idle where an order to halt would start the work.
        if (couldStartWork && m_context.field.goals[m_assignment.goal].turnsSettled > 0
            && !isForbidden(m_self, OrderKind::Halt))
            m_chooser->withdraw(standing);
    }

    const int added = m_self.front < maxFront ? fightingWith(m_self, maxFront) - fightingWith(m_self, m_self.front) : 0;
    if (m_self.pinned || added <= 0 || m_self.profile.has(Talent::Bows) || m_assignment.placeInFile > 0
        || m_assignment.way.narrowsAfter(m_self.centre()))
        return;
    if (const std::optional<Box> place = reformed(m_position, m_self, m_self.box.ahead(), maxFront)) {
        Prospect prospect = ofStanding({.place = *place, .halted = true, .isIdle = true});
        prospect.order.set(OfOrder::Reforms, 1);
        prospect.order.set(OfOrder::AddedFighters, added);
        offer({.unit = m_unit, .order = OrderKind::Halt, .heading = place->ahead(), .front = maxFront}, prospect);
    }
}

} // namespace fyrd::brytenwalda
