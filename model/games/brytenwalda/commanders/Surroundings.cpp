#include "model/games/brytenwalda/commanders/Surroundings.h"

#include "model/games/brytenwalda/rules/Charging.h"
#include "model/games/brytenwalda/rules/Command.h"

#include <algorithm>

namespace fyrd::brytenwalda {

namespace {

constexpr qsizetype mostFoes = 6;
constexpr qsizetype mostFriends = 6;
constexpr qsizetype mostFollowers = 12;

/// What being uphill is taken to change in a charge's gain.
constexpr double gainOfHill = 0.3;

template<typename List, typename Distance>
void keepNearest(List &list, qsizetype most, Distance distanceOf)
{
    std::ranges::stable_sort(list, {}, distanceOf);
    list.resize(std::min(list.size(), most));
}

QPointF bestWayOf(const Formation &self, const Assignment &assignment, const Ground &ground)
{
    const Way &way = assignment.way;
    const QPointF from = self.centre();
    const Ray straight = Ray::between(from, assignment.aim);
    const double stride = std::min(reachOf(self, Gait::March), straight.length);
    const double length = way.lengthFrom(from);
    if (way.lengthFrom(straight.at(stride)) < length - 0.9 * stride
        && way.lengthFrom(straight.at(stride / 2)) < length - 0.4 * stride)
        return straight.direction;
    const std::optional<QPointF> turning = way.nextTurning(ground, self);
    return turning && *turning != from ? Ray::between(from, *turning).direction : straight.direction;
}

} // namespace

Surroundings::Surroundings(const Context &context, int unit, const Assignment &assignment)
    : m_context(context)
    , m_raster(context.routes.raster())
    , m_assignment(assignment)
    , m_index(unit)
    , m_self(context.state.units[unit])
    , m_leader(context.leaderOf(unit))
    , m_urgency(context.urgency())
    , m_distance(assignment.distanceFrom(m_self.centre()))
    , m_way(bestWayOf(m_self, assignment, context.field.ground))
{
    for (int index = 0; index < context.state.count(); ++index) {
        const Formation &other = context.state.units[index];
        if (!other.isOnTable() || index == unit)
            continue;
        if (other.side == m_self.side) {
            if (!other.fleeing && m_self.box.mayBeWithin(other.box, 3 * m_self.profile.doubleMove()))
                m_friends << &other;
            const QPointF between = other.centre() - m_self.centre();
            const double ahead = dot(between, m_way);
            if (ahead > 0 && ahead < std::min(m_distance, reachOf(m_self, Gait::March) + 2 * m_self.box.radius())
                && std::abs(dot(between, {m_way.y(), -m_way.x()})) < 3 * m_self.box.radius()
                && assignment.placeInFile == 0)
                m_obstacles << &other.box;
            if (m_leader == &m_self && other.command == m_self.command && !other.bringsOrders)
                m_followers << other.centre();
            continue;
        }
        const double reach = std::max({other.profile.doubleMove() + other.profile.movement, other.profile.range(),
                                       m_self.profile.doubleMove(), m_self.profile.range()});
        if (m_self.box.mayBeWithin(other.box, reach + m_self.profile.doubleMove()))
            m_foes << Foe{index, &other, lengthOf(other.centre() - m_self.centre())};
    }

    m_sidestep = sidestepFrom(m_self.centre());
    const auto fromSelf = [this](QPointF point) { return dot(point - m_self.centre(), point - m_self.centre()); };
    keepNearest(m_foes, mostFoes, &Foe::distance);
    if (m_friends.size() > mostFriends)
        keepNearest(m_friends, mostFriends, [&](const Formation *other) { return fromSelf(other->centre()); });
    if (m_followers.size() > mostFollowers)
        keepNearest(m_followers, mostFollowers, fromSelf);
    for (Foe &foe : m_foes)
        noteFoe(foe);
}

void Surroundings::noteFoe(Foe &foe) const
{
    const BattleState &state = m_context.state;
    FightEvaluator &evaluator = m_context.evaluator;
    const Formation &other = *foe.unit;
    foe.worth = worthOf(other) / worthUnit;
    foe.bounty = m_context.bountyOn(foe.index);
    foe.isWaiting = state.isWaiting(foe.index) && !other.pinned;
    foe.readiness = other.has(Talent::Impetuous) || m_context.isInCommand(foe.index) ? 1 : 0.3;
    foe.reach = other.engaged || other.fleeing || (!foe.isWaiting && state.records[foe.index].standsNextTurn)
                    ? 0
                    : chargeReachOf(other, m_self);

    const double stride = reachOf(m_self, Gait::March);
    Formation self = m_self;
    self.marching = self.shieldwall = false;
    if (other.shoots() && !other.engaged && !other.fleeing) {
        foe.fire = evaluator.shot({foe.index, other}, {m_index, self}) / gainUnit;
        self.shieldwall = m_self.has(Talent::Shields);
        foe.fireAtShieldwall = evaluator.shot({foe.index, other}, {m_index, self}) / gainUnit;
        self.shieldwall = false;
    }
    if (foe.reach > 0 && m_self.box.mayBeWithin(other.box, foe.reach + stride)) {
        foe.threat = evaluator.charge({foe.index, other}, {m_index, self}) / gainUnit;
        self.marching = true;
        foe.threatIfMarching = evaluator.charge({foe.index, other}, {m_index, self}) / gainUnit;
    }
    if (!m_self.engaged && m_self.box.mayBeWithin(other.box, m_self.profile.doubleMove() + stride))
        foe.gain = m_context.gainOfCharge(m_index, foe.index) / gainUnit;
    if (m_self.shoots() && !other.engaged)
        foe.shotGain = m_context.gainOfShot(m_index, foe.index) / gainUnit;
}

SmallList<int, 8> Surroundings::foes() const
{
    SmallList<int, 8> indices;
    for (const Foe &foe : m_foes)
        indices << foe.index;
    return indices;
}

double Surroundings::guessLength(const Ray &path, Gait gait) const
{
    double length = m_raster.freeLength(path, m_self, gait);
    const Box turned = gait == Gait::March ? m_self.box.placed(path.from, path.direction) : m_self.box;
    const QRectF &board = m_context.field.board;
    const auto keepWithin = [&](double from, double pace, double extent, double side) {
        if (const double room = pace > 0 ? side - extent - from : from - extent;
            std::abs(pace) * length > room && pace != 0)
            length = std::max(0.0, room) / std::abs(pace);
    };
    keepWithin(path.from.x(), path.direction.x(), turned.extent({1, 0}), board.width());
    keepWithin(path.from.y(), path.direction.y(), turned.extent({0, 1}), board.height());

    for (const Foe &foe : m_foes) {
        if (foe.distance > length + standOff + turned.radius() + foe.unit->box.radius())
            break;
        const QPointF towards = (foe.unit->centre() - path.from) / foe.distance;
        const double closing = dot(towards, path.direction);
        if (closing <= 0.1)
            continue;
        // Beyond the nearest point the gap opens again, but a unit can't stop short of that and be clear.
        const QPointF end = path.at(std::min(length, foe.distance * closing));
        const double gap = foe.unit->box.distanceTo(end) - turned.extent(towards);
        if (gap < standOff)
            length = std::max(0.0, std::min(length, foe.distance * closing) - (standOff - gap) / closing);
    }
    return length;
}

std::optional<double> Surroundings::safeLength(const Ray &path) const
{
    double length = never;
    for (const Foe &foe : m_foes) {
        // The path is taken to meet a circle round the foe.
        const double radius = foe.reach + 1.2 + foe.unit->box.halfDepth() + m_self.box.halfDepth();
        const double along = dot(foe.unit->centre() - path.from, path.direction);
        const double inside = radius * radius - (foe.distance * foe.distance - along * along);
        if (foe.reach > 0 && along > 0 && inside > 0 && foe.distance > radius)
            length = std::min(length, along - std::sqrt(inside));
    }
    return length < path.length ? std::optional(length) : std::nullopt;
}

double Surroundings::sidestepFrom(QPointF centre) const
{
    const QPointF aside(m_way.y(), -m_way.x());
    double most = 0;
    for (const Box *obstacle : m_obstacles) {
        const QPointF between = obstacle->centre() - centre;
        const double ahead = dot(between, m_way);
        const double gap = ahead - obstacle->extent(m_way) - m_self.box.extent(m_way);
        // A friend who is still some way off can be passed with a slight swerve.
        if (ahead > 0)
            most = std::max(most,
                            (obstacle->extent(aside) + m_self.box.extent(aside) + 0.3 - std::abs(dot(between, aside)))
                                * std::clamp(1.2 - gap / 5, 0.0, 1.0));
    }
    return most;
}

void Surroundings::describeJob(const Posture &posture, Features<OfOrder> &features) const
{
    using enum OfOrder;
    const double distance
        = posture.place.centre() == m_self.centre() ? m_distance : m_assignment.distanceFrom(posture.place.centre());
    features.set(
        m_assignment.isPressing() ? ProgressOnJob : ProgressToFight,
        std::clamp((m_distance + m_sidestep - distance - sidestepFrom(posture.place.centre())) / 10, -2.5, 2.5));
    features.set(UrgentJob, m_urgency * features[ProgressOnJob]);
    features.set(UrgentFight, m_urgency * features[ProgressToFight]);
    features.set(UrgentCharge, posture.moved && posture.opponent != nobody ? m_urgency : 0);
    if (!m_assignment.isForObjective())
        return;

    const Battlefield &field = m_context.field;
    const BattleState &state = m_context.state;
    const BattleGoal &goal = field.goals[m_assignment.goal];
    const bool isThere
        = m_assignment.kind == Assignment::Kind::Fetch
              ? field.tokens[m_assignment.token].isInReach(state.tokens[m_assignment.token], m_self.side, posture.place)
              : isAt(field, state, goal, m_index, posture.place);
    const int turns = m_assignment.kind == Assignment::Kind::Hold
                          ? std::clamp(goal.opens - state.turn, 0, m_context.turnsLeft())
                          : m_context.turnsLeft() - goal.turnsSettled;
    features.set(IsAtPlace, isThere);
    features.set(IsLate,
                 !isThere && std::max(1.0, distance - m_self.box.radius()) > turns * reachOf(m_self, Gait::March));

    const bool isFree = posture.opponent == nobody;
    switch (m_assignment.kind) {
    case Assignment::Kind::Hold: return features.set(DoesTheJob, isThere && turns == 0);
    case Assignment::Kind::Work:
        return features.set(DoesTheJob, isThere && (goal.turnsSettled > 0 ? posture.halted : posture.isIdle));
    case Assignment::Kind::Leave:
        return features.set(DoesTheJob, isThere && posture.moved && isFree && isUnlocked(goal, state));
    default: return features.set(DoesTheJob, isThere && isFree);
    }
}

void Surroundings::describeFriends(const Posture &posture, Features<OfOrder> &features) const
{
    using enum OfOrder;
    const QPointF centre = posture.place.centre();
    // Command is measured between edges, which are nearer than centres.
    const auto beyondCommand = [&](QPointF other) {
        const double radius = commandRadius(m_self) + 3;
        return dot(other - centre, other - centre) < radius * radius ? 0 : lengthOf(other - centre) - radius;
    };
    for (const QPointF follower : m_followers) {
        if (const double beyond = beyondCommand(follower); beyond > 0)
            features.add(Stragglers, 0.5 + std::min(beyond, 30.0) / 30);
    }
    if (const double beyond
        = m_leader && m_leader != &m_self && !m_self.bringsOrders ? beyondCommand(m_leader->centre()) : 0;
        beyond > 0) {
        features.set(IsOutOfCommand, 1);
        features.set(BeyondCommand, std::min(3.0, beyond / 10));
    }

    for (const Formation *other : isInContact() ? std::span(m_friends) : std::span<const Formation *const>()) {
        const double distance = lengthOf(other->centre() - centre);
        features.raise(NearFriend, 1 - distance / 25);
        if (!other->engaged)
            features.add(Support, std::clamp((other->profile.doubleMove() + 6 - distance) / 4, 0.0, 1.0)
                                      * worthOf(*other) / worthUnit / 2);
    }
}

void Surroundings::describeThreat(const Posture &posture, const Foe &foe, Features<OfOrder> &features) const
{
    using enum OfOrder;
    const Formation &other = *foe.unit;
    const QPointF centre = posture.place.centre();
    if (foe.fire > 0 && posture.opponent == nobody && hasShot(m_raster, other, other.centre(), posture.place))
        features.add(Fire, 2 * (posture.shieldwall ? foe.fireAtShieldwall : foe.fire));
    if (foe.reach == 0)
        return;

    const double reaches = foe.readiness * chanceOfReaching(m_raster, other, other.centre(), posture.place, foe.reach);
    if (reaches == 0) {
        if (other.box.mayBeWithin(posture.place, foe.reach + other.profile.movement))
            features.add(Approachers, foe.worth / 2);
        return;
    }
    const double hill
        = gainOfHill * (m_raster.isUphill(other.centre(), centre) - m_raster.isUphill(centre, other.centre()));
    const double threat = reaches * std::max(0.0, (posture.marching ? foe.threatIfMarching : foe.threat) + hill + 0.5);
    features.raise(foe.isWaiting ? ThreatNow : ThreatLater, threat);
    features.add(ThreatsNow, foe.isWaiting ? threat / 2 : 0);
    features.add(foe.isWaiting ? ChargersNow : ChargersLater, reaches * foe.worth);
}

bool Surroundings::couldCharge(const Box &place, int target) const
{
    if (m_imagined.isEmpty())
        m_imagined = m_context.state.units;
    m_imagined[m_index].box = place;
    m_imagined[m_index].pinned = false;
    return canCharge({m_context.field.ground, {m_imagined.data(), size_t(m_imagined.size())}}, m_imagined[m_index],
                     m_imagined[target]);
}

void Surroundings::describeOpening(const Posture &posture, const Foe &foe, Features<OfOrder> &features) const
{
    using enum OfOrder;
    const Formation &other = *foe.unit;
    const bool isUnable
        = posture.shieldwall || m_self.effects.isBurdened() || (m_self.rides() && other.has(Talent::Pikemen));
    const double reaches = chanceOfReaching(m_raster, m_self, posture.place.centre(), other.box,
                                            isUnable ? 0 : m_self.profile.doubleMove());
    if (reaches == 0 || (foe.bounty > 0 && !couldCharge(posture.place, foe.index)))
        return;
    features.raise(other.engaged   ? NextJoin
                   : foe.isWaiting ? NextChargeOnWaiting
                                   : NextCharge,
                   reaches * (foe.gain + 0.5));
    features.raise(NextBounty, reaches * foe.bounty);
}

int Surroundings::describe(const Posture &posture, Features<OfOrder> &features) const
{
    using enum OfOrder;
    describeJob(posture, features);
    describeFriends(posture, features);
    if (!isInContact())
        return nobody;

    const QPointF centre = posture.place.centre();
    int target = nobody;
    double nearestSquared = never;
    for (const Foe &foe : m_foes) {
        if (foe.index == posture.opponent)
            continue;
        describeThreat(posture, foe, features);
        if (posture.opponent != nobody)
            continue;
        describeOpening(posture, foe, features);
        nearestSquared = std::min(nearestSquared, dot(foe.unit->centre() - centre, foe.unit->centre() - centre));
        if (2 * foe.shotGain > features[NextShot] && hasShot(m_raster, m_self, centre, foe.unit->box)) {
            features.set(NextShot, 2 * foe.shotGain);
            target = foe.index;
        }
    }

    const Battlefield &field = m_context.field;
    features.set(NearEnemy, std::max(0.0, 1.5 - std::sqrt(nearestSquared) / 16));
    features.set(Uphill, m_raster.isUphill(centre, m_foes.front().unit->centre()));
    features.set(BehindWall, m_raster.isByWall(centre) ? (posture.moved ? 0.4 : 1) : 0);
    features.set(InRoughGround, m_raster.isRough(centre));
    features.set(NearEdge, std::max(0.0, 1
                                             - std::min({centre.x(), centre.y(), field.board.width() - centre.x(),
                                                         field.board.height() - centre.y()})
                                                   / 12));
    if (!field.effects.isEmpty()) {
        const ActiveEffects effects = field.effectsOn(m_context.state, m_index, posture.place);
        features.set(Boons,
                     std::clamp(effects.combat + effects.defence + effects.quality + effects.morale, -3, 3) / 2.0);
    }
    return target;
}

void Surroundings::describeSupport(int target, Features<OfOrder> &features) const
{
    const Formation &foe = m_context.state.units[target];
    for (const Formation *other : m_friends) {
        const double reaches
            = other->engaged ? 0
                             : chanceOfReaching(m_raster, *other, other->centre(), foe.box, chargeReachOf(*other, foe));
        features.add(m_context.state.isWaiting(m_context.state.indexOf(other)) ? OfOrder::FriendsNow
                                                                               : OfOrder::FriendsLater,
                     reaches * worthOf(*other) / worthUnit);
    }
}

} // namespace fyrd::brytenwalda
