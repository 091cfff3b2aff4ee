#include "model/games/brytenwalda/commanders/Assignment.h"

#include "Quarry.h"
#include "model/engine/thinking/GoalWeights.h"
#include "model/games/brytenwalda/battle/Goals.h"

#include <algorithm>

namespace fyrd::brytenwalda {

namespace {

using Kind = Assignment::Kind;

/// A guard goes for the enemies that are within this many centimetres of its post.
constexpr double guardedGround = 27;

Beat guarding(const Way &way, double nearEnough, double reach = guardedGround)
{
    return {{Kind::Guard, way, way.end, nearEnough}, reach};
}

/// A unit that has a deed to do goes for nobody.
Beat doing(const Assignment &assignment)
{
    return {assignment, 0};
}

/// Far beyond \a edge, and straight ahead of \a unit.
QPointF beyond(Edge edge, const Formation &unit)
{
    return unit.centre() - Board::maxSide * directionOf(facingFrom(edge));
}

Beat holding(const Context &context, const Formation &self, const Job &job, const Way &way)
{
    const BattleState &state = context.state;
    const BattleGoal &goal = context.field.goals[job.goal];
    const double radius = goal.site ? lengthOf(goal.site->area.bounds().topLeft() - way.end) : self.box.radius();
    if (job.guards)
        return guarding(way, 5, radius + guardedGround / 2);
    // A contested place is won only by clearing it.
    const auto isInTheWay = [&](const Formation &foe) {
        return foe.isEnemyOf(self) && occupies(context.field, state, state.indexOf(&foe), goal);
    };
    const bool mustClear = !goal.eachUnit && goal.contest == BattleGoal::Contest::AnyAtIt && goal.role == self.side
                           && std::ranges::any_of(state.units, isInTheWay);
    const Assignment hold{Kind::Hold, way, way.end, 0, job.goal};
    return mustClear ? Beat{hold, radius + self.box.radius(), false} : doing(hold);
}

/// The building that \a job is to keep the enemy from, if it is about one.
const Site *buildingToGuard(const Context &context, const Job &job)
{
    const BattleGoal &goal = context.field.goals[job.goal];
    if (job.kind == Job::Kind::Watch && context.state.tokens[job.token].status == Token::Status::Indoors)
        return &*context.field.tokens[job.token].building;
    return job.kind == Job::Kind::Deny && isWork(goal) && goal.site && goal.site->isPiece ? &*goal.site : nullptr;
}

/// A guard who went to the nearest side of a building would be left behind it, so he goes to the enemy's side.
Way wayToPost(const Context &context, const Formation &self, const Job &job)
{
    const Atlas &atlas = context.routes.atlasFor(self);
    const Site *building = buildingToGuard(context, job);
    const auto nearest = building ? context.perception.crowdOf(opposite(self.side)).nearest(building->centre, 1)
                                  : SmallList<int, laneCount>();
    if (nearest.isEmpty())
        return wayTo(context.field, atlas, context.state, job, self.side);
    const Ray towards = Ray::between(building->centre, context.state.units[nearest.front()].centre());
    const double radius = lengthOf(building->area.bounds().topLeft() - building->centre);
    return atlas.toPoint(towards.at(std::min(towards.length, radius + 3)));
}

Beat beatFor(const Context &context, const Formation &self, const Job &job)
{
    const Way way = wayToPost(context, self, job);
    const BattleGoal &goal = context.field.goals[job.goal];
    switch (job.kind) {
    case Job::Kind::Hold: return holding(context, self, job, way);
    case Job::Kind::Work: return job.guards ? guarding(way, 5) : doing({Kind::Work, way, way.end, 0, job.goal});
    case Job::Kind::Deny:
        // Standing by a building is no use while it is plundered from the far side, so some units go out to meet the
        // enemy.
        return {{Kind::Intercept, way, way.end}, job.guards ? guardedGround / 2 : 2 * guardedGround};
    case Job::Kind::Hunt: return {{Kind::Intercept, way, way.end}, guardedGround / 2, false};
    case Job::Kind::Leave: return doing({Kind::Leave, way, beyond(goal.edge, self), 0, job.goal});
    case Job::Kind::Carry:
        if (goal.kind == Goal::Kind::Hold)
            return doing({Kind::Guard, way, way.end, guardedGround / 2, job.goal, job.token});
        return doing(
            {Kind::CarryHome, way, goal.hasEdge() ? beyond(goal.edge, self) : way.end, 0, job.goal, job.token});
    case Job::Kind::Fetch:
        if (!job.guards)
            return doing({Kind::Fetch, way, way.end, 0, job.goal, job.token});
        break;
    case Job::Kind::Escort:
    case Job::Kind::Watch:
        if (job.guards)
            return guarding(way, job.kind == Job::Kind::Watch ? 0 : 4, guardedGround / 2);
        break;
    }
    return guarding(way, context.state.tokens[job.token].isOnGround() ? 6 : 12);
}

} // namespace

Assignment assignmentOf(const Context &context, int unit)
{
    const Formation &self = context.state.units[unit];
    const std::optional<Job> &job = context.jobOf(unit);
    const std::optional<Beat> beat = job ? std::optional(beatFor(context, self, *job)) : std::nullopt;
    // There may be no enemy on the table yet, when a unit is deployed.
    const QPointF middle = context.field.ground.board.center();
    Assignment assignment = chooseQuarry(context, unit, beat).value_or(Assignment{Kind::Guard, {middle}, middle});
    if (beat && !assignment.isForObjective())
        assignment.post = beat->atPost.way.end;
    return assignment;
}

} // namespace fyrd::brytenwalda
