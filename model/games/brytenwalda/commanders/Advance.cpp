#include "model/games/brytenwalda/commanders/Advance.h"

#include "model/games/brytenwalda/battle/Goals.h"
#include "model/games/brytenwalda/rules/Command.h"

#include <algorithm>

namespace fyrd::brytenwalda {

namespace {

constexpr qsizetype mostFollowers = 12;

double needOfOrders(const Context &context, int unit)
{
    const BattleState &state = context.state;
    const std::optional<Job> &job = context.jobOf(unit);
    if (!job || job->guards || state.units[unit].engaged)
        return 0;
    const BattleGoal &goal = context.field.goals[job->goal];
    const bool isOnItsWay
        = (job->kind == Job::Kind::Carry || job->kind == Job::Kind::Leave) && state.records[unit].last
          && dot(state.records[unit].last->heading, context.perception.sketchOf(unit).errand.way.direction) > 0.8;
    const bool isThere = job->token == nobody && goal.site && occupies(context.field, state, unit, goal)
                         && (goal.turnsSettled == 0 || state.records[unit].isHalted());
    return isOnItsWay || isThere ? 0
                                 : job->weight
                                       * (job->kind == Job::Kind::Carry ? 2
                                          : goal.role == context.side   ? 1
                                                                        : 0.5);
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

Advance::Advance(const Context &context, int unit, const Assignment &assignment)
    : m_context(context)
    , m_assignment(assignment)
    , m_weight(context.jobOf(unit).value_or(Job()).weight / 2)
    , m_index(unit)
    , m_self(context.state.units[unit])
    , m_leader(context.leaderOf(unit))
    , m_distance(assignment.distanceFrom(m_self.centre()))
    , m_way(bestWayOf(m_self, assignment, context.field.ground))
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
    if (m_followers.size() > mostFollowers) {
        std::ranges::stable_sort(
            m_followers, {}, [this](const Follower &follower) { return lengthOf(follower.centre - m_self.centre()); });
        m_followers.resize(mostFollowers);
    }
}

std::optional<QPointF> Advance::wayToStranded() const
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

double Advance::sidestepFrom(QPointF centre) const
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

Features<OfOrder> Advance::describe(const Posture &posture) const
{
    using enum OfOrder;
    Features<OfOrder> features;
    const double distance
        = posture.place.centre() == m_self.centre() ? m_distance : m_assignment.distanceFrom(posture.place.centre());
    features.set(
        m_assignment.isPressing() ? ProgressOnJob : ProgressToFight,
        std::clamp((m_distance + m_sidestep - distance - sidestepFrom(posture.place.centre())) / 10, -2.5, 2.5));
    if (const std::optional<QPointF> post = m_assignment.post) {
        const double fromPost = lengthOf(*post - posture.place.centre());
        features.set(ProgressToPost, m_weight * (lengthOf(*post - m_self.centre()) - fromPost) / 10);
        features.set(CoversPost, m_weight * std::clamp(1 + (m_self.profile.doubleMove() + 2 - fromPost) / 6, 0.0, 1.0));
    }
    if (m_assignment.isForObjective())
        describeJob(posture, distance, features);
    describeCommand(posture.place.centre(), features);
    return features;
}

void Advance::describeJob(const Posture &posture, double distance, Features<OfOrder> &features) const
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

void Advance::describeCommand(QPointF centre, Features<OfOrder> &features) const
{
    using enum OfOrder;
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
}

} // namespace fyrd::brytenwalda
