#include "model/games/brytenwalda/commanders/Deliberation.h"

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

bool isMove(const Action &action)
{
    return action.order == OrderKind::Forward || action.order == OrderKind::March
           || action.order == OrderKind::MoveAndShoot;
}

bool areAlike(const Action &a, const Action &b)
{
    return a.order == b.order && a.unordered == b.unordered
           && (isMove(a) ? dot(a.heading, b.heading) > 0.8 : a.target == b.target);
}

bool isInDanger(const Features<OfOrder> &place)
{
    return place[OfOrder::ThreatNow] + place[OfOrder::ThreatLater] + place[OfOrder::Fire] > 0;
}

/// Whether the unit has nothing to fear in that \a place, and nobody to attack from it.
bool isLeftAlone(const Features<OfOrder> &place)
{
    using enum OfOrder;
    return !isInDanger(place)
           && place[Approachers] + place[NextCharge] + place[NextChargeOnWaiting] + place[NextJoin] + place[NextShot]
                      + place[NextBounty]
                  == 0;
}

bool isIdle(const Features<OfOrder> &features)
{
    using enum OfOrder;
    return features[ProgressOnJob] + features[ProgressToFight] < 0.1
           && features[Charges] + features[Shoots] + features[FormsWall] + features[IsAtPlace] + features[AddedFighters]
                      + features[IsOutOfCommand] + features[Stragglers]
                  == 0;
}

Assignment assignmentInFile(const Context &context, int unit, const Outlook &outlook)
{
    Assignment assignment = assignmentOf(context, unit, outlook);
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

Deliberation::Deliberation(const Context &context, int unit, const Outlook &outlook, Scope scope)
    : m_context(context)
    , m_state(context.state)
    , m_position(context.field.positionOf(context.state))
    , m_unit(unit)
    , m_self(context.state.units[unit])
    , m_scope(scope)
    , m_outlook(outlook)
    , m_assignment(assignmentInFile(context, unit, outlook))
    , m_surroundings(context, unit, m_assignment, m_outlook.unit)
{
}

void Deliberation::weigh(Chooser &chooser, bool overlooksThreats)
{
    m_chooser = &chooser;
    m_overlooksThreats = overlooksThreats;
    m_staying = ofStanding({.place = m_self.box, .shieldwall = m_self.shieldwall});
    // Once the battle has gone quiet, a unit that nobody troubles simply gets on with its job.
    m_isContested = !m_surroundings.foes().isEmpty()
                    && (m_self.engaged || !m_assignment.isForObjective() || !isLeftAlone(m_staying)
                        || m_context.quietTurns() == 0);
    if (m_isContested)
        chooser.open(m_context.policies().orders, m_outlook.battle.values(), m_outlook.unit.values());
    else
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
    constexpr double goodAttack = 6;
    const bool hasGoodAttack = m_isContested && !m_assignment.isForObjective() && !(m_self.rides() && m_self.shoots())
                               && m_candidates[chooser.best()].action.order == OrderKind::Charge
                               && chooser.scoreOf(chooser.best()) > chooser.scoreOf(0) + goodAttack;
    if (!m_self.pinned && !hasGoodAttack)
        weighMoves();
}

Action Deliberation::choose()
{
    for (int option = 0; m_chooser->wantsNoGuesses() && option < m_chooser->count(); ++option)
        correct(option);
    const int leader = correctedLeader();
    m_chooser->close();

    const Candidate &chosen = m_candidates[leader];
    return chosen.isIdle && isFreeToWorkAtIt() ? wayOutOfJam(m_context, m_unit, m_assignment).value_or(chosen.action)
                                               : chosen.action;
}

/// Whether the unit has somewhere to get to, and nothing else to think of.
bool Deliberation::isFreeToWorkAtIt() const
{
    using enum OfOrder;
    return isLeftAlone(m_staying) && (m_assignment.isPressing() || !m_isContested) && m_assignment.placeInFile == 0
           && m_assignment.distanceFrom(m_self.centre()) > m_self.box.radius() + touchingGap
           && m_staying[IsAtPlace] == 0 && m_scope == Scope::Activation && !m_self.engaged && !m_self.pinned
           && !m_self.shieldwall && takesOrders(m_context.field, m_state, m_unit);
}

SmallList<Option, 6> Deliberation::best(int most)
{
    SmallList<Option, 6> options{Option{choose(), m_chooser->scoreOf(m_chooser->leader())}};
    m_chooser->withdraw(m_chooser->leader());
    const auto isAnyLeft = [this] { return m_chooser->isOffered(m_chooser->leader()); };
    while (m_isContested && options.size() < most && isAnyLeft()) {
        const int leader = m_chooser->leader();
        if (correct(leader))
            continue;
        const Action &action = m_candidates[leader].action;
        if (std::ranges::none_of(options, [&](const Option &option) { return areAlike(option.action, action); }))
            options << Option{action, m_chooser->scoreOf(leader)};
        m_chooser->withdraw(leader);
    }
    return options;
}

void Deliberation::offer(const Action &action, Features<OfOrder> features, std::optional<double> guessedLength)
{
    if (action.order && isForbidden(m_self, *action.order))
        return;
    features.set(OfOrder::NeedsNoCheck, !action.order);
    m_candidates << Candidate{action, guessedLength, isIdle(features)};
    if (m_isContested)
        m_chooser->offer(features.values());
    else
        m_chooser->offer(plainScoreOf(features));
}

double Deliberation::plainScoreOf(const Features<OfOrder> &features) const
{
    // A point is about a centimetre of headway, and twice that on a job.
    const double headway = 20 * features[OfOrder::ProgressOnJob] + 10 * features[OfOrder::ProgressToFight];
    const double patience = m_assignment.isForObjective() ? 0.5 : 1;
    const double command = patience
                               * (10 * features[OfOrder::IsOutOfCommand] + 10 * features[OfOrder::BeyondCommand]
                                  + 10 * features[OfOrder::Stragglers])
                           + 20 * features[OfOrder::StrandedJobs];
    return headway * (features[OfOrder::NeedsNoCheck] > 0 ? 1.1 : 1) + 25 * features[OfOrder::IsAtPlace]
           + 50 * features[OfOrder::DoesTheJob] - command - 2 * features[OfOrder::Wades]
           - 1.5 * (features[OfOrder::Moves] + features[OfOrder::Marches]) + features[OfOrder::AddedFighters]
           - features[OfOrder::Reforms] / 2;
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

    const Features<OfOrder> features = move ? ofMove(action, move->to) : Features<OfOrder>();
    candidate.isIdle = isIdle(features);
    if (!move
        || (move->length < shortestMove && features[OfOrder::IsAtPlace] <= m_staying[OfOrder::IsAtPlace]
            && features[OfOrder::DoesTheJob] <= m_staying[OfOrder::DoesTheJob]
            && (m_isContested || move->length < 0.2)))
        m_chooser->withdraw(option);
    else if (m_isContested)
        m_chooser->revise(option, features.values());
    else
        m_chooser->revise(option, plainScoreOf(features));
    return true;
}

int Deliberation::correctedLeader()
{
    int leader = m_chooser->leader();
    while (correct(leader))
        leader = m_chooser->leader();
    return leader;
}

Features<OfOrder> Deliberation::ofStanding(const Posture &posture) const
{
    Features<OfOrder> features;
    m_surroundings.describe(posture, features);
    return features;
}

Features<OfOrder> Deliberation::ofMove(Action &action, const Box &place) const
{
    const Gait gait = action.gait();
    const Ray path = Ray::between(m_self.centre(), place.centre());
    Features<OfOrder> features;
    const int target = m_surroundings.describe(
        {.place = place, .moved = true, .marching = gait != Gait::Forward, .shieldwall = m_self.shieldwall}, features);
    features.set(gait == Gait::Forward ? OfOrder::Moves : OfOrder::Marches, 1);
    features.set(OfOrder::Length, path.length / 10);
    if (gait == Gait::Forward && m_context.routes.raster().hasWater()
        && m_context.routes.raster().freeLength(path, m_self, Gait::March) < path.length && wadingCheck(m_self))
        features.set(OfOrder::Wades, wadingsOn(m_position.ground, path));
    if (m_overlooksThreats) {
        for (const OfOrder unseen : {OfOrder::ThreatsNow, OfOrder::ChargersNow, OfOrder::ThreatLater,
                                     OfOrder::ChargersLater, OfOrder::Approachers, OfOrder::Fire, OfOrder::FireNow,
                                     OfOrder::AddedFire, OfOrder::AddedThreat, OfOrder::Enemies, OfOrder::Peril})
            features.set(unseen, m_staying[unseen]);
    }

    const bool skirmishes = m_scope == Scope::Activation && gait != Gait::MoveBack
                            && action.unordered == Unordered::Stands && m_self.rides() && m_self.shoots()
                            && !isForbidden(m_self, OrderKind::MoveAndShoot);
    if (skirmishes && (target != nobody || m_bestTarget != nobody)) {
        action.marches = gait == Gait::March;
        action.order = OrderKind::MoveAndShoot;
        action.shootsFirst = m_bestTarget != nobody && 2 * m_bestShot >= features[OfOrder::NextShot];
        action.target = action.shootsFirst ? m_bestTarget : target;
        features.set(OfOrder::Shoots, 1);
        features.set(OfOrder::ShotGain, std::max<double>(2 * m_bestShot, features[OfOrder::NextShot]));
    }
    return features;
}

void Deliberation::describeTarget(int target, Features<OfOrder> &features) const
{
    const Formation &foe = m_state.units[target];
    features.set(OfOrder::TargetBounty, m_context.bountyOn(target));
    features.set(OfOrder::TargetErrand, m_context.errandOf(target).stake);
    features.set(m_state.isWaiting(target) ? OfOrder::TargetMenaceNow : OfOrder::TargetMenaceLater,
                 m_context.menaceOf(target));
    features.set(OfOrder::TargetWorth, std::min(3.0, worthOf(foe) / worthUnit));
    features.set(OfOrder::TargetIsWaiting, m_state.isWaiting(target));
    features.set(OfOrder::TargetIsFleeing, foe.fleeing);
    features.set(OfOrder::TargetLeads, m_context.leaderOf(target) == &foe);
    features.set(OfOrder::TargetIsLast,
                 !foe.fleeing && std::ranges::count_if(m_context.armies, [&](const UnitFacts &unit) {
                                     return unit.side == foe.side && unit.isSteady();
                                 }) == 1);
}

Features<OfOrder> Deliberation::ofCharge(int target, const Move &move) const
{
    const Battlefield &field = m_context.field;
    const Formation &foe = m_state.units[target];
    Features<OfOrder> features = ofStanding({.place = move.to, .moved = true, .opponent = target});
    features.set(OfOrder::Charges, 1);
    describeTarget(target, features);
    m_surroundings.describeSupport(target, features);

    double gain = 0;
    if (foe.engaged) {
        gain = m_context.gainOfCharge(m_unit, target);
        features.set(OfOrder::Links, 1);
    } else if (foe.fleeing) {
        gain = worthOf(foe) * (chargeReaches(m_self, move.length + flightFromCharge(foe, Reaction::Flee)) ? 0.6 : 0.15);
    } else {
        const ChargeContact contact = contactOf(field.ground, m_self, foe, move, [&](const Box &place) {
            return field.effects.isEmpty() ? m_self.effects : field.effectsOn(m_state, m_unit, place);
        });
        gain = m_context.evaluator.charge({m_unit, contact.charger, contact.chargersVantage},
                                          {target, foe, contact.targetsVantage});
    }
    features.set(foe.engaged ? OfOrder::JoinGain : OfOrder::ChargeGain, std::clamp(gain / gainUnit, -4.0, 4.0));
    return features;
}

Features<OfOrder> Deliberation::ofShot(int target, double gain, bool keepsOrder) const
{
    Features<OfOrder> features
        = keepsOrder && m_state.records[m_unit].isHalted() && m_assignment.kind == Assignment::Kind::Work
              ? ofStanding({.place = m_self.box, .shieldwall = m_self.shieldwall, .halted = true})
              : m_staying;
    features.set(OfOrder::Shoots, 1);
    features.set(OfOrder::ShotGain, 2 * gain / gainUnit);
    describeTarget(target, features);
    // A shot stops its target only if it hurts.
    const double hurts = std::min(1.0, 2 * gain / worthOf(m_state.units[target]));
    features.set(OfOrder::ShotAtBounty, hurts * (features[OfOrder::TargetBounty] + features[OfOrder::TargetErrand]));
    for (const OfOrder stopped :
         {OfOrder::TargetBounty, OfOrder::TargetErrand, OfOrder::TargetMenaceNow, OfOrder::TargetMenaceLater})
        features.set(stopped, hurts * features[stopped]);
    return features;
}

void Deliberation::weighMelee()
{
    offer({m_unit}, ofStanding({.place = m_self.box, .opponent = m_state.opponentOf(m_unit)}));
    if (Action away = movingBack(m_state, m_unit); isLegal(m_context.field, m_state, away)) {
        Features<OfOrder> features = ofMove(away, planMove(m_position, m_self, away.gait(), away.heading, never)->to);
        features.set(OfOrder::RidesBack, 1);
        offer(away, features);
    }
}

std::optional<Features<OfOrder>> Deliberation::ofCarryingOn() const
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
    const bool works = m_assignment.kind == Assignment::Kind::Work;
    SmallList<std::pair<Unordered, Features<OfOrder>>, 3> deeds{
        {Unordered::Stands, works ? ofStanding({.place = m_self.box,
                                                .shieldwall = m_self.shieldwall,
                                                .halted = m_state.records[m_unit].isHalted(),
                                                .isIdle = true})
                                  : m_staying}};
    if (const std::optional<Features<OfOrder>> features = m_scope == Scope::Activation ? ofCarryingOn() : std::nullopt)
        deeds.emplace_back(Unordered::CarriesOn, *features);
    if (const Action shot = m_self.shoots() && m_isContested && m_scope == Scope::Activation
                                ? shotAtWill(m_context.field, m_state, m_unit)
                                : Action();
        shot.order)
        deeds.emplace_back(Unordered::ShootsAtWill,
                           ofShot(shot.target, m_context.gainOfShot(m_unit, shot.target), true));

    // A unit that fails its check does the last of these, so every order is partly that deed. It comes to the same to
    // set the other deeds further apart from it.
    const double disobeys = m_isContested ? std::min(0.5, m_outlook.unit[OfUnit::Disobeys] / 2.0) : 0;
    for (const auto &[unordered, features] : std::as_const(deeds)) {
        Features<OfOrder> contrasted = features;
        contrasted.contrastWith(deeds.back().second, disobeys / (1 - disobeys));
        offer({.unit = m_unit, .unordered = unordered}, contrasted);
        m_candidates.back().isIdle = isIdle(features);
    }
}

void Deliberation::weighAttacks()
{
    for (const int target : m_isContested ? m_surroundings.foes().indices() : SmallList<int, 8>()) {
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
        Features<OfOrder> features = ofShot(target, gain, false);
        features.set(OfOrder::Links, double(shot.supporters.size()));
        offer(shot, features);
    }
}

void Deliberation::weighStances()
{
    if (isInDanger(m_staying) && !m_self.shieldwall && knowsOrder(m_self.profile, OrderKind::Shieldwall)) {
        Features<OfOrder> features = ofStanding({.place = m_self.box, .shieldwall = true});
        features.set(OfOrder::FormsWall, 1);
        offer({m_unit, OrderKind::Shieldwall}, features);
    }
    if ((m_self.shieldwall && (m_staying[OfOrder::Fire] == 0 || m_assignment.distanceFrom(m_self.centre()) > 0))
        || (m_assignment.kind == Assignment::Kind::Work && m_staying[OfOrder::IsAtPlace] > 0
            && !m_state.records[m_unit].isHalted())) {
        Features<OfOrder> features = ofStanding({.place = m_self.box, .halted = true, .isIdle = true});
        features.set(OfOrder::Reforms, 1);
        // Away from the enemy, a shieldwall only slows a unit down.
        features.set(OfOrder::AddedFighters, m_self.shieldwall && !m_isContested ? 40 : 0);
        offer(haltOnTheSpot(m_state, m_unit), features);
    }

    const int added = m_self.front < maxFront ? fightingWith(m_self, maxFront) - fightingWith(m_self, m_self.front) : 0;
    if (m_self.pinned || added <= 0 || m_self.profile.has(Talent::Bows) || m_assignment.placeInFile > 0
        || m_assignment.way.narrowsAfter(m_self.centre()))
        return;
    if (const std::optional<Box> place = reformed(m_position, m_self, m_self.box.ahead(), maxFront)) {
        Features<OfOrder> features = ofStanding({.place = *place, .halted = true, .isIdle = true});
        features.set(OfOrder::Reforms, 1);
        features.set(OfOrder::AddedFighters, added);
        offer({.unit = m_unit, .order = OrderKind::Halt, .heading = place->ahead(), .front = maxFront}, features);
    }
}

} // namespace fyrd::brytenwalda
