#include "model/games/brytenwalda/commanders/Surroundings.h"

#include "model/games/brytenwalda/battle/Goals.h"
#include "model/games/brytenwalda/rules/Charging.h"
#include "model/games/brytenwalda/rules/Command.h"

#include <algorithm>

namespace fyrd::brytenwalda {

namespace {

constexpr qsizetype mostFriends = 6;
constexpr qsizetype mostFollowers = 12;

template<typename List, typename PlaceOf>
void keepNearest(List &list, qsizetype most, QPointF point, PlaceOf placeOf)
{
    if (list.size() <= most)
        return;
    std::ranges::stable_sort(list, {}, [&](const auto &each) {
        const QPointF between = std::invoke(placeOf, each) - point;
        return dot(between, between);
    });
    list.resize(most);
}

SmallList<const Formation *, 16> friendsOf(const BattleState &state, const Formation &self)
{
    SmallList<const Formation *, 16> friends;
    for (const Formation &other : state.units) {
        if (other.side == self.side && other.isOnTable() && !other.fleeing && &other != &self
            && self.box.mayBeWithin(other.box, 3 * self.profile.doubleMove()))
            friends << &other;
    }
    keepNearest(friends, mostFriends, self.centre(), &Formation::centre);
    return friends;
}

double needOfOrders(const Context &context, int unit)
{
    const BattleState &state = context.state;
    const std::optional<Job> &job = context.jobOf(unit);
    if (!job || job->guards || state.units[unit].engaged)
        return 0;
    const BattleGoal &goal = context.field.goals[job->goal];
    const bool isOnItsWay = (job->kind == Job::Kind::Carry || job->kind == Job::Kind::Leave) && state.records[unit].last
                            && dot(state.records[unit].last->heading, context.errandOf(unit).way.direction) > 0.8;
    const bool isThere = job->token == nobody && goal.site && occupies(context.field, state, unit, goal)
                         && (goal.turnsSettled == 0 || state.records[unit].isHalted());
    return isOnItsWay || isThere ? 0
                                 : job->weight
                                       * (job->kind == Job::Kind::Carry ? 2
                                          : goal.role == context.side   ? 1
                                                                        : 0.5);
}

/// Command is measured between edges, which are nearer than centres.
double commandBetweenCentres(const Formation &unit)
{
    return commandRadius(unit) + 3;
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
    const std::optional<QPointF> turning = nextTurning(way, ground, self);
    return turning && *turning != from ? Ray::between(from, *turning).direction : straight.direction;
}

} // namespace

Surroundings::Surroundings(const Context &context, int unit, const Assignment &assignment,
                           const Features<OfUnit> &outlook)
    : m_context(context)
    , m_raster(context.routes.raster())
    , m_assignment(assignment)
    , m_outlook(outlook)
    , m_index(unit)
    , m_self(context.state.units[unit])
    , m_leader(context.leaderOf(unit))
    , m_urgency(context.urgency())
    , m_distance(assignment.distanceFrom(m_self.centre()))
    , m_way(bestWayOf(m_self, assignment, context.field.ground))
    , m_friends(friendsOf(context.state, m_self))
    , m_foes(context, unit, m_friends)
{
    const double stride = reachOf(m_self, Gait::March);
    for (const Formation &other : context.state.units) {
        if (!other.isOnTable() || &other == &m_self || other.side != m_self.side)
            continue;
        const QPointF between = other.centre() - m_self.centre();
        const double ahead = dot(between, m_way);
        if (ahead > 0 && ahead < std::min(m_distance, stride + 2 * m_self.box.radius())
            && std::abs(cross(between, m_way)) < 3 * m_self.box.radius() && assignment.placeInFile == 0)
            m_obstacles << &other.box;
        if (m_leader == &m_self && other.command == m_self.command && !other.bringsOrders
            && lengthOf(between) + stride > commandBetweenCentres(m_self))
            m_followers << Follower{other.centre(), needOfOrders(context, context.state.indexOf(&other))};
    }
    m_sidestep = sidestepFrom(m_self.centre());
    keepNearest(m_followers, mostFollowers, m_self.centre(), &Follower::centre);
}

std::optional<QPointF> Surroundings::wayToStranded() const
{
    std::optional<QPointF> way;
    double most = 0;
    for (const Follower &follower : m_followers) {
        if (const Ray line = Ray::between(m_self.centre(), follower.centre);
            follower.need > most && line.length > commandBetweenCentres(m_self))
            std::tie(most, way) = std::pair(follower.need, line.direction);
    }
    return way;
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

    return m_foes.freeLength({path.from, path.direction, length}, turned);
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

void Surroundings::describeProgress(const Posture &posture, Features<OfOrder> &features) const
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
    features.set(HastyJob, m_outlook[OfUnit::JobHaste] * m_outlook[OfUnit::JobWeight] * features[ProgressOnJob]);
    if (const std::optional<QPointF> post = m_assignment.post) {
        const double fromPost = lengthOf(*post - posture.place.centre());
        const double weight = m_outlook[OfUnit::JobWeight];
        features.set(ProgressToPost, weight * (lengthOf(*post - m_self.centre()) - fromPost) / 10);
        features.set(CoversPost, weight * std::clamp(1 + (m_self.profile.doubleMove() + 2 - fromPost) / 6, 0.0, 1.0));
        features.set(BlocksPost, weight * std::clamp(1.5 - fromPost / 5, 0.0, 1.0));
    }
    if (m_assignment.isForObjective())
        describeJob(posture, distance, features);
}

void Surroundings::describeJob(const Posture &posture, double distance, Features<OfOrder> &features) const
{
    using enum OfOrder;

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
    const double stride = reachOf(m_self, isForbidden(m_self, OrderKind::March) ? Gait::Forward : Gait::March);
    // The way to an edge leads to its middle, but anywhere on it will do.
    const double remaining = goal.hasEdge() && m_assignment.kind != Assignment::Kind::Fetch
                                 ? distanceFromEdge(field.board, posture.place.centre(), goal.edge)
                                 : distance;
    const double toGo = isThere ? 0 : std::max(1.0, remaining - m_self.box.halfDepth() - touchingGap);
    features.set(IsLate, toGo > turns * stride);
    features.set(ArrivesNext, toGo <= stride);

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
    const auto beyondCommand = [&, radius = commandBetweenCentres(m_self)](QPointF other) {
        return dot(other - centre, other - centre) < radius * radius ? 0 : lengthOf(other - centre) - radius;
    };
    for (const Follower &follower : m_followers) {
        if (const double beyond = beyondCommand(follower.centre); beyond > 0) {
            const double stranded = 0.5 + std::min(beyond, 30.0) / 30;
            features.add(Stragglers, stranded);
            features.add(StrandedJobs, follower.need * stranded);
        }
    }
    if (const double beyond
        = m_leader && m_leader != &m_self && !m_self.bringsOrders ? beyondCommand(m_leader->centre()) : 0;
        beyond > 0) {
        features.set(IsOutOfCommand, 1);
        features.set(BeyondCommand, std::min(3.0, beyond / 10));
    }

    for (const Formation *other : m_foes.isEmpty() ? std::span<const Formation *const>() : std::span(m_friends)) {
        const double distance = lengthOf(other->centre() - centre);
        const double near = std::max(0.0, 1 - distance / 30);
        const double worth = worthOf(*other) / worthUnit;
        features.raise(NearFriend, near);
        features.add(Company, near * near * worth);
        if (!other->engaged)
            features.add(Support, std::clamp((other->profile.doubleMove() + 6 - distance) / 4, 0.0, 1.0) * worth / 2);
    }
}

void Surroundings::describeGround(const Posture &posture, Features<OfOrder> &features) const
{
    using enum OfOrder;
    const Battlefield &field = m_context.field;
    const QPointF centre = posture.place.centre();
    features.set(Uphill, m_raster.isUphill(centre, m_foes.nearest().centre()));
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
}

int Surroundings::describe(const Posture &posture, Features<OfOrder> &features) const
{
    describeProgress(posture, features);
    describeFriends(posture, features);
    if (m_foes.isEmpty())
        return nobody;
    describeGround(posture, features);
    const double stake
        = std::max(m_outlook[OfUnit::Carries] + m_outlook[OfUnit::Leaves] > 0 ? m_outlook[OfUnit::Bounty] : 0,
                   m_outlook[OfUnit::JobWeight] * features[OfOrder::IsAtPlace]);
    return m_foes.describe(posture, stake, features);
}

void Surroundings::describeSupport(int target, Features<OfOrder> &features) const
{
    for (const Formation *other : m_friends) {
        const int index = m_context.state.indexOf(other);
        for (const Opening &opening : m_context.openingsOf(index)) {
            if (opening.target == target)
                features.add(m_context.state.isWaiting(index) ? OfOrder::FriendsNow : OfOrder::FriendsLater,
                             opening.reaches * worthOf(*other) / worthUnit);
        }
    }
}

} // namespace fyrd::brytenwalda
