#include "Assignment.h"

#include "GoalWeights.h"
#include "model/games/brytenwalda/battle/Goals.h"
#include "model/games/brytenwalda/battle/Victory.h"
#include "model/games/brytenwalda/rules/Charging.h"

namespace fyrd::brytenwalda {

namespace {

using Kind = Assignment::Kind;

// These are in centimetres. A lure is how much further a unit will go for each solidus that an attack promises.
constexpr double lureOfGain = 0.068;
constexpr double lureOfShots = 0.22;
constexpr double shunFugitives = 19;
constexpr double slightDetour = 2;
constexpr double shunCrowded = 21; ///< An enemy that there is no room to charge.
constexpr double guardedGround = 27; ///< A guard goes for the enemies that are this near to its post.

// These are in solidus.
constexpr double leastShot = 6;
constexpr double worthOfGangingUp = 44;
constexpr double worthOfBounty = 260;

/// The share of their range that shooters keep from their target.
constexpr double shootersStandOff = 0.8;

bool staysPut(const Context &context, const Formation &foe)
{
    return foe.engaged || context.bountyOn(context.state.indexOf(&foe)) > 0;
}

/// The nearest place from which \a self could charge \a foe, among a ring of them.
std::optional<QPointF> jumpingOffPlace(const Context &context, const Formation &self, const Formation &foe)
{
    constexpr QPointF twelfth(0.8660254037844387, 0.5);
    BattleState::Few<Formation> units = context.state.units;
    const Position position{context.field.ground, {units.data(), size_t(units.size())}};
    Formation &trial = units[context.state.indexOf(&self)];
    const Formation &target = units[context.state.indexOf(&foe)];
    const auto placeTowards = [&](QPointF outward) -> std::optional<QPointF> {
        const Box facing = self.box.placed(foe.centre(), -outward);
        const double gap = std::lerp(standOff, std::min(self.profile.doubleMove(), self.effects.sight), 0.7);
        trial.box = facing.movedTo(foe.centre() + (facing.contactDistance(foe.box, -outward) + gap) * outward);
        // The raster is quick, and is enough for an enemy who may not be there for long.
        const bool isClear
            = context.routes.raster().freeLength({trial.centre(), -outward, gap}, self, Gait::Charge) == gap
              && (!staysPut(context, foe) || canCharge(position, trial, target));
        return isClear && isLegalPlace(position, trial, trial.box) ? std::optional(trial.centre()) : std::nullopt;
    };

    QPointF left = Ray::between(foe.centre(), self.centre()).direction;
    QPointF right = left;
    std::optional<QPointF> place = placeTowards(left);
    for (int step = 0; step < 5 && !place; ++step) {
        left = turnedBy(left, twelfth);
        right = turnedBy(right, {twelfth.x(), -twelfth.y()});
        const std::optional<QPointF> one = placeTowards(left);
        const std::optional<QPointF> other = placeTowards(right);
        const auto lengthTo = [&](QPointF end) { return context.routes.toPoint(self, end).lengthFrom(self.centre()); };
        place = one && (!other || lengthTo(*one) < lengthTo(*other)) ? one : other;
    }
    return place;
}

/// The way to a charge at \a foe, and what is still to go from its end. Going straight at an enemy who is near may
/// only end in a queue behind friends, or at the wrong side of a house.
std::pair<Way, double> approachTo(const Context &context, const Formation &self, const Formation &foe)
{
    const double near = (staysPut(context, foe) ? 2 : 0.8) * self.profile.doubleMove();
    // On open ground, a free enemy can be met by going straight at him.
    Ray line = Ray::between(self.centre(), foe.centre());
    line.length = std::max(0.0, line.length - foe.box.halfDepth() - self.box.halfDepth());
    const bool isClear = context.routes.raster().freeLength(line, self, Gait::Charge) == line.length;
    if (foe.fleeing || !self.box.mayBeWithin(foe.box, near)
        || (isClear && (!staysPut(context, foe) || canCharge(context.field.positionOf(context.state), self, foe))))
        return {context.routes.toEnemy(self, foe.centre()), 0};
    if (const std::optional<QPointF> place = jumpingOffPlace(context, self, foe))
        return {context.routes.toPoint(self, *place), lengthOf(foe.centre() - *place)};
    return {context.routes.toEnemy(self, foe.centre()), shunCrowded};
}

/// The best enemy to go for. With a \a post, it is one of those that threaten it, and there may be none.
std::optional<Assignment> fight(const Context &context, int unit, std::optional<QPointF> post = {},
                                double reach = never)
{
    const Formation &self = context.state.units[unit];
    struct Quarry {
        int index;
        double lure;
        double leastCost;
        bool wouldShoot;
    };
    SmallList<Quarry, 16> quarries;
    for (int index = 0; index < context.state.count(); ++index) {
        const Formation &foe = context.state.units[index];
        if (!foe.isEnemyOf(self))
            continue;
        const double fromPost = post ? lengthOf(foe.centre() - *post) : 0;
        if (fromPost <= reach && !(post && foe.fleeing))
            quarries << Quarry{index, -fromPost / 2, lengthOf(foe.centre() - self.centre()) + fromPost / 2, false};
    }
    constexpr qsizetype mostQuarries = 8;
    if (quarries.size() > mostQuarries) {
        std::ranges::stable_sort(quarries, {}, &Quarry::leastCost);
        quarries.resize(mostQuarries);
    }

    for (Quarry &quarry : quarries) {
        const Formation &foe = context.state.units[quarry.index];
        const bool mayCharge = !self.rides() || !foe.has(Talent::Pikemen);
        const double charge = mayCharge ? context.evaluator.charge({unit, self}, {quarry.index, foe})
                                              + (foe.engaged ? worthOfGangingUp : 0.0)
                                        : -worthOf(self);
        const double shot = self.shoots() && !foe.engaged ? context.gainOfShot(unit, quarry.index) : 0;
        quarry.wouldShoot = shot > leastShot && lureOfShots * shot > lureOfGain * charge;
        const double lure = (quarry.wouldShoot ? lureOfShots * shot : lureOfGain * charge)
                            + lureOfGain * worthOfBounty * context.bountyOn(quarry.index)
                            - (foe.fleeing ? shunFugitives : 0.0);
        quarry.lure += lure;
        quarry.leastCost -= lure;
    }

    // The way to an enemy is slow to find, so the likeliest are tried first.
    std::ranges::sort(quarries, {}, [](const Quarry &quarry) { return std::pair(quarry.leastCost, quarry.index); });
    std::optional<Assignment> best;
    double least = never;
    for (const Quarry &quarry : std::as_const(quarries)) {
        if (quarry.leastCost >= least - slightDetour)
            break;
        const Formation &foe = context.state.units[quarry.index];
        const auto [way, rest] = quarry.wouldShoot ? std::pair(context.routes.toPoint(self, foe.centre()), 0.0)
                                                   : approachTo(context, self, foe);
        if (const double cost = way.lengthFrom(self.centre()) + rest - quarry.lure; cost < least) {
            least = cost;
            const bool keepsOff = quarry.wouldShoot && context.quietTurns() < 2;
            best = Assignment{context.bountyOn(quarry.index) > 0 ? Kind::Intercept : Kind::Fight, way, way.end,
                              keepsOff ? shootersStandOff * std::min(self.profile.range(), self.effects.sight) : 0};
        }
    }
    return best;
}

Assignment guard(const Context &context, int unit, const Way &way, double nearEnough, double reach = guardedGround)
{
    return fight(context, unit, way.end, reach).value_or(Assignment{Kind::Guard, way, way.end, nearEnough});
}

/// Far beyond \a edge, and straight ahead of \a unit.
QPointF beyond(Edge edge, const Formation &unit)
{
    return unit.centre() - Board::maxSide * directionOf(facingFrom(edge));
}

Assignment holding(const Context &context, int unit, const Job &job, const Way &way)
{
    const BattleState &state = context.state;
    const Formation &self = state.units[unit];
    const BattleGoal &goal = context.field.goals[job.goal];
    const Assignment hold{Kind::Hold, way, way.end, 0, job.goal};
    const double radius = goal.site ? lengthOf(goal.site->area.bounds().topLeft() - way.end) : self.box.radius();
    if (job.guards)
        return guard(context, unit, way, 5, radius + guardedGround / 2);

    // A contested place is won only by clearing it.
    const auto isInTheWay = [&](const Formation &foe) {
        return foe.isEnemyOf(self) && occupies(context.field, state, state.indexOf(&foe), goal);
    };
    const bool mustClear = !goal.eachUnit && goal.contest == BattleGoal::Contest::AnyAtIt && goal.role == self.side
                           && std::ranges::any_of(state.units, isInTheWay);
    return mustClear ? guard(context, unit, way, 0, radius + self.box.radius()) : hold;
}

std::optional<Assignment> assignmentFor(const Context &context, int unit, const Job &job)
{
    const BattleState &state = context.state;
    const Formation &self = state.units[unit];
    const BattleGoal &goal = context.field.goals[job.goal];
    const Way way = wayTo(context.field, context.routes, state, job, self);
    switch (job.kind) {
    case Job::Kind::Hold: return holding(context, unit, job, way);
    case Job::Kind::Work:
        return job.guards ? guard(context, unit, way, 5) : Assignment{Kind::Work, way, way.end, 0, job.goal};
    case Job::Kind::Deny: {
        if (job.guards)
            return guard(context, unit, way, 3, guardedGround / 2);
        if (!isWork(goal))
            return guard(context, unit, way, 0);
        // Standing by a building is no use while it is plundered from the far side.
        Assignment assignment = guard(context, unit, way, 5, context.field.hasOwnGoals ? guardedGround : never);
        assignment.kind = Kind::Intercept;
        return assignment;
    }
    case Job::Kind::Hunt: return fight(context, unit, way.end, guardedGround / 2);
    case Job::Kind::Leave: return Assignment{Kind::Leave, way, beyond(goal.edge, self), 0, job.goal};
    case Job::Kind::Carry: {
        const bool keepsAway = goal.kind == Goal::Kind::Hold;
        const QPointF aim = keepsAway ? way.end : goal.hasEdge() ? beyond(goal.edge, self) : way.end;
        return Assignment{keepsAway ? Kind::Guard : Kind::CarryHome, way,      aim,
                          keepsAway ? guardedGround / 2 : 0,         job.goal, job.token};
    }
    case Job::Kind::Fetch:
        if (!job.guards)
            return Assignment{Kind::Fetch, way, way.end, 0, job.goal, job.token};
        break;
    case Job::Kind::Escort:
    case Job::Kind::Watch:
        if (job.guards)
            return guard(context, unit, way, 4, guardedGround / 2);
        break;
    }
    return guard(context, unit, way, state.tokens[job.token].isOnGround() ? 6 : 12);
}

} // namespace

Assignment assignmentOf(const Context &context, int unit)
{
    const std::optional<Job> &job = context.jobOf(unit);
    if (const std::optional<Assignment> assignment = job ? assignmentFor(context, unit, *job) : std::nullopt)
        return *assignment;
    // There may be no enemy on the table yet, when a unit is deployed.
    const QPointF middle = context.field.ground.board.center();
    return fight(context, unit).value_or(Assignment{Kind::Guard, {middle}, middle});
}

} // namespace fyrd::brytenwalda
